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
  await expect(page.locator("#why")).toBeHidden();
});

test("the car is seen to drive off, and the stars come after it", async ({ phone, page }) => {
  await phone.openCard(THREE_MOVES);
  await expect(stars(page)).toHaveCount(0);
  await phone.swipe([4, 1], [4, 0]);
  await phone.swipe([0, 2], [5, 2]);
  await page.evaluate(() => addEventListener("pointerup", () => requestAnimationFrame(() => document.getAnimations().forEach((it) => it.pause()))));
  await phone.swipe([2, 0], [2, 6]);
  await stars(page).waitFor();
  const seen = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 500;
    const [car, floor] = ["[data-target]", ".floor"].map((it) => document.querySelector(`#board ${it}`));
    const opacity = (element) => getComputedStyle(element).opacity;
    const isPastTheRim = car.getBoundingClientRect().right > floor.getBoundingClientRect().right;
    return [isPastTheRim, opacity(car), opacity(document.querySelector("#award use"))];
  });
  expect(seen).toEqual([true, "1", "0"]);
});

// A finish always earns a star. The first puzzle of tiles is a single push, so it has only one move to show.
for (const [toy, scene, earned] of [["Cars", "street", "1 star"], ["Klotski", "red-cliffs", "1 star"], ["Number tiles", "farm", "2 stars"], ["Card swap", "farm", "1 star"]]) {
  test(`the path of ${toy} starts at once, leads on, and is kept`, async ({ phone, page }) => {
    await phone.open();
    await phone.chooseToy(toy);
    await phone.doubleTap(phone.button("Play"));
    await expect(phone.button("Puzzle 1")).toBeVisible();
    await expect(page.locator("[data-scene]")).toHaveAttribute("data-scene", scene);
    await phone.playByHints();
    await phone.doubleTap(phone.button("Next puzzle"));
    await expect(page.locator("#board .pointing")).toHaveCount(0);
    await phone.reload();
    await phone.press("Puzzle 2");
    await expect(phone.button(`Puzzle 1, ${earned}`)).toBeVisible();
  });
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the artwork and the sounds come only with a game, which can be played without them", async ({ phone, page }) => {
    const asked = [];
    await page.route(/art\.svg|sounds\.js/, (route) => (asked.push(route.request().url()), route.abort()));
    await phone.open(THREE_MOVES);
    await phone.press("Solve", "Next", "Home");
    expect(asked).toEqual([]);
    await phone.press("Play");
    await phone.playByHints();
    await expect(stars(page)).toBeVisible();
    await page.unrouteAll();
    await phone.press("Next puzzle");
    await expect(page.locator("#artwork #taxi")).toHaveCount(1);
  });
});

test("two children each have their own game, and a card is numbered and marked in a few taps", async ({ phone, page }) => {
  await phone.open(THREE_MOVES);
  await phone.press("Number this card", "Card 1", "Home", "Settings", "Players", "Panda", "Done", "Play", "Panda");
  await phone.playByHints();
  await phone.press("Who is playing?", "Fox");
  await expect(phone.button("Puzzle 1")).toBeVisible();
  await expect(page.locator("#score")).toHaveText("0 / 2");
  await phone.press("Puzzle 1", "Mine", "Done alone");
  await phone.reload();
  await phone.press("Puzzle 1", "Mine");
  await expect(phone.button("Done alone")).toHaveAttribute("aria-pressed", "true");
  await phone.press("Panda");
  await expect(phone.button("Done alone")).toHaveAttribute("aria-pressed", "false");
  await phone.command("load");
  await phone.press("Play");
  await expect(phone.button("Card 1")).toBeVisible();
});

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
  await phone.press("For parents", "My toy");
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
