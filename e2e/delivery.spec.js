// Loading, working offline and updating.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STUCK_PARENT } from "./support/phone.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/test.js";

const buildOf = (root) => readdirSync(root).find((name) => name.startsWith("app-"));
const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const loadedBuilds = (page) =>
  page.evaluate(() => [...new Set(performance.getEntries().flatMap((it) => it.name.match(/app-\w+/) ?? []))]);

/** Another release: this one with a changed style, stamped as the build does it. */
function nextBuild(root) {
  const build = buildOf(DIST);
  cpSync(DIST, root, { recursive: true });
  renameSync(join(root, build), join(root, "app"));
  writeFileSync(join(root, "index.html"), readFileSync(join(DIST, "index.html"), "utf8").replaceAll(build, "app"));
  cpSync("www/sw.js", join(root, "sw.js"));
  writeFileSync(join(root, "app/.DS_Store"), "");
  appendFileSync(join(root, "app/styles.css"), "body { z-index: 2; }");
  execFileSync("bash", ["scripts/lib/stamp-build"], { env: { ...process.env, TRUNK_STAGING_DIR: root } });
  return root;
}

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [locale, code] of [["fr-FR", "en"], ["zh-CN", "zh-Hans"], ["zh-HK", "zh-Hant"]]) {
    test.describe(() => {
      test.use({ locale });

      test(`the words for ${locale} and the styles come while the WebAssembly is still on its way`, async ({ phone, page, site }) => {
        const sent = (ending) => site.sent.map(({ name }) => name.split("/").pop()).filter((name) => name.endsWith(ending));
        const held = new Promise((resolve) => page.route("**/unjam-web_bg.wasm", resolve));
        await page.goto(site.url, { waitUntil: "commit" });
        await expect.poll(() => [...sent(".ftl"), ...sent(".css")]).toEqual([`${code}.ftl`, "styles.css"]);
        await (await held).continue();
        await phone.ready();
        expect(sent(".ftl")).toEqual([`${code}.ftl`]);
      });
    });
  }

  test("a language that was chosen is the only one fetched at the next visit", async ({ phone, page, site }) => {
    await phone.open();
    await phone.press("Settings", "繁體中文");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    site.sent.length = 0;
    await phone.reload();
    expect(site.sent.map(({ name }) => name.split("/").pop()).filter((name) => name.endsWith(".ftl"))).toEqual(["zh-Hant.ftl"]);
  });

  test("a text reader that cannot be fetched is told of, and tried again", async ({ phone, page, site }) => {
    site.missing.push("unjam-text-web.js", "unjam-text-web_bg.wasm");
    await phone.open();
    await phone.press("Puzzles", "Paste or open");
    await page.locator("#paste-text").fill("AB");
    await expect(page.locator("#paste-message")).toContainText("could not be loaded");
    site.missing.length = 0;
    await page.locator("#paste-text").fill(STUCK_PARENT);
    await phone.press("Use this layout", "Solve");
    await expect(phone.counter).toHaveText("37 left");
  });

  test("a solver that cannot be fetched is told of, and tried again", async ({ phone, site }) => {
    site.missing.push("unjam-worker-web_bg.wasm");
    await phone.open("867/254/301");
    await phone.press("Solve");
    await expect(phone.aside).toContainText("The solver could not be loaded");
    site.missing.length = 0;
    await phone.press("Solve");
    await expect(phone.counter).toHaveText(/ left$/);
  });

  test("the page says so if WebAssembly fails to load", async ({ page, site }) => {
    site.missing.push(".wasm");
    await page.goto(site.url);
    await expect(page.getByText("Unjam could not start")).toBeVisible();
    await expect(page.getByText("Unjam 无法启动")).toBeVisible();
    await expect(page.getByText("Unjam 無法啟動")).toBeVisible();
  });

  for (const feature of ["WebAssembly", "HTMLDialogElement"]) {
    test(`a browser with no ${feature} is told which would do`, async ({ page, site }) => {
      await page.addInitScript((name) => delete window[name], feature);
      await page.goto(site.url, { waitUntil: "networkidle" });
      await expect(page.getByRole("alert")).toHaveText(/^This browser cannot run Unjam. It needs iOS 15.5, Chrome 88/, { useInnerText: true });
      await expect(page.getByRole("button")).toHaveCount(0);
    });
  }

  test("the module is fetched once, with no preload for Safari to ignore", async ({ phone, page, site }) => {
    await phone.open();
    expect(site.sent.filter((file) => file.name.endsWith("unjam-web_bg.wasm"))).toHaveLength(1);
    await expect(page.locator("link[rel=preload]")).toHaveCount(0);
  });

  for (const [what, gone] of [["all its files", /./], ["its module", /wasm$/], ["its styles", /css$/]]) {
    test(`a cached page that has lost ${what} gives way to the new build, and keeps the link`, async ({ phone, page, site }, testInfo) => {
      site.root = nextBuild(testInfo.outputPath("next"));
      await page.route(site.url, (route) => route.fulfill({ path: join(DIST, "index.html") }));
      await page.route(`**/${buildOf(DIST)}/*`, (route) => {
        const name = route.request().url().split("/").pop();
        return gone.test(name) ? route.continue() : route.fulfill({ path: join(DIST, buildOf(DIST), name) });
      });
      await page.goto(`${site.url}#p=${STUCK_PARENT}`, { waitUntil: "commit" });
      await expect(page.locator("body")).toHaveCSS("z-index", "2");
      await phone.ready();
      await phone.press("Solve");
      await expect(phone.counter).toHaveText("37 left");
      expect(new URL(page.url()).search).toBe("");
    });
  }

  test("so does one that finds its picture reader gone, and it keeps the board", async ({ phone, page, site }, testInfo) => {
    await phone.open(STUCK_PARENT);
    const board = await phone.rects();
    site.root = nextBuild(testInfo.outputPath("next"));
    await phone.press("Scan");
    await expect(page.locator("body")).toHaveCSS("z-index", "2");
    await phone.ready();
    expect(await phone.rects()).toEqual(board);
  });

  test("if the fresh page is outdated too, it stops there", async ({ page, site }, testInfo) => {
    site.root = nextBuild(testInfo.outputPath("next"));
    let loads = 0;
    await page.route("**/*", (route) => {
      if (!route.request().isNavigationRequest()) return route.continue();
      loads++;
      return route.fulfill({ path: join(DIST, "index.html") });
    });
    await page.goto(site.url, { waitUntil: "commit" });
    await expect.poll(() => loads).toBe(2);
    await page.waitForTimeout(2000);
    await expect(page.getByText("Unjam could not start")).toBeVisible();
    expect(loads).toBe(2);
  });
});

