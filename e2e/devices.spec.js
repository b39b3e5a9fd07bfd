// Faults of particular phones and apps, against stand-ins for them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { STUCK_PARENT } from "./support/phone.js";
import { choose } from "./support/photos.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

const iphone = (version, app = "Safari/604.1") => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 ${app}`;
const ipad = (version) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/${version} Safari/605.1.15`;
const WECHAT_ON_IOS = iphone("17_5", "MicroMessenger/8.0.50");
const ANDROID_WEB_VIEW = "Mozilla/5.0 (Linux; Android 13; wv) AppleWebKit/537.36 Version/4.0 Chrome/120.0 Mobile Safari/537.36";

const pretendToBe = (page, userAgent) =>
  page.addInitScript((userAgent) => Object.defineProperties(navigator, { userAgent: { value: userAgent }, maxTouchPoints: { value: 5 } }), userAgent);

for (const [name, userAgent, build] of [
  ["iOS 17", iphone("17_6_1"), "plain"],
  ["iPadOS 16", ipad("16.4"), "plain"],
  ["iOS 18", iphone("18_0"), "simd"],
  ["iPadOS 26", ipad("26.1"), "simd"],
  ["Android", ANDROID_WEB_VIEW, "simd"],
]) {
  test(`${name} gets the ${build} reader alone`, async ({ phone, page, site }) => {
    await pretendToBe(page, userAgent);
    await phone.open(STUCK_PARENT);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await choose(page, await page.screenshot({ type: "jpeg" }));
    await expect(phone.button("Use this layout")).toBeEnabled();
    expect([...new Set(site.sent.flatMap(({ name }) => name.match(/reader-\w+(?=_bg)/) ?? []))]).toEqual([`reader-${build}`]);
  });
}

test("WeChat on iOS gets no history, and a reload still keeps the place", async ({ phone, page }) => {
  await pretendToBe(page, WECHAT_ON_IOS);
  await phone.open();
  const length = await page.evaluate(() => history.length);
  await phone.press("Puzzles", "Classics");
  await phone.command("load");
  await phone.press("Solve", "Next");
  await phone.pressInList("Settings", "Close");
  await phone.reload();
  await expect(phone.counter).toHaveText(/ left$/);
  await phone.press("Edit", "Home");
  expect(await page.evaluate(() => [history.length, location.hash])).toEqual([length, ""]);
});

test("a browser that will not go back still gets the board in its address", async ({ phone, page }) => {
  await page.addInitScript(() => (history.go = () => {}));
  await phone.open(STUCK_PARENT);
  const address = page.url();
  await phone.press("Solve", "Edit", "More", "Turn the board");
  await expect.poll(() => page.url()).not.toBe(address);
  const turned = await phone.rects();
  await phone.reload();
  await expect(phone.button("Solve")).toBeVisible();
  expect(await phone.rects()).toEqual(turned);
});

for (const [name, userAgent] of [["WeChat", WECHAT_ON_IOS], ["an Android web view", ANDROID_WEB_VIEW]]) {
  test(`${name} says what to do in place of printing and saving`, async ({ phone, page }) => {
    await pretendToBe(page, userAgent);
    await phone.open();
    await phone.command("puzzles", "pack");
    await expect(page.locator("#pack").getByText("Open in Browser")).toBeVisible();
    await phone.command("new-cards");
    await expect(page.locator("#cards").getByText("Open in Browser")).toBeVisible();
    await expect(phone.button("Print")).toBeHidden();
    await phone.open(STUCK_PARENT);
    await phone.press("Home", "Settings", "Save a backup");
    await expect(phone.aside).toContainText("can’t save files");
  });
}

for (const [name, userAgent] of [
  ["an Android phone", "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36"],
  ["an Android tablet, which calls itself Linux,", "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/130.0.0.0 Safari/537.36"],
]) {
  test(`${name} downloads a backup, since sharing may drop it`, async ({ phone, page }) => {
    await pretendToBe(page, userAgent);
    await page.addInitScript(() => (navigator.share = async () => {}));
    await phone.open(STUCK_PARENT);
    await phone.press("Home", "Settings");
    const [file] = await Promise.all([page.waitForEvent("download"), phone.press("Save a backup")]);
    expect(JSON.parse(readFileSync(await file.path(), "utf8"))).toMatchObject({ backup: "Unjam" });
    await expect(phone.aside).toContainText("Backup made");
  });
}

for (const [name, userAgent, pretend, isTold] of [
  ["iOS 15", iphone("15_8"), "delete Navigator.prototype.wakeLock", true],
  ["the home-screen app on iOS 18.3", iphone("18_3"), "navigator.standalone = true; localStorage.unjam ??= '{\"version\":3}'", true],
  ["Safari on iOS 17", iphone("17_0"), "", false],
]) {
  test(`${name} is told of Auto-Lock ${isTold ? "once" : "never"}`, async ({ phone, page }) => {
    await pretendToBe(page, userAgent);
    await page.addInitScript(pretend);
    await phone.open(STUCK_PARENT);
    await phone.press("Solve");
    await expect(phone.counter).toHaveText("37 left");
    await expect(page.locator("#aside", { hasText: "Auto-Lock" })).toHaveCount(Number(isTold));
    await phone.reload();
    await expect(phone.aside).not.toContainText("Auto-Lock");
  });
}

test("a page that was killed behind the camera app reopens its dialog, and suggests the gallery", async ({ phone, page, context, site }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve", "Next", "Follow");
  await Promise.all([page.waitForEvent("filechooser"), phone.press("Take a photo")]);
  await page.close();
  const next = await context.newPage();
  await next.goto(site.url);
  await expect(next.locator("#camera-reason")).toContainText("The phone closed this page");
  await expect(next.locator("#photo-title")).toHaveText("My toy looks different");
  await expect(next.locator("#photo .primary:visible")).toHaveText("Choose a picture");
  await next.reload();
  await expect(next.locator("#counter")).toHaveText("36 left");
  await expect(next.locator("#photo")).toBeHidden();
});

test("a page that survived the camera app says nothing of it later", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve", "Follow");
  await Promise.all([page.waitForEvent("filechooser"), phone.press("Take a photo")]);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.reload();
  await expect(page.locator("#photo")).toBeHidden();
});

test("a larger font size enlarges the instruction at least as much as anything else", async ({ phone, page }) => {
  const sizes = () => page.locator("#sentence, #aside, #next").evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  const usual = await sizes();
  for (const standard of [18, 20, 24, 32]) {
    await phone.devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    await phone.reload();
    await expect.poll(async () => (await sizes())[0] / usual[0]).toBeCloseTo(Math.min(1.5, standard / 16));
    const [instruction, ...others] = (await sizes()).map((size, index) => size / usual[index]);
    expect(Math.max(...others)).toBeLessThanOrEqual(instruction + 0.01);
    expect((await sizes())[1]).toBeGreaterThanOrEqual(usual[1]);
  }
});

test("the policy lets iOS 15.4 start workers, though it knows no worker-src", () => {
  const sources = (directive) => readFileSync(join(DIST, "index.html"), "utf8").match(`; ${directive} ([^;]*);`)[1];
  expect(sources("child-src")).toBe(sources("worker-src"));
});

test("Settings links to the notice of every kind of licence", async ({ phone, page, context }) => {
  await phone.open();
  await phone.press("Settings");
  const [notices] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Licences" }).tap()]);
  for (const words of ["wasm-bindgen 0.2", "rten 0.", "qrcodegen", "Apache License", "Permission is hereby granted", "Redistributions in binary form"]) {
    await expect(notices.locator("body")).toContainText(words);
  }
});
