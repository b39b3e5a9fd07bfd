// New puzzles, the box, printed cards, and steps that play by themselves.

import { readFileSync } from "node:fs";
import { SHARED, hasShared } from "./support/machine.js";
import { STUCK_PARENT, THREE_MOVES } from "./support/phone.js";
import { choose } from "./support/photos.js";
import { expect, needs, test } from "./support/test.js";

const paints = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((it) => it.dataset.paint).sort());

test("offline, a newcomer gets a puzzle, solves it and goes on to a harder one", async ({ phone, page, site }) => {
  await phone.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await phone.reload();
  await phone.press("Puzzles", "New puzzle", "1");
  await phone.doubleTap(phone.button("Start level 1"));
  await expect(phone.sentence).toHaveText("Drive the ★ car out");
  expect(await paints(page, "#fetch svg")).toEqual(await paints(page, "[data-piece]"));
  const board = await phone.rects();
  await phone.reload();
  await expect(phone.button("Level 1")).toBeVisible();
  expect(await phone.rects()).toEqual(board);

  await phone.press("For parents", "Show the whole solution");
  await expect(phone.counter).toHaveText(/^[2-5] left$/);
  await phone.drum("Next", 9);
  await expect(phone.sentence).toHaveText("It’s out!");
  const moves = parseInt(await phone.counter.textContent());
  await phone.press("Harder");
  await expect(page.locator("#best")).toBeVisible();
  expect(Number((await page.locator("#best").textContent()).slice(1))).toBeGreaterThan(moves);
  await page.goBack();
  await expect(phone.button("Play")).toBeVisible();
});

test("a photo fills the box, and leaves the board alone", async ({ phone, page }) => {
  needs(hasShared, "../shared");
  const [name, grid] = readFileSync(`${SHARED}/photos/labels.tsv`, "utf8").split("\n")[1].split("\t");
  await phone.open(STUCK_PARENT);
  const board = await phone.rects();
  await phone.press("Home", "Puzzles", "New puzzle", "My box", "A photo");
  await choose(page, readFileSync(`${SHARED}/photos/${name}`));
  await phone.press("These are my pieces");
  await expect(page.locator("#vehicles button")).toHaveCount(new Set(grid.match(/\w/g)).size);
  expect(await phone.rects()).toEqual(board);
});

test("a class pack prints six cards to a page, easiest first, and then the solutions", async ({ phone, page }) => {
  await phone.open();
  await page.evaluate(() => (window.print = () => (window.isPrinted = true)));
  await phone.press("Puzzles", "Print cards");
  await page.getByRole("slider").fill("12");
  await phone.press("2", "Make the cards", "Print");
  expect(await page.evaluate(() => window.isPrinted)).toBe(true);
  const lengths = await page.locator("#paper-solutions ol").evaluateAll((all) => all.map((list) => list.children.length));
  expect([lengths.length, lengths]).toEqual([12, lengths.toSorted((a, b) => a - b)]);
  await expect(page.locator("#paper-cards .qr path[d]")).toHaveCount(12);
  // Safari prints about 7% larger.
  for (const options of [{ format: "A4" }, { format: "Letter", scale: 1.07 }]) {
    expect((await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});

test("the picture reader reads a printed card", async ({ phone, page }) => {
  await page.clock.setFixedTime(0);
  await phone.open();
  await phone.press("Puzzles", "Print cards", "Make the cards");
  await phone.button("Print").waitFor();
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 700, height: 1000 });
  const cards = [];
  for (const card of await page.locator("#paper-cards article").all()) {
    cards.push({ picture: await card.locator("> svg").screenshot(), pieces: await card.locator(".piece").evaluateAll((all) => all.map((it) => it.style.transform).sort()) });
  }
  await page.emulateMedia({ media: "screen" });
  for (const { picture, pieces } of cards) {
    await choose(page, picture);
    await phone.press("Use this layout");
    expect(await page.locator("[data-piece]").evaluateAll((all) => all.map((it) => it.style.transform).sort())).toEqual(pieces);
  }
});

test("steps play at the chosen pace, wait for the voice, and pause", async ({ phone, page }) => {
  await page.clock.install();
  await phone.open(STUCK_PARENT);
  await page.clock.pauseAt(Date.now() + 600_000);
  await phone.press("Solve");
  await phone.pressInList("Auto", "Slower");
  await page.clock.runFor(7_900);
  await expect(phone.counter).toHaveText("37 left");
  await page.clock.runFor(8_200);
  await expect(phone.counter).toHaveText("35 left");
  await page.evaluate(() => Object.defineProperty(speechSynthesis, "speaking", { value: true }));
  await page.clock.runFor(10_000);
  await expect(phone.counter).toHaveText("35 left");
  await phone.press("Pause");
  await page.clock.runFor(60_000);
  await expect(phone.counter).toHaveText("35 left");
});

test("Auto runs through a whole solution, though a move was begun by hand", async ({ phone, page }) => {
  await page.clock.install();
  await phone.open(THREE_MOVES);
  await phone.press("Solve", "Next");
  await phone.swipe([0, 2], [1, 2]);
  await expect.poll(() => phone.rects("#board [data-piece=B]")).toEqual(["1,2,3,1"]);
  await expect(phone.sentence).toContainText("down 2 squares");
  await page.clock.pauseAt(Date.now() + 600_000);
  await phone.pressInList("Auto");
  await page.clock.runFor(60_000);
  await expect(phone.button("3 moves, the fewest possible")).toBeVisible();
});
