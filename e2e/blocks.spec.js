// Blocks of any shape, by touch.

import { KLOTSKI } from "./support/phone.js";
import { pictureOf } from "./support/photos.js";
import { expect, test } from "./support/test.js";

test("pieces are traced, the goal is dragged, and it stays in view through a reload", async ({ phone, page }) => {
  await phone.openEditor("Blocks");
  await phone.swipe([0, 0], [1, 0], [1, 1]);
  await phone.swipe([3, 2], [3, 4]);
  await phone.press("Solve");
  await expect(phone.aside).toContainText("needs a goal");
  await phone.press("Set goal");
  await phone.swipe([1, 0], [4, 3]);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("2 left");
  await phone.press("Next");
  await phone.reload();
  await expect(page.locator("#goal-board")).toBeVisible();
  await phone.press("Next");
  await expect(phone.sentence).toHaveText("It’s home!");
  expect(await phone.rects("[data-target]")).toEqual(["3,3,2,2"]);
  expect(page.url()).toMatch(/&v=3$/);
});

test("a photo stays in view while it is copied as Blocks", async ({ phone, page }) => {
  const buffer = await pictureOf(phone, KLOTSKI);
  await page.locator("#photo-file").setInputFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer });
  await phone.press("Draw as Blocks", "Add a column", "Close");
  await expect(page.locator("#model")).toBeVisible();
  await phone.swipe([0, 4], [2, 4]);
  expect(await phone.rects()).toHaveLength(11);
  await phone.press("Home");
  expect(await page.locator("#model").evaluate((canvas) => canvas.width)).toBe(0);
});
