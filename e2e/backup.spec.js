// Saving a backup as a file, and restoring it on another device.

import { readFileSync } from "node:fs";
import { PHONE, Phone, STUCK_PARENT, THREE_MOVES } from "./support/phone.js";
import { photographKlotski, storedAtlases } from "./support/photos.js";
import { expect, test } from "./support/test.js";

async function download(phone) {
  const [file] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save a backup")]);
  expect(file.suggestedFilename()).toMatch(/^unjam-backup-\d{4}-\d\d-\d\d\.txt$/);
  return readFileSync(await file.path(), "utf8");
}

async function restore(phone, text) {
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.press("Restore")]);
  await chooser.setFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function otherDevice(browser, site, pretend = "") {
  const page = await browser.newPage(PHONE);
  await page.addInitScript(pretend);
  return Phone.hold(page, site.url);
}

test("a backup brings boards, places and faces to a device that keeps its own", async ({ phone, browser, site }) => {
  await photographKlotski(phone);
  await phone.press("Solve", "Next");
  await phone.pressInList("Settings");
  const backup = await download(phone);
  await expect(phone.aside).toContainText("Backup made");

  const other = await otherDevice(browser, site);
  await other.open(STUCK_PARENT);
  await other.press("Solve", "Next", "Next");
  await other.pressInList("Settings");
  await restore(other, `\ufeff${backup}\r\n`);
  // One is the board that the link opened, and the other is its photograph.
  await expect(other.aside).toContainText("New boards in Puzzles: 2");
  await expect(other.counter).toHaveText("35 left");
  await expect.poll(() => storedAtlases(other.page)).toHaveLength(1);
  await other.reload();
  await other.press("Home", "Puzzles");
  await other.tap(other.page.locator("#thumbnails button", { has: other.page.locator("[data-face]") }));
  await other.press("Continue");
  await expect(other.counter).toHaveText("80 left");
  await expect(other.page.locator("#board [data-face]")).toHaveCount(10);
  await other.page.close();
});

test("a damaged, foreign or newer file changes nothing, and says which it is", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve", "Home", "Settings");
  const backup = await download(phone);
  const stored = await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  for (const [text, message] of [
    [backup.slice(0, -20), "damaged, or is not"],
    [backup.replace('"version":4', '"version":5'), "A newer Unjam"],
    ["null", "damaged, or is not"],
  ]) {
    await phone.press("Settings");
    await restore(phone, text);
    await expect(phone.aside).toContainText(message);
    expect(await page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()))).toBe(stored);
  }
});

test("Safari's offer carries the puzzles to the home screen, by the share sheet", async ({ phone, page, browser, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });
    navigator.standalone = false;
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await phone.open(THREE_MOVES);
  await phone.press("Solve");
  await phone.drum("Next", 3);
  await expect(page.locator("#safari-offer")).toContainText("Add to Home Screen");
  await phone.press("Save a backup");
  const backup = await (await page.waitForFunction(() => window.shared)).jsonValue();

  const app = await otherDevice(browser, site, "navigator.standalone = true");
  await app.open();
  await expect(app.aside).toContainText("Have puzzles in Safari?");
  await restore(app, backup);
  await expect(app.aside).toContainText("New boards in Puzzles: 1");
  await app.reload();
  await expect(app.aside).toBeHidden();
  await app.page.close();
});
