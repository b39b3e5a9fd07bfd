// Copying the toy from a picture.

import { readFileSync, writeFileSync } from "node:fs";
import { violations } from "./support/axe.js";
import { SHARED, hasShared } from "./support/machine.js";
import { KLOTSKI, STUCK_PARENT, rectsOf } from "./support/phone.js";
import { OTHER, choose, enlarged, pictureOf, withOrientation } from "./support/photos.js";
import { expect, needs, test } from "./support/test.js";

const UNSOLVABLE = "BB...O/P..Q.O/PAAQ.O/P..Q../C..DDD/C.RRR.";

const message = (page) => page.locator("#photo-message");
const isAccessible = async (page) => expect(await violations(page)).toEqual([]);

test("a picture becomes one undoable edit, with colours, and works offline", async ({ phone, page, site }) => {
  const buffer = await pictureOf(phone, STUCK_PARENT, "bhkjcgaeid");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  await phone.press("Scan");
  await expect(page.getByText("From straight above")).toBeVisible();
  await isAccessible(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Take a photo")]);
  expect(await chooser.element().getAttribute("capture")).toBe("environment");
  await chooser.setFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer });
  await expect(phone.button("Use this layout")).toBeEnabled();
  await isAccessible(page);
  await phone.press("Use this layout");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
  await expect(phone.sentence).toHaveText(/orange car right 1 square$/);
  await phone.press("Edit", "Undo");
  expect(await phone.rects()).toEqual(rectsOf(OTHER));
  expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
});

test("the picture chooses the toy, and the gallery is offered beside the camera", async ({ phone, page }) => {
  const buffer = await pictureOf(phone, KLOTSKI);
  await phone.press("Home", "Other toys", "Card swap", "Scan");
  await page.locator("#aim").waitFor();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Choose a picture")]);
  expect(await chooser.element().getAttribute("capture")).toBeNull();
  await chooser.setFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer });
  await phone.press("Use this layout", "Solve");
  await expect(phone.counter).toHaveText("81 left");
});

test("one tap corrects the target or the exit, and a moved handle keeps both", async ({ phone, page }) => {
  await choose(page, await pictureOf(phone));
  const board = page.locator("#photo-board");
  const { x, y, width } = await board.locator(".floor").boundingBox();
  await phone.swipe({ x: x + width * 0.3, y: y + width / 12 });
  await expect(board.locator("[data-gap]")).toHaveAttribute("data-gap", "right,0");
  await phone.swipe({ x: x - 4, y: y + width / 12 });

  const handle = phone.button("Top left corner");
  const [start, across] = [await phone.point(handle), await phone.point(phone.button("Bottom right corner"))];
  await phone.swipe(start, { x: across.x - 40, y: across.y - 40 });
  await expect(message(page)).toContainText("No board found");
  await phone.swipe(handle, { x: start.x - 7, y: start.y - 6 });
  await expect(phone.button("Use this layout")).toBeEnabled();
  await phone.press("Use this layout");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  expect(await phone.rects("[data-target]")).toEqual(["0,1,1,2"]);
  await expect(page.locator("[data-exit]")).toHaveAttribute("data-exit", "left,0");
});

test("a doubt outlasts other corrections and a reload, until it is confirmed", async ({ phone, page }) => {
  await choose(page, await pictureOf(phone, UNSOLVABLE));
  await expect(message(page)).toContainText("?");
  await phone.press("Use this layout", "OK", "More", "Turn the board");
  await phone.reload();
  const doubts = page.locator("#board .doubt");
  const count = await doubts.count();
  expect(count).toBeGreaterThan(0);
  await phone.swipe(doubts.first());
  await expect(doubts).toHaveCount(count - 1);
});

test("a picture can be dropped or pasted, and its EXIF rotation counts", async ({ phone, page }) => {
  const bytes = [...withOrientation(await pictureOf(phone), 6)];
  for (const kind of ["drop", "paste"]) {
    await page.evaluate(([kind, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "toy.jpg", { type: "image/jpeg" }));
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, init));
    }, [kind, bytes]);
    await phone.press("Use this layout");
    expect(await phone.rects("[data-target]")).toEqual(["3,1,1,2"]);
    await phone.press("Undo");
  }
});

