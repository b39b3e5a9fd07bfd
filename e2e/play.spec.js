// A child plays the path, on the screen and on the real toy.

import { holdCamera } from "./support/film.js";
import { FILMED, THREE_MOVES } from "./support/phone.js";
import { expect, test } from "./support/test.js";

const stars = (page) => page.locator("[data-stars]");

async function solveThreeMoves(phone) {
  await phone.swipe([4, 1], [4, 0]);
  await phone.swipe([0, 2], [5, 2]);
  await phone.swipe([2, 0], [2, 6]);
}

test("a card's link opens a game, whose pieces stop against each other, and the fewest moves earn three stars", async ({ phone, page }) => {
  await phone.openCard(THREE_MOVES);
  await expect(page.locator("#score")).toHaveText("0 / 3");
  await phone.swipe([0, 2], [5, 2]);
  expect(await phone.rects("[data-piece=B]")).toEqual(["1,2,3,1"]);
  await phone.press("Undo");
  await solveThreeMoves(phone);
  await expect(stars(page)).toHaveAttribute("data-stars", "3");
  await phone.press("3 moves, the fewest possible");
  await expect(page.locator("#bars .bar")).toHaveCount(4);
  await expect(page.locator("#bars .bar").first()).toHaveAttribute("data-positions", "1");
});

// A hint for every move earns no star, but the first puzzle of tiles is a single push, and one hint costs only one.
for (const [toy, earned] of [["Cars", 0], ["Klotski", 0], ["Number tiles", 2], ["Card swap", 0]]) {
  test(`the path of ${toy} starts at once, leads on, and is kept`, async ({ phone, page }) => {
    await phone.open();
    await phone.chooseToy(toy);
    await phone.doubleTap(phone.button("Play"));
    await expect(phone.button("Puzzle 1")).toBeVisible();
    await expect(page.locator("#score")).toHaveAttribute("data-lit", "3");
    await phone.playByHints();
    await phone.doubleTap(phone.button("Next puzzle"));
    await expect(page.locator("#score")).toHaveAttribute("data-lit", "3");
    await phone.reload();
    await phone.press("Puzzle 2");
    await expect(phone.button(`Puzzle 1, ${earned} stars`)).toBeVisible();
  });
}

test("moves sound until Mute is pressed, and that is remembered", async ({ phone, page }) => {
  await phone.countNotes();
  await phone.openCard(THREE_MOVES);
  await phone.swipe([4, 1], [4, 0]);
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await phone.press("Mute");
  await phone.reload();
  await phone.press("Restart");
  await solveThreeMoves(phone);
  await expect(stars(page)).toBeVisible();
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

test("on the real toy, the camera checks the set-up, counts in silence and cheers", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.openCard(FILMED);
  await phone.press("My toy");
  await expect(page.locator("#page.following #score")).toHaveText("0 / 4");
  for (const event of [1, 2, 3, 4]) {
    const rects = await camera.play(event);
    await expect.poll(() => phone.rects("#board [data-piece]")).toEqual(rects);
    await expect(page.locator("#live-shaft")).toHaveAttribute("d", "");
  }
  await camera.play(5);
  await expect(stars(page)).toHaveAttribute("data-stars", "2");
  expect(await camera.openLenses()).toEqual([]);
});
