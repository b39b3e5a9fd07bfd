// Pieces that wear faces: from a photo, from the gallery, and across reloads.

import { readFileSync } from "node:fs";
import { holdCamera } from "./support/film.js";
import { SHARED, hasShared } from "./support/machine.js";
import { choose, photographKlotski, storedAtlases } from "./support/photos.js";
import { expect, needs, test } from "./support/test.js";

const faces = (page) => page.locator("#board [data-face]");

test("Klotski keeps its faces across a reload, sends none in a link, and loses them with the board", async ({ phone, page, browser }) => {
  await photographKlotski(phone);
  await phone.press("Solve", "Next");
  await expect(phone.sentence).toContainText("this piece");
  await expect(phone.sentence.locator(".face")).toBeVisible();
  await expect.poll(() => storedAtlases(page)).toHaveLength(1);
  expect((await storedAtlases(page))[0]).toBeLessThan(100e3);

  await phone.reload();
  await expect(faces(page)).toHaveCount(10);
  await expect(page.locator("#artwork image")).toHaveCount(1);
  await phone.pressInList("Share");
  await expect(page.locator("#share .note:visible")).toContainText(["as it was at the start", "carries the puzzle alone"]);
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(friend.locator("#board [data-piece]")).toHaveCount(10);
  await expect(faces(friend)).toHaveCount(0);
  await friend.close();

  await phone.command("close", "home", "puzzles", "deleting");
  // The board that the link opened is listed too, after the photographed one.
  await phone.tap(page.locator("[data-do=delete-recent]").first());
  await expect.poll(() => storedAtlases(page)).toEqual([]);
});

test("a board whose faces have gone goes on with our artwork", async ({ phone, page }) => {
  await photographKlotski(phone);
  await phone.press("Solve", "Next");
  await expect.poll(() => storedAtlases(page)).toHaveLength(1);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("unjam").onsuccess = resolve)));
  await phone.reload();
  await expect(faces(page)).toHaveCount(0);
  await expect(phone.counter).toHaveText("80 left");
});

test("a picture slider is put together by finger, and then solved", async ({ phone, page }) => {
  needs(hasShared, "../shared");
  const [name, , , grid] = readFileSync(`${SHARED}/picture-tiles/labels.tsv`, "utf8").split("\n")[1].split("\t");
  const homes = grid.split(/[ /]/).map((number) => (Number(number) + 15) % 16);
  await phone.open();
  await choose(page, readFileSync(`${SHARED}/picture-tiles/${name}`));
  await phone.press("Use this layout");
  await expect(faces(page)).toHaveCount(15);
  const asItLies = await phone.rects();

  const cell = (number) => [number >> 2, number % 4];
  for (let home = 0; home < 15; home++) {
    const from = homes.indexOf(home);
    if (from !== home) await phone.swipe(cell(from), cell(home));
    [homes[from], homes[home]] = [homes[home], home];
    if (home === 7) await phone.reload();
  }
  await expect(page.locator("#swatches")).toBeHidden();
  await phone.press("Solve");
  await expect(phone.counter).toHaveText(/ left$/);
  expect(await phone.rects()).toEqual(asItLies);
  const labels = await faces(page).evaluateAll((all) => Object.fromEntries(all.map((it) => [it.dataset.rect, it.dataset.piece])));
  expect(homes.map((_, number) => labels[`${cell(number)},1,1`] ?? "0")).toEqual(grid.split(/[ /]/));
  await phone.command("steps", "jump", "next");
  await expect(phone.sentence).toHaveText("The picture is whole!");
});

test("the camera knows a picture slider by its faces", async ({ phone, page }) => {
  needs(hasShared, "../shared");
  const [name] = readFileSync(`${SHARED}/picture-tiles/labels.tsv`, "utf8").split("\n")[1].split("\t");
  const photo = readFileSync(`${SHARED}/picture-tiles/${name}`);
  await holdCamera(page, { jpegs: [photo, photo], fps: 10, events: [{ rest: 0, end: 2 }] });
  await phone.open();
  await choose(page, photo);
  await phone.press("Use this layout");
  await phone.swipe([0, 0], [0, 1]);
  await phone.swipe([0, 1], [0, 2]);
  await phone.press("Solve", "Follow");
  await expect(page.locator("#live-step:not(.faded)")).toBeVisible();
});

test("a child slides a picture from the gallery, and a file that is none is told of", async ({ phone, page }) => {
  await phone.open();
  const buffer = await page.screenshot();
  await phone.press("Number tiles", "Play");
  const pick = async (buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Picture")]);
    await chooser.setFiles({ name: "cat.png", mimeType: "image/png", buffer });
  };
  await pick(Buffer.from("not a picture"));
  await expect(phone.aside).toContainText("picture");
  await pick(buffer);
  await expect(faces(page)).toHaveCount(8);
  await expect(page.locator("#game-tools [data-do=follow]")).toBeHidden();
  await phone.playByHints();
  await phone.command("next-puzzle");
  await expect(page.locator("#puzzle-number")).toHaveText("2");
  await phone.reload();
  await expect(faces(page)).toHaveCount(8);
  await phone.press("Play without my picture");
  await expect.poll(() => storedAtlases(page)).toEqual([]);
});
