// The number tiles, from typing or a picture to the last push.

import { choose } from "./support/photos.js";
import { expect, test } from "./support/test.js";

const SHUFFLED = "5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12";
const EIGHTY_SLIDES = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

const tiles = (page) =>
  page.locator("[data-piece]").evaluateAll((all) => Object.fromEntries(all.map((tile) => [tile.dataset.piece, tile.dataset.rect])));

test("a parent types the tiles with a slip, mends it by a drag, and pushes through", async ({ phone, page }) => {
  await phone.openEditor("Number tiles");
  await phone.press("5", "1", "7");
  await phone.doubleTap(phone.button("3"));
  await expect(phone.button("3")).toBeDisabled();
  await phone.press(..."9 2 11 4 13 6 15 8 Gap".split(" "));
  await phone.reload();
  await phone.press("10", "12", "14");
  await expect(phone.aside).toContainText("12 and 14");
  await phone.swipe([3, 2], [3, 3]);
  await phone.press("Solve");
  await expect(phone.sentence).toHaveText("Push 5, 9 and 13 down");
  await expect(page.locator("#goal")).toBeVisible();
  await phone.swipe([0, 0], [1, 0]);
  await phone.reload();
  await expect(phone.counter).toHaveText("6 left");
  await phone.drum("Next", 6);
  await expect(phone.button("15 slides, the fewest possible")).toBeVisible();
  expect((await tiles(page))[12]).toBe("2,3,1,1");
});

test("a picture of tiles is read from Home, whichever toy is chosen", async ({ phone, page }) => {
  for (const board of [SHUFFLED, "867/254/301", "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11"]) {
    await phone.open(board);
    const [expected, picture] = [await tiles(page), await page.screenshot({ type: "jpeg" })];
    await phone.press("More", "Clear", "Home", "Cars");
    await choose(page, picture);
    await phone.press("Use this layout");
    expect(await tiles(page)).toEqual(expected);
    await page.goto("about:blank");
  }
});

test("a board too hard to prove gets a first step, and a proof can be asked for and cancelled", async ({ phone }) => {
  await phone.open(EIGHTY_SLIDES);
  await phone.press("Solve");
  await expect(phone.aside).toContainText("Not proven");
  await phone.press("Next");
  const shown = [await phone.counter.textContent(), await phone.sentence.textContent()];
  await phone.press(shown[0], "Find the shortest", "Cancel");
  expect([await phone.counter.textContent(), await phone.sentence.textContent()]).toEqual(shown);
});
