// Scanning the real toy and following it, with a film in place of the camera.

import AxeBuilder from "@axe-core/playwright";
import { chromium } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { DARK, SAMSUNG, holdCamera, openFilm, rectsAfter } from "./support/film.js";
import { launchOptions } from "./support/machine.js";
import { FILMED, MAS_PUZZLE, PHONE, Phone, STUCK_PARENT, rectsOf } from "./support/phone.js";
import { choose } from "./support/photos.js";
import { expect, test } from "./support/test.js";

const arrow = (page) => page.locator("#live-step:not(.faded)");
const diagram = (phone) => phone.rects("#board [data-piece]");

async function scanned(phone, page, model) {
  const camera = await holdCamera(page, openFilm(), model);
  await phone.open();
  await phone.press("Scan");
  await expect(arrow(page)).toBeVisible();
  return camera;
}

test("Scan solves with no further tap, follows each move, and releases the camera at the end", async ({ phone, page }) => {
  await phone.countNotes();
  const camera = await scanned(phone, page);
  expect(await diagram(phone)).toEqual(rectsOf(FILMED));
  await expect(phone.counter).toHaveText("4 left");
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
  const [address, stored] = [page.url(), await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()))];

  await camera.play(1);
  await expect(arrow(page)).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()))).toBe(stored);
  let heard = 0;
  // A sound has two notes. The two moves of event 3 may be noticed together, or one after the other.
  for (const [event, counter, notes] of [[2, "4 left", [2]], [3, "2 left", [2, 4]], [4, "1 left", [2]]]) {
    const rects = await camera.play(event);
    await expect.poll(() => diagram(phone)).toEqual(rects);
    await expect(phone.counter).toHaveText(counter);
    const added = (await page.evaluate(() => window.notes)) - heard;
    expect(notes).toContain(added);
    heard += added;
  }
  expect(page.url()).toBe(address);
  await camera.play(5);
  await expect(phone.button("Scan another")).toBeVisible();
  expect(await camera.openLenses()).toEqual([]);
  await expect(page).toHaveURL(/#p=/);
});

