// Reloads, links, history, storage and text.

import { KLOTSKI, Phone, STUCK_PARENT, rectsOf } from "./support/phone.js";
import { expect, test } from "./support/test.js";

const OTHER = "AA../..../..../....";

test("the step survives a reload and a killed tab, and the browser's Back leads to the editor", async ({ phone, page, context }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await phone.drum("Next", 4);
  await phone.reload();
  await expect(phone.counter).toHaveText("33 left");
  await page.goBack();
  await expect(phone.button("Solve")).toBeVisible();
  await page.goForward();
  await expect(phone.counter).toHaveText("33 left");

  const link = page.url();
  await page.close();
  const again = await Phone.hold(await context.newPage(), link);
  await again.open();
  await expect(again.counter).toHaveText("33 left");
  await again.press("Edit", "Solve", "Next");
  await again.page.goBack();
  await expect(again.button("Solve")).toBeVisible();
});

test("a link never destroys the board being drawn", async ({ phone }) => {
  await phone.openEditor();
  await phone.draw(STUCK_PARENT);
  await phone.open(OTHER);
  await expect.poll(() => phone.rects()).toEqual(rectsOf(OTHER));
  await phone.reload();
  await phone.press("Home", "Puzzles");
  await phone.tap(phone.page.getByRole("button", { name: /^Cars (\d+ \w+|\w+ \d+)$/ }).last());
  expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
});

test("a board is given a name, which stays text", async ({ phone, page }) => {
  const name = "<b>Card 7</b>";
  await phone.open(OTHER);
  await phone.press("Home", "Puzzles", "Name");
  await phone.command("name-recent");
  await page.keyboard.type(`${name}\n`);
  await phone.reload();
  await phone.press("Continue");
  await expect(page.locator("#title")).toHaveText(name);
});

test("a damaged link gets a message, and the address goes back to the board", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  const address = page.url();
  await page.goto(address.slice(0, address.indexOf("..HJJJ") + 3));
  await expect(phone.aside).toContainText("This link is damaged");
  expect([page.url(), await phone.rects()]).toEqual([address, rectsOf(STUCK_PARENT)]);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a link outlasts a redraw while the text reader is on its way", async ({ phone, page }) => {
    await phone.open();
    const held = new Promise((resolve) => page.route("**/unjam-text-web_bg.wasm", resolve));
    await phone.open(STUCK_PARENT);
    const download = await held;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await download.continue();
    await expect.poll(() => phone.rects("#board [data-piece]")).toEqual(rectsOf(STUCK_PARENT));
    await phone.press("Solve");
    await expect(phone.counter).toHaveText("37 left");
  });
});

test("Share uses the share sheet, else the clipboard", async ({ phone, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await phone.open(KLOTSKI);
  await phone.press("More", "Share", "Send a link");
  await expect(phone.aside).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await phone.press("More", "Share", "Send a link");
  expect(await page.evaluate(() => window.shared)).toBe(page.url());

  await phone.press("More", "Share", "Copy the board as text");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${KLOTSKI.replaceAll("/", "\n")}\n`);
  await phone.press("Solve");
  await phone.pressInList("Share", "Copy the steps as text");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^1\. Slide the soldier [^]*\n81\. Slide Cao Cao /);
});

test("on plain http, Share still gives a link that restores exit and colours", async ({ phone, page, browser }) => {
  phone.url = phone.url.replace("127.0.0.1", "plain.test");
  await phone.open(STUCK_PARENT);
  expect(await page.evaluate(() => [isSecureContext, navigator.serviceWorker])).toEqual([false, undefined]);
  await phone.swipe([0, 1]);
  await phone.press("Colour", "teal", "More", "Turn the board", "More", "Share", "Send a link");
  const friend = await Phone.hold(await browser.newPage(), await page.locator("dialog[open] textarea").inputValue());
  await friend.open();
  expect(await friend.rects()).toEqual(await phone.rects());
  await friend.press("Solve");
  await expect(friend.counter).toHaveText("37 left");
  await expect(friend.page.locator("[data-piece=B]")).toHaveAttribute("data-paint", "teal");
  await friend.page.close();
});

const STORAGES = {
  damaged: [() => (localStorage.unjam ??= "{broken"), "A copy of it has been kept", { "unjam.damaged.1": "{broken" }],
  newer: [() => (localStorage.unjam ??= '{"version":9}'), "A newer Unjam", { unjam: '{"version":9}' }],
  full: [() => (Storage.prototype.setItem = () => JSON.parse("full")), "can’t save"],
  blocked: [() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }), "can’t save"],
};

for (const [name, [prepare, message, kept]] of Object.entries(STORAGES)) {
  test(`${name} storage leaves the app working`, async ({ phone, page }) => {
    await page.addInitScript(prepare);
    await phone.open();
    await expect(phone.aside).toContainText(message);
    await phone.press("Draw");
    await phone.swipe([2, 0], [2, 1]);
    await phone.reload();
    await phone.press("Solve");
    await expect(phone.counter).toHaveText("1 left");
    if (kept) expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(kept);
  });
}

test("pasted text is previewed, and a faulty layout opens with its fault marked", async ({ phone, page }) => {
  await phone.open(OTHER);
  await phone.press("Home", "Puzzles", "Paste or open");
  await page.getByRole("textbox").fill("GBB.L.\nGHI.LM\nGHIAAM\nCCCK.\n..JKDD\nEEJFF.");
  await expect(page.locator("#paste-message")).toContainText("Row 4 has 5 cells");
  await expect(phone.button("Use this layout")).toBeDisabled();

  const label = "<img src=x onerror=alert(1)>";
  await page.getByRole("textbox").fill(`car,orientation,col,row,length\nX,H,1,3,2\n${label},V,2,2,2`);
  await expect(page.locator("#paste-board .piece")).toHaveCount(2);
  expect(await phone.rects()).toEqual(rectsOf(OTHER));
  await phone.press("Use this layout");
  await expect(phone.aside).toHaveText(`${label} and X overlap at row 3, column 2.`);
  await expect(page.locator("#board .fault")).toHaveCount(1);
  await phone.reload();
  await expect(page.locator("[data-piece]").first()).toHaveAttribute("data-piece", label);
  await expect(page.locator("img")).toHaveCount(0);
});

test("files are read in the encodings of Windows, and a long one is refused", async ({ phone, page }) => {
  await phone.openEditor();
  const utf16 = Buffer.from(`\ufeff${KLOTSKI}`, "utf16le");
  const gbk = Buffer.concat([Buffer.from(KLOTSKI.slice(0, -4)), Buffer.from("d7e42e2ed7e4", "hex")]);
  const choose = (buffer) => page.locator("#text-file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  for (const buffer of [utf16, Buffer.from(utf16).swap16(), gbk]) {
    await phone.press("More", "Clear", "Home", "Puzzles", "Paste or open");
    await page.getByRole("textbox").fill("");
    await choose(buffer);
    await phone.press("Use this layout");
    expect(await phone.rects()).toEqual(rectsOf(KLOTSKI));
  }
  await expect(page.locator("[data-piece=卒]")).toHaveCount(2);
  await phone.press("Home", "Puzzles", "Paste or open");
  await choose(Buffer.alloc(5e6, "AA....\n"));
  await expect(page.locator("#paste-message")).toContainText("64 kB");
});
