// Every screen fits, has the controls that it should, and suits everyone.

import AxeBuilder from "@axe-core/playwright";
import { KLOTSKI, STUCK_PARENT } from "./support/phone.js";
import { expect, test } from "./support/test.js";
import { TOURS, cameraTour } from "./support/tours.js";

/** What overflows the window or its own box, or is too small to hit. */
function misfits(isTextLarge) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const found = [];
  for (const element of scope.querySelectorAll("button, p, #board, #panel")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || box.height === 0) continue;
    const around = element.parentElement.closest("#panel")?.getBoundingClientRect();
    const isOutside = (it) => box.top < it.top - 1 || box.bottom > it.bottom + 1;
    const scrolls = element.closest(".steps, #puzzle-list") || (scope.open && (innerHeight < 500 || isTextLarge));
    if (box.left < 0 || box.right > innerWidth) found.push(`beside the window: ${element.outerHTML.slice(0, 120)}`);
    if (!scrolls && (isOutside({ top: 0, bottom: innerHeight }) || (around && isOutside(around)))) found.push(`cut off: ${element.outerHTML.slice(0, 120)}`);
    if (element.matches("button") && Math.min(box.width + (innerWidth < 360 ? 6 : 0), box.height) < 43.9) found.push(`small: ${element.outerHTML.slice(0, 120)}`);
    const spills = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    if (element.matches("button") && spills) found.push(`cramped: ${element.outerHTML.slice(0, 120)}`);
    if (element.matches("#board") && box.height < (scope.matches(".following") ? 84 : 150)) found.push("the board is tiny");
  }
  return found;
}

const PHONES = [
  ...["en-GB", "zh-CN", "zh-TW"].flatMap((locale) => [[locale, 360, 520, 100], [locale, 360, 520, 150]]),
  ["en-GB", 320, 568, 100],
  ["en-GB", 320, 568, 150],
  ["en-GB", 390, 844, 150],
  ["en-GB", 667, 331, 100],
  ["en-GB", 1280, 800, 100],
];

/** As WeChat on iOS does it. */
const setTextSize = (page, percent) =>
  page.addInitScript((percent) => addEventListener("DOMContentLoaded", () => (document.body.style.webkitTextSizeAdjust = `${percent}%`)), percent);

for (const [locale, width, height, textSize] of PHONES) {
  test.describe(`${width} by ${height} in ${locale}, with text at ${textSize}%`, () => {
    test.use({ locale, viewport: { width, height }, reducedMotion: "reduce" });

    for (const [screens, visitAll] of Object.entries({ ...TOURS, "the camera": cameraTour })) {
      test(`${screens} fits`, async ({ phone, page }, testInfo) => {
        // Half of these phones get their large text from WeChat, and half from the browser's own setting.
        if (locale === "zh-TW" || width !== 360) await phone.devtools.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * textSize } });
        else await setTextSize(page, textSize);
        await visitAll(phone, async (name) => {
          if (process.env.UNJAM_SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath(`${Date.now()}.png`) });
          expect.soft(await page.evaluate(misfits, textSize > 100), name).toEqual([]);
        });
        await expect(page.locator("html")).toHaveCSS("--zoom", `${textSize / 100}`);
      });
    }
  });
}

for (const textSize of [100, 150]) {
  test.describe(`320 pixels of Chinese at ${textSize}%`, () => {
    test.use({ locale: "zh-CN", viewport: { width: 320, height: 568 } });

    test("the header holds a three-digit counter", async ({ phone, page }) => {
      await setTextSize(page, textSize);
      await phone.open(KLOTSKI);
      await phone.command("solve", "settings", "count", "steps", "jump");
      await expect(phone.counter).toHaveText(/116.*116/);
      expect(await page.evaluate(misfits)).toEqual([]);
    });
  });
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    for (const [screens, visitAll] of Object.entries(TOURS)) {
      test(`axe finds nothing in ${screens}`, async ({ phone, page }) => {
        await visitAll(phone, async (name) => {
          const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
          expect.soft(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), name).toEqual([]);
        });
      });
    }
  });
}

test("each screen has just the controls of the design, and cells are large and clear of the edge", async ({ phone, page }) => {
  const controls = () => page.locator("button:visible").evaluateAll((all) => all.map((it) => it.ariaLabel ?? (it.querySelector("span") ?? it).innerText));
  await phone.open();
  expect(await controls()).toEqual(["Cars", "Klotski", "Number tiles", "Blocks", "Card swap", "Puzzles", "Settings", "Draw", "Scan", "Play"]);
  await phone.open(STUCK_PARENT);
  await phone.button("Solve").waitFor();
  const tray = ["Car, across", "Car, upright", "Truck, across", "Truck, upright", "Colour"];
  expect(await controls()).toEqual(["Home", "Scan", "Board", "Share", ...tray, "Clear", "Turn", "Undo", "Hint", "Solve"]);
  const cell = await page.locator('[data-cell="0,0"]').boundingBox();
  expect(cell.width).toBeGreaterThanOrEqual(44);
  expect(cell.x).toBeGreaterThanOrEqual(24);
  await phone.press("Solve");
  expect(await controls()).toEqual(["Home", "Edit", "1 of 37", "Share", "Settings", "Back", "Auto", "Follow", "My toy looks different", "Next"]);
});

test("Next animates, unless the user asks for less motion", async ({ phone, page }) => {
  const animationsOnNext = () =>
    page.evaluate(() => {
      document.querySelector("#next").click();
      return document.getAnimations().filter((it) => it.effect.getKeyframes().some((frame) => frame.transform)).length;
    });
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  expect(await animationsOnNext()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOnNext()).toBe(0);
});
