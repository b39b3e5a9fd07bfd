// What old phones, Safari and WeChat do differently.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import loadWabt from "wabt";
import { ENDLESS, STUCK_PARENT, THREE_MOVES } from "./support/phone.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

const wabt = await loadWabt();
const modules = () => readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(".wasm")).map((name) => join(DIST, name));
/** What both Chrome 88 and iOS 15.5 have. */
const FLOOR = {
  ...Object.fromEntries(Object.keys(wabt.FEATURES).map((feature) => [feature, false])),
  mutable_globals: true,
  sat_float_to_int: true,
  sign_extension: true,
  multi_value: true,
  bulk_memory: true,
};

test("every module but the one for SIMD keeps to the oldest browsers' features", () => {
  const isValid = (file, features) => {
    try {
      wabt.readWasm(readFileSync(file), features).validate(features);
      return true;
    } catch {
      return false;
    }
  };
  const beyond = modules().filter((file) => !isValid(file, FLOOR));
  expect(modules()).toHaveLength(6);
  expect(beyond.map((file) => basename(file))).toEqual(["reader-simd_bg.wasm"]);
  expect(isValid(beyond[0], { ...FLOOR, simd: true })).toBe(true);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a search that fills its 256 MB grows the memory only a few dozen times, and then its worker is replaced", async ({ phone, page, context }) => {
    const text = wabt.readWasm(readFileSync(modules().find((file) => file.endsWith("unjam-worker-web_bg.wasm"))), FLOOR).toText({});
    const counting = text
      .replaceAll("memory.grow", "global.get $growths i32.const 1 i32.add global.set $growths memory.grow")
      .replace(/\)\s*$/, '(global $growths (export "growths") (mut i32) (i32.const 0)))');
    const body = Buffer.from(wabt.parseWat("counting", counting, FLOOR).toBinary({}).buffer);
    await context.route("**/unjam-worker-web_bg.wasm", (route) => route.fulfill({ body, contentType: "application/wasm" }));

    // The worker's end is put off until its memory has been measured.
    await page.addInitScript(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        window.endWorker = () => terminate.call(this);
      };
    });

    await phone.open(ENDLESS);
    await phone.press("Solve");
    await expect(phone.aside).toContainText("too large for the search", { timeout: 100_000 });
    const [bloated] = page.workers();
    const { growths, bytes } = await bloated.evaluate(async () => {
      const { growths, memory } = await (await import(new URL("unjam-worker-web.js", location.href))).default();
      return { growths: growths.value, bytes: memory.buffer.byteLength };
    });
    console.log(`memory grew ${growths} times, to ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(200e6);
    expect(bytes).toBeLessThan(256e6);
    expect(growths).toBeGreaterThan(0);
    expect(growths).toBeLessThanOrEqual(48);

    await page.waitForFunction(() => window.endWorker);
    await page.evaluate(() => window.endWorker());
    await expect.poll(() => page.workers().includes(bloated)).toBe(false);
    await phone.press("Home", "Puzzles", "New puzzle", "1", "Start level 1");
    await expect(phone.sentence).toHaveText("Drive the ★ car out");
    expect(page.workers()).toHaveLength(1);
  });
});

test("a wake lock that was refused or taken back is asked for at the next tap", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!window.event?.type.match(/click|pointer|touch/)) throw new DOMException("No recent tap", "NotAllowedError");
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await phone.searched();
  await phone.reload();
  expect(await held()).toBe(0);
  await phone.press("Next", "Next");
  expect(await held()).toBe(1);
  await page.evaluate(() => window.locks[0].release());
  await phone.press("Next");
  expect(await held()).toBe(1);
  await phone.press("Edit");
  expect(await held()).toBe(0);
});

test("the browser is asked to keep the storage, once there is something to lose", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests < 0;
  });
  await phone.open(STUCK_PARENT);
  expect(await page.evaluate(() => window.requests)).toBe(0);
  await phone.press("Solve", "Next");
  expect(await page.evaluate(() => window.requests)).toBe(1);
});

test.describe("the home screen", () => {
  const finish = async (phone) => {
    await phone.press("Solve");
    await expect(phone.page.locator(".home-screen:visible")).toHaveCount(0);
    await phone.drum("Next", 3);
    await expect(phone.sentence).toHaveText("It’s out!");
  };

  test("is explained once on an iPhone, at the finish", async ({ phone, page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await phone.open(THREE_MOVES);
    await finish(phone);
    await expect(page.getByText("Share, then Add to Home Screen")).toBeVisible();
    await expect(phone.button("Add to home screen")).toBeHidden();
    await phone.press("Back", "Next");
    await expect(page.locator(".home-screen:visible")).toHaveCount(0);
    await phone.reload();
    await expect(page.locator(".home-screen:visible")).toHaveCount(0);
  });

  test("is one button where the browser can install", async ({ phone, page }) => {
    await phone.open(THREE_MOVES);
    await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.isPrompted = true) })));
    await finish(phone);
    await phone.press("Add to home screen");
    expect(await page.evaluate(() => window.isPrompted)).toBe(true);
    await expect(page.locator(".home-screen:visible")).toHaveCount(0);
  });

  for (const [where, pretend] of [
    ["on the home screen", "navigator.standalone = true"],
    ["in WeChat on an iPhone", "navigator.standalone = false; delete Navigator.prototype.serviceWorker"],
  ]) {
    test(`is not offered ${where}`, async ({ phone, page }) => {
      await page.addInitScript(pretend);
      await phone.open(THREE_MOVES);
      await finish(phone);
      await expect(page.locator(".home-screen:visible")).toHaveCount(0);
    });
  }
});

test("a dialog keeps clear of the notch", async ({ phone, page }) => {
  await phone.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47 } });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await phone.open(STUCK_PARENT);
  for (const path of [["Solve", "37 left"], ["Close", "Home", "Puzzles"]]) {
    await phone.press(...path);
    expect((await page.locator("dialog[open]").boundingBox()).y).toBe(47);
  }
});

test("the cursor shows for the keyboard, and not for the mouse", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  const { x, y } = await phone.point([0, 0]);
  await page.mouse.click(x, y);
  await expect(page.locator('[data-cell="0,0"]')).toBeFocused();
  await expect(page.locator("#board .cursor")).toBeHidden();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#board .cursor")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(page.locator("#board .cursor")).toBeHidden();
});

test("a browser with none of the optional services still solves and shares", async ({ phone, page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(() => {
    for (const service of ["share", "clipboard", "wakeLock", "storage"]) delete Navigator.prototype[service];
    delete window.speechSynthesis;
  });
  await phone.open(THREE_MOVES);
  await phone.press("Solve", "Next");
  await phone.pressInList("Settings");
  await expect(phone.button("Read aloud")).toBeHidden();
  await phone.press("Close");
  await phone.pressInList("Share", "Send a link");
  await expect(page.locator("#copy-text")).toHaveValue(page.url());
  expect(errors).toEqual([]);
});