test("Chromium's own camera device gives the first arrow", async ({ site }) => {
  const { jpegs, events } = openFilm();
  const path = test.info().outputPath("still.mjpeg");
  const still = jpegs.slice(0, events[0].end).flatMap((jpeg) => Array(6).fill(jpeg));
  writeFileSync(path, Buffer.concat([...still, ...still.toReversed()]));
  const fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${path}`];
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...fake] });
  const page = await (await browser.newContext({ ...PHONE, locale: "en-GB" })).newPage();
  const phone = await Phone.hold(page, site.url);
  await phone.open();
  await phone.press("Scan");
  await expect(arrow(page)).toBeVisible();
  expect(await diagram(phone)).toEqual(rectsAfter(events[0]));
  await browser.close();
});

test("Follow joins a drawn board that lies another way, and overrules a Next that the toy never made", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open(FILMED);
  await phone.press("More", "Turn the board", "Solve", "Follow");
  const turned = await diagram(phone);
  await expect(arrow(page)).toBeVisible();
  await phone.press("Next");
  await expect(phone.counter).toHaveText("3 left");
  await expect(arrow(page)).toBeHidden();
  await expect(phone.aside).toContainText("Your toy looks different");
  expect(await diagram(phone)).toEqual(turned);
  await phone.doubleTap(phone.button("Turn the camera off"));
  expect(await camera.openLenses()).toEqual([]);
  await phone.think(phone.lastLift);
  await phone.doubleTap(phone.button("Follow"));
  await expect(arrow(page)).toBeVisible();
});

test("the camera is asked for as phones need, and its lens and light can be switched", async ({ phone, page }) => {
  const camera = await scanned(phone, page);
  const [first] = await camera.get("requests");
  expect(first).toMatchObject({ audio: false, isInTap: true, video: { facingMode: "environment" } });
  expect(await page.locator("video").evaluate((video) => [video.playsInline, video.muted, video.paused])).toEqual([true, true, false]);
  expect(await camera.openLenses()).toEqual(["main"]);
  expect(await camera.settings()).toMatchObject({ focusMode: "continuous", torch: false });
  for (const torch of [true, false]) {
    await phone.press("Light");
    expect(await camera.settings()).toMatchObject({ focusMode: "continuous", torch });
  }

  await page.locator("video").evaluate((video) => video.pause());
  await page.waitForFunction(() => !document.querySelector("video").paused);

  await phone.press("Another lens");
  await expect(phone.button("Light")).toBeHidden();
  await phone.reload();
  await expect(phone.counter).toHaveText("4 left");
  await phone.press("Follow");
  await expect(arrow(page)).toBeVisible();
  expect(await camera.openLenses()).toEqual(["wide"]);
});

test("the light works on a lens that cannot focus by itself", async ({ phone, page }) => {
  const camera = await scanned(phone, page, { lenses: { rear: { ...SAMSUNG.lenses.wide, torch: true } } });
  await phone.press("Light");
  expect(await camera.settings()).toMatchObject({ focusMode: "manual", torch: true });
});

for (const [name, front, rear] of [["iOS 16", "前置相机", "后置相机"], ["a web view with empty labels", "", ""]]) {
  test(`${name} neither offers the selfie lens nor opens one that was remembered`, async ({ phone, page }) => {
    await page.addInitScript(() => localStorage.setItem("unjam.lens", "front"));
    const lenses = { front: { label: front, facingMode: "user" }, rear: { label: rear, facingMode: "environment" } };
    const camera = await scanned(phone, page, { lenses, listsCapabilities: false });
    expect(await camera.openLenses()).toEqual(["rear"]);
    await expect(phone.button("Another lens")).toBeHidden();
  });
}

test("a hidden page releases the camera, and one that stops is opened again or given up", async ({ phone, page }) => {
  const camera = await scanned(phone, page);
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await setHidden(true);
  expect(await camera.openLenses()).toEqual([]);
  await setHidden(false);
  await expect.poll(camera.openLenses).toEqual(["main"]);

  await page.evaluate(() => window.studio.tracks.forEach((track) => track.stop()));
  await expect.poll(camera.openLenses).toEqual(["main"]);
  await camera.set(DARK);
  await expect(page.locator("#live-advice")).toContainText("More light");
  await expect(arrow(page)).toBeHidden();

  await camera.set({ isFrozen: true });
  await expect(page.locator("#camera-reason")).toContainText("The camera gave no picture");
  await expect(phone.counter).toHaveText("4 left");
  expect(await camera.openLenses()).toEqual([]);
});

test("Back leaves the camera and keeps the place, and a double tap opens one camera", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open(STUCK_PARENT);
  await phone.doubleTap(phone.button("Scan"));
  await expect(arrow(page)).toBeVisible();
  expect(await camera.openLenses()).toEqual(["main"]);
  await page.goBack();
  await expect(page.locator("#live")).toBeHidden();
  await expect(phone.counter).toHaveText("4 left");
  await page.goBack();
  await expect(phone.button("Solve")).toBeVisible();
  expect(await diagram(phone)).toEqual(rectsOf(FILMED));
});

test("with no red car, one tap says which must get out", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open();
  await camera.set({ filter: "hue-rotate(180deg)" });
  await phone.press("Scan");
  await expect(phone.sentence).toHaveText("Tap the car that must get out");
  // However long the answer takes, the one stream stays open, or iOS would ask for it again.
  const requests = await camera.get("requests");
  await page.waitForTimeout(4000);
  expect(await camera.get("requests")).toEqual(requests);
  await phone.swipe(await camera.onScreen([2, 0.5]));
  await expect(arrow(page)).toBeVisible();
  await expect(phone.counter).toHaveText("4 left");
});

test("the arrow says which piece it starts on, where in the frame, and which way", async ({ phone, page }) => {
  const camera = await scanned(phone, page);
  const mark = page.locator("[data-mark]");
  const [label, at, way] = await mark.evaluate(({ dataset }) => [dataset.mark, dataset.at, dataset.way]);
  await expect(phone.sentence).toContainText(way);
  const [row, col, height, width] = (await phone.rects(`#board [data-piece="${label}"]`))[0].split(",").map(Number);
  const [middle, next] = [0, 1].map((more) => camera.inFrame([row + (height - 1) / 2, col + (width - 1) / 2 + more]));
  const [x, y] = at.split(",").map(Number);
  expect(Math.hypot(x - middle.x, y - middle.y)).toBeLessThan(0.5 * Math.hypot(next.x - middle.x, next.y - middle.y));
  await camera.set(DARK);
  await expect(mark).toHaveCount(0);
});

test("a standing phone says that it is watching, shows the step large, and then waits for the next card", async ({ phone, page }) => {
  const camera = await scanned(phone, page);
  const heightOfNext = async () => (await phone.button("Next").boundingBox()).height;
  const whileHeld = await heightOfNext();
  await camera.stand(0);
  await expect(page.getByText("Watching.")).toBeVisible();
  expect((await page.locator("#far-step").boundingBox()).height).toBeGreaterThan(48);
  expect(await heightOfNext()).toBeLessThan(whileHeld);
  await camera.stand(4);
  await expect(phone.counter).toHaveText("1 left");
  await expect(page.getByText("Watching.")).toBeVisible();
  await camera.play(5);
  await expect(page.locator("#live-advice")).toHaveText("Ready for the next card");
  expect(await camera.openLenses()).toEqual(["main"]);
});

