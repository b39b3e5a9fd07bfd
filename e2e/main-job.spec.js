// Each toy, from drawing to the last step.

import { KLOTSKI, STUCK_PARENT, THREE_MOVES, piecesOf, rectsOf } from "./support/phone.js";
import { expect, test } from "./support/test.js";

test("a parent copies a card in colour with a drag a car, and the steps name the colours", async ({ phone, page }) => {
  await phone.open();
  await phone.press("Draw");
  const unused = { 2: ["Orange car", "Sky blue car", "Pink car", "Purple car", "Green car", "Yellow car"], 3: ["Purple truck", "Blue truck", "Teal truck"] };
  for (const [label, [first, last]] of piecesOf(STUCK_PARENT)) {
    const length = last[0] + last[1] - first[0] - first[1] + 1;
    const vehicle = page.locator(`[data-tray-colour][aria-label="${label === "A" ? "The ★ car" : unused[length].shift()}"]`);
    const middle = [(first[0] + last[0]) / 2, (first[1] + last[1]) / 2];
    await phone.swipe(vehicle, ...(length === 3 ? [first] : []), middle);
    await expect(vehicle).toBeHidden();
  }
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
  expect([await phone.rects(), await phone.rects("[data-target]")]).toEqual([rectsOf(STUCK_PARENT), ["3,3,2,1"]]);
  await expect(phone.sentence).toHaveText(/^Slide the [a-z ]+ (car|truck) /);
  await expect(page.locator('#chapter [data-chapter="1"]')).toHaveText(/^Get the [a-z ]+ (car|truck) to the /);
});

test("a parent swipes the cars, solves and taps through", async ({ phone, page }) => {
  await phone.openEditor();
  await phone.press("More", "Turn the board");
  await phone.draw(STUCK_PARENT);
  // Straight after a flick, with no pause.
  await phone.drum("Solve", 1);
  await expect(phone.counter).toHaveText("37 left");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  expect(await phone.rects("[data-target]")).toEqual(["3,3,2,1"]);
  await expect(phone.sentence).toHaveText(/^Slide this (car|truck) (up|down|left|right) \d squares?$/);
  await expect(page.locator("#board .ghost")).toBeVisible();

  const place = await phone.button("Next").boundingBox();
  await phone.drum("Next", 36);
  await expect(phone.sentence).toHaveText("Slide the ★ car down and out!");
  expect(await phone.button("Next").boundingBox()).toEqual(place);
  await phone.drum("Next", 1);
  await expect(phone.button("Next")).toBeHidden();
  await expect(page.locator("[data-target]")).toHaveCSS("opacity", "0");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await phone.press("Edit");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the exit starts at the bottom, and a change of language moves nothing", async ({ phone, page }) => {
    await phone.open();
    await phone.command("draw");
    await phone.draw(STUCK_PARENT);
    await phone.press("求解");
    await expect(phone.counter).toHaveText("还剩 37 步");
    const paints = () => page.locator("[data-piece]").evaluateAll((all) => all.map((it) => it.dataset.paint + it.dataset.rect));
    const before = await paints();
    await phone.pressInList("设置", "English", "Close");
    await expect(phone.counter).toHaveText("37 left");
    expect(await paints()).toEqual(before);
  });
});

test("the card swap", async ({ phone, page }) => {
  await phone.openEditor("Card swap");
  await phone.swipe([0, 2], [0, 0]);
  await phone.swipe([1, 2], [0, 2]);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("12 left");
  await expect(page.locator("#board .home")).toHaveCount(2);
  await phone.drum("Next", 12);
  await expect(phone.button("Next")).toBeHidden();
  expect([await phone.rects("[data-piece=A]"), await phone.rects("[data-piece=B]")]).toEqual([["0,2,1,1"], ["0,0,1,1"]]);
});

test("Klotski", async ({ phone, page }) => {
  await phone.openEditor("Klotski");
  await phone.press("Layouts");
  await expect(page.getByRole("button", { name: "Sword Across the Saddle 81 moves" })).toBeVisible();
  await phone.press("Draw my own");
  for (const [first, last] of piecesOf(KLOTSKI).values()) {
    await phone.swipe(...(`${first}` === `${last}` ? [first] : [first, last]));
  }
  expect(await phone.rects()).toEqual(rectsOf(KLOTSKI));
  await phone.swipe([0, 0]);
  await phone.press("Guan Yu");
  await expect(page.locator('[data-rect="2,1,1,2"]')).toHaveText("");
  await expect(page.locator('[data-rect="0,0,2,1"]')).toContainText("Guan Yu");

  await phone.press("Solve");
  await phone.drum("Next", 80);
  await expect(phone.sentence).toHaveText(/^Slide Cao Cao /);
  await phone.drum("Next", 1);
  expect(await phone.rects("[data-target]")).toEqual(["3,1,2,2"]);
  await expect(phone.button("Next")).toBeHidden();
});

test("each toy keeps its own board", async ({ phone }) => {
  await phone.open(KLOTSKI);
  await phone.press("More", "Turn the board", "More", "Turn the board", "Home", "Cars", "Draw");
  await phone.draw(THREE_MOVES);
  await phone.press("Home", "Klotski", "Continue");
  expect(await phone.rects("[data-target]")).toEqual(["3,1,2,2"]);
  await phone.press("Home", "Cars", "Continue");
  expect(await phone.rects()).toEqual(rectsOf(THREE_MOVES));
});
