// Copying the toy from a photo.

import AxeBuilder from "@axe-core/playwright";
import { readFileSync, writeFileSync } from "node:fs";
import { SHARED, hasShared } from "./support/machine.js";
import { STUCK_PARENT, rectsOf } from "./support/phone.js";
import { choose, enlarged, withOrientation } from "./support/photos.js";
import { expect, needs, test } from "./support/test.js";

const OTHER = "AA../..../..../....";

/** The app's own board makes a picture that every clone has. */
async function pictureOfBoard(phone) {
  await phone.open(STUCK_PARENT);
  const picture = await phone.page.locator("#stage").screenshot({ type: "jpeg", quality: 90 });
  await phone.open(OTHER);
  await expect.poll(() => phone.rects()).toEqual(rectsOf(OTHER));
  return picture;
}

test("a picture becomes one undoable edit, with colours, and works offline", async ({ phone, page, site }) => {
  const buffer = await pictureOfBoard(phone);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.close();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), phone.press("Copy from a photo")]);
  await chooser.setFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer });
  await expect(phone.button("Use this layout")).toBeEnabled();
  expect((await new AxeBuilder({ page }).options({ preload: false }).analyze()).violations).toEqual([]);
  await phone.press("Use this layout");
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("1 of 37");
  await expect(phone.sentence).toHaveText(/orange car right 1$/i);
  await phone.press("Edit", "Undo");
  expect(await phone.rects()).toEqual(rectsOf(OTHER));
  expect(await page.evaluate(() => localStorage.unjam.length)).toBeLessThan(2000);
});

test("the layout follows the handles, and one tap corrects the target or the exit", async ({ phone, page }) => {
  await choose(page, await pictureOfBoard(phone));
  const [handle, board] = [phone.button("Top left corner"), page.locator("#photo-board")];
  const [start, drawn] = [await phone.point(handle), await board.innerHTML()];
  await phone.swipe(start, { x: start.x + 50, y: start.y + 40 });
  await expect.poll(() => board.innerHTML()).not.toBe(drawn);
  await phone.swipe(handle, start);
  await expect.poll(() => board.innerHTML()).toBe(drawn);

  const { x, y, width } = await board.locator(".floor").boundingBox();
  await phone.swipe({ x: x + width * 0.3, y: y + width / 12 });
  await expect(board.locator("[data-gap]")).toHaveAttribute("data-gap", "right,0");
  await phone.swipe({ x: x - 4, y: y + width / 12 });
  await phone.press("Use this layout");
  expect(await phone.rects("[data-target]")).toEqual(["0,1,1,2"]);
  await expect(page.locator("[data-exit]")).toHaveAttribute("data-exit", "left,0");
});

test("a picture can be dropped or pasted, and its EXIF rotation counts", async ({ phone, page }) => {
  const bytes = [...withOrientation(await pictureOfBoard(phone), 6)];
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

test("a bad file or a picture with no board leaves the board as it was", async ({ phone, page }) => {
  const jpeg = await pictureOfBoard(phone);
  const vast = Buffer.from(jpeg);
  vast.writeUInt32BE((12_000 << 16) | 12_000, vast.indexOf(Buffer.from("ffc00011", "hex")) + 5);
  for (const [buffer, message] of [
    [Buffer.from("not a picture"), "not a picture"],
    [vast, "too large"],
    [jpeg.subarray(0, 200), "damaged"],
    [Buffer.alloc(41e6), "too large"],
  ]) {
    // By path, since sending the browser 41 MB takes many seconds.
    const path = test.info().outputPath(`${buffer.length}.jpg`);
    writeFileSync(path, buffer);
    await page.locator("#photo-file").setInputFiles(path);
    await expect(phone.aside).toContainText(message);
    await phone.press("OK");
  }
  await choose(page, await page.locator("#header").screenshot());
  await expect(page.locator("#photo-message")).toContainText("No board found");
  await expect(phone.button("Top left corner")).toBeVisible();
  await expect(phone.button("Use this layout")).toBeDisabled();
  await phone.press("Close");
  expect(await phone.rects()).toEqual(rectsOf(OTHER));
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
  expect(wrong.length).toBeLessThanOrEqual(1);
});
