// Takes a screenshot at each frame of the tests' film while the page follows it. Run through scripts/screenshots.

import { chromium } from "@playwright/test";
import { holdCamera } from "./support/film.js";
import { launchOptions } from "./support/machine.js";
import { PHONE, Phone } from "./support/phone.js";
import { serve } from "./support/server.js";

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await (await browser.newContext({ ...PHONE, deviceScaleFactor: 1, locale: "en-GB" })).newPage();
const [phone, camera] = [await Phone.hold(page, site.url), await holdCamera(page)];
await phone.open();
await phone.press("Scan");
await page.locator("#live-step:not(.faded)").waitFor();

const { events, jpegs, fps } = camera.film;
await camera.set({ frame: events[0].end - fps, event: { rest: jpegs.length - 2, end: jpegs.length } });
const start = Date.now();
for (let frame = 0; frame < jpegs.length - events[0].end + 2 * fps; frame++) {
  await page.waitForTimeout(Math.max(0, start + (1000 * frame) / fps - Date.now()));
  await page.screenshot({ path: `${process.argv[2]}/${String(frame).padStart(3, "0")}.png` });
}
await browser.close();
await site.close();