test("where no grid is found, a finger drags the corners", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open(MAS_PUZZLE);
  await camera.set({ filter: "contrast(0)" });
  await phone.press("Solve", "Follow");
  await expect(page.locator("#live-advice")).toHaveText("Drag the dots to the grid’s corners");
  const corners = async () => (await page.locator("#live-handles").getAttribute("d")).match(/[\d.]+/g).map(Number);
  const [before, middle] = [await corners(), await phone.point(page.locator("#live"))];
  await phone.swipe({ x: middle.x - 60, y: middle.y - 60 }, { x: middle.x - 100, y: middle.y - 60 });
  await expect(page.locator("#live-advice")).toContainText("Dots on all four corners?");
  const after = await corners();
  expect(after[0]).toBeLessThan(before[0] - 20);
  expect(after.slice(1)).toEqual(before.slice(1));
});

test("frames are recorded only under ?record, and are saved with their findings", async ({ phone, page, site }) => {
  await scanned(phone, page);
  await expect(page.locator("#save-film")).toBeHidden();
  await page.goto(`${site.url}?record`);
  await phone.ready();
  await phone.press("Home", "Scan");
  await expect(arrow(page)).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), phone.press("Save the last 30 s")]);
  await download.saveAs(test.info().outputPath("saved.film"));
  const film = readFileSync(await download.path());
  const start = film.indexOf("\n") + 1;
  const { frames } = JSON.parse(film.subarray(0, start));
  expect(frames.reduce((sum, frame) => sum + frame.bytes, start)).toBe(film.length);
  expect(film.subarray(start, start + 2).toString("hex")).toBe("ffd8");
  expect(frames.map((frame) => frame.finding)).toEqual(expect.arrayContaining(["read", "unchanged"]));
  expect(frames.at(-1).believed).toMatch(/^p=/);
});

test("the next step is spoken, and speech is begun inside the tap that opens the camera", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.getVoices = () => [];
    speechSynthesis.speak = ({ text }) => window.spoken.push({ text, isInTap: ["pointerup", "click"].includes(window.event?.type) });
  });
  const camera = await holdCamera(page);
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await phone.pressInList("Settings", "Read aloud", "Close", "Edit");
  await phone.reload();
  await phone.press("Scan");
  await expect(arrow(page)).toBeVisible();
  const spoken = () => page.evaluate(() => window.spoken);
  expect(await spoken()).toMatchObject([{ isInTap: true }, { text: expect.stringMatching(/left 1 square$/) }]);
  await camera.play(2);
  await expect.poll(async () => (await spoken()).at(-1).text).toContain("a different move");
});

test("the gallery is one tap from the camera", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open();
  await camera.set(DARK);
  await phone.press("Scan");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Choose a picture")]);
  await chooser.setFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer: camera.film.jpegs[0] });
  await phone.press("Use this layout");
  expect([await diagram(phone), await camera.openLenses()]).toEqual([rectsOf(FILMED), []]);
});

test("with no permission, Scan is a photo and the player goes on from another", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open();
  await camera.set({ error: "NotAllowedError" });
  await phone.press("Scan");
  await expect(page.locator("#camera-reason")).toContainText("isn’t allowed");
  await choose(page, camera.film.jpegs[0]);
  await phone.press("Use this layout", "Solve", "Follow");
  const later = camera.film.events[3];
  await choose(page, camera.film.jpegs[later.end - 1]);
  await phone.press("Use this layout");
  await expect(phone.counter).toHaveText("2 left");
  expect(await diagram(phone)).toEqual(rectsAfter(later));

  await phone.press("Follow", "Match it on the screen");
  await phone.swipe([1, 4], [4, 4]);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("1 left");
});

test("after a dismissed prompt, Follow asks again", async ({ phone, page }) => {
  const camera = await holdCamera(page);
  await phone.open(FILMED);
  await camera.set({ error: "NotAllowedError" });
  await phone.press("Solve", "Follow");
  await expect(page.locator("#camera-reason")).toContainText("isn’t allowed");
  await camera.set({ error: "" });
  await phone.press("Close", "Follow");
  await expect(arrow(page)).toBeVisible();
});

test("without https, Scan says so and offers the photo", async ({ page, site }) => {
  const phone = await Phone.hold(page, site.url.replace("127.0.0.1", "plain.test"));
  await phone.open();
  await phone.press("Scan");
  await expect(page.locator("#camera-reason")).toContainText("https");
  await expect(phone.button("Take a photo")).toBeVisible();
});