test("a bad file or a picture with no board leaves the board, and the reading before it", async ({ phone, page }) => {
  const jpeg = await pictureOf(phone);
  const noBoard = await page.locator("#header").screenshot();
  const vast = Buffer.from(jpeg);
  vast.writeUInt32BE((12_000 << 16) | 12_000, vast.indexOf(Buffer.from("ffc00011", "hex")) + 5);
  for (const [buffer, words] of [
    [Buffer.from("not a picture"), "not a picture"],
    [vast, "too large"],
    [jpeg.subarray(0, 200), "damaged"],
    [Buffer.alloc(41e6), "too large"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "Take a screenshot"],
  ]) {
    // By path, since sending the browser 41 MB takes many seconds.
    const path = test.info().outputPath(`${buffer.length}.jpg`);
    writeFileSync(path, buffer);
    await page.locator("#photo-file").setInputFiles(path);
    await expect(message(page)).toContainText(words);
  }
  await choose(page, noBoard);
  await expect(message(page)).toContainText("No board found");
  await expect(phone.button("Top left corner")).toBeVisible();
  await expect(phone.button("Use this layout")).toBeDisabled();
  await phone.press("Draw by hand");
  expect(await phone.rects()).toEqual(rectsOf(OTHER));

  await choose(page, jpeg);
  await expect(phone.button("Use this layout")).toBeEnabled();
  await choose(page, noBoard);
  await expect(message(page)).toContainText("The earlier picture is kept");
  await phone.press("Use this layout");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
});

test("a PNG of 20 megapixels is read", async ({ phone, page }) => {
  await choose(page, await enlarged(page, await pictureOf(phone), 20e6, "image/png"));
  await phone.press("Use this layout");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const build of ["simd", "plain"]) {
    test(`the ${build} reader comes on demand, in at most 1.5 MB gzipped, and is tried again after a failure`, async ({ phone, page, site }) => {
      if (build === "plain") await page.addInitScript(() => (WebAssembly.validate = () => false));
      const buffer = await pictureOf(phone);
      expect(site.sent.filter(({ name }) => /reader|photo/.test(name))).toEqual([]);
      site.sent.length = 0;
      site.missing.push(".wasm");
      await choose(page, buffer);
      await expect(message(page)).toContainText("could not be loaded");

      site.missing.pop();
      await page.evaluate(() => {
        window.shown = [];
        const bar = document.querySelector("#photo-progress");
        new MutationObserver(() => bar.hidden || window.shown.push(bar.value)).observe(bar, { attributes: true });
      });
      site.pauses[".wasm"] = 1000;
      await choose(page, buffer);
      await phone.press("Use this layout");
      expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
      expect((await page.evaluate(() => window.shown)).some((percent) => percent > 0 && percent < 100)).toBe(true);
      // The solver loads by itself once the page is usable, so it may have come meanwhile.
      const sent = site.sent.filter(({ name }) => !/solver-worker|unjam-worker-web/.test(name));
      expect(sent.filter(({ name }) => name.endsWith(".wasm")).map(({ name }) => name.split("/")[1])).toEqual([`reader-${build}_bg.wasm`]);
      const bytes = sent.reduce((sum, file) => sum + file.bytes, 0);
      console.log(`${build} reader: ${bytes} bytes gzipped`);
      expect(bytes).toBeLessThanOrEqual(1_500_000);
    });
  }
});

test("the real photos are read in the page, one of them at 12 megapixels", async ({ phone, page }) => {
  needs(hasShared, "../shared");
  const labels = readFileSync(`${SHARED}/photos/labels.tsv`, "utf8").trim().split("\n").slice(1).map((row) => row.split("\t"));
  const wrong = [];
  await phone.open();
  for (const [index, [name, grid]] of labels.entries()) {
    const buffer = readFileSync(`${SHARED}/photos/${name}`);
    await choose(page, index === 0 ? await enlarged(page, buffer) : buffer);
    await phone.press("Use this layout");
    if (`${await phone.rects()}` !== `${rectsOf(grid)}`) wrong.push(name);
  }
  console.log(`read in the page: ${labels.length - wrong.length} of ${labels.length} ${wrong}`);
  expect(wrong).toEqual([]);
});