test("after one visit it works with no network, and can be installed", async ({ phone, page, site }) => {
  await phone.open();
  await isKept(page);
  const { data, errors } = await phone.devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  await site.close();
  await page.goto("about:blank");
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
  for (const { src } of JSON.parse(data).icons) expect(await page.evaluate(async (src) => (await fetch(src)).ok, src)).toBe(true);
});

test("a cache that cannot be read gives way to the network", async ({ phone, page, context }) => {
  await phone.open(STUCK_PARENT);
  await isKept(page);
  await context.serviceWorkers()[0].evaluate(() => (caches.match = () => Promise.reject(new TypeError("Internal error"))));
  await phone.reload();
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
});

test("an update arrives whole, and never during a solution", async ({ phone, page, site }, testInfo) => {
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) await new Promise((next) => (installing.onstatechange = next));
      return installing.state;
    });
  await phone.open(STUCK_PARENT);
  await isKept(page);
  await phone.press("Solve", "Next");

  site.root = nextBuild(testInfo.outputPath("next"));
  site.missing.push("styles.css");
  expect(await update()).toBe("redundant");
  site.fallback = "index.html";
  expect(await update()).toBe("redundant");
  await phone.reload();
  expect(await loadedBuilds(page)).toEqual([buildOf(DIST)]);

  site.missing = [".DS_Store", "404.html"];
  await page.evaluate(() => (window.isSamePage = true));
  await expect.poll(() => update().catch(() => "activated")).toBe("activated");
  await phone.press("Next");
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  const oldFile = `${buildOf(DIST)}/styles.css`;
  expect(await page.evaluate(async (file) => (await fetch(file)).ok, oldFile)).toBe(true);

  await site.close();
  await phone.reload();
  expect(await loadedBuilds(page)).toEqual([buildOf(site.root)]);
  await expect(page.locator("body")).toHaveCSS("z-index", "2");
  await expect(phone.counter).toHaveText("35 left");
});
