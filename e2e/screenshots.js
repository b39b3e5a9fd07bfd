// Takes four screens, and sets them side by side for the README. Run through scripts/screenshots.

import { chromium } from "@playwright/test";
import { launchOptions } from "./support/machine.js";
import { KLOTSKI, MAS_PUZZLE, PHONE, Phone, STUCK_PARENT } from "./support/phone.js";
import { serve } from "./support/server.js";

const viewport = { width: 360, height: 640 };
const site = await serve();
const browser = await chromium.launch(launchOptions);

async function screen(locale, puzzle, more, ...commands) {
  const page = await browser.newPage({ ...PHONE, viewport, locale, reducedMotion: "reduce" });
  const phone = await Phone.hold(page, site.url);
  await phone.open(puzzle, more);
  await phone.command(...commands);
  await phone.searched();
  await page.waitForTimeout(500);
  return `<img width="${viewport.width}" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;
}

const screens = [
  await screen("en-GB", "", ""),
  await screen("en-GB", STUCK_PARENT, "&colours=bhkjcgaeid&letters=no", "solve"),
  await screen("zh-CN", KLOTSKI, "&names=b0cdae0000", "solve"),
  await screen("en-GB", MAS_PUZZLE, "", "solve"),
];
const page = await browser.newPage({ viewport: { width: 1600, height: 700 }, deviceScaleFactor: 1.25 });
await page.setContent(`<style>img { border: 1px solid #ccc; border-radius: 20px }</style><div style="display: inline-flex; gap: 16px">${screens.join("")}</div>`);
await page.locator("div").screenshot({ path: process.argv[2], omitBackground: true });
await browser.close();
await site.close();
