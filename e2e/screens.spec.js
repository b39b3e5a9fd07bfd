// Every screen fits, has the controls that it should, and suits everyone.

import { violations } from "./support/axe.js";
import { KLOTSKI, STUCK_PARENT } from "./support/phone.js";
import { expect, test } from "./support/test.js";
import { TOURS } from "./support/tours.js";

/** What overflows the window or its own box, or is too small or too hidden to hit. */
function misfits(isTextLarge) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const found = [];
  for (const element of scope.querySelectorAll("button, p, #board, #panel")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || box.height === 0) continue;
    const around = element.parentElement.closest("#panel")?.getBoundingClientRect();
    const isOutside = (it) => box.top < it.top - 1 || box.bottom > it.bottom + 1;
    const scrolls = element.closest(".steps, #puzzle-list, #numbers, #bays") || (scope.open && (innerHeight < 500 || isTextLarge));
    if (box.left < 0 || box.right > innerWidth) found.push(`beside the window: ${element.outerHTML.slice(0, 120)}`);
    if (!scrolls && (isOutside({ top: 0, bottom: innerHeight }) || (around && isOutside(around)))) found.push(`cut off: ${element.outerHTML.slice(0, 120)}`);
    if (element.matches("button") && Math.min(box.width + (innerWidth < 360 ? 6 : 0), box.height) < 43.9) found.push(`small: ${element.outerHTML.slice(0, 120)}`);
    const isCovered = !element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2));
    if (!scrolls && element.matches("button:enabled") && isCovered) found.push(`covered: ${element.outerHTML.slice(0, 120)}`);
    const spills = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    if (element.matches("button") && spills) found.push(`cramped: ${element.outerHTML.slice(0, 120)}`);
    if (element.matches("#board") && box.height < (scope.matches(".following") ? 84 : 150)) found.push("the board is tiny");
  }
  return found;
}

/** The size in pixels of each label and sentence, by its place in the page. It is 0 for one that does not show. */
function letterSizes() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const hasWords = (element) => [...element.childNodes].some((it) => it.nodeType === Node.TEXT_NODE && it.data.trim());
  const labels = [...scope.querySelectorAll(":not(svg *, .unseen, .unseen *, #side-steps *)")].filter(hasWords);
  const sizeOf = (label) => (label.checkVisibility() && label.offsetWidth > 1 ? parseFloat(getComputedStyle(label).fontSize) : 0);
  return labels.map((label) => [label.textContent, sizeOf(label)]);
}

const USUAL = [360, 520, 100];
const LARGE_TEXT = [360, 520, 150];
/** Width, height and text size. Each list ends with the usual phone, on which the walk goes on. */
const SIZES = {
  "en-GB": [LARGE_TEXT, [390, 844, 150], [320, 568, 150], [320, 568, 100], [667, 331, 100], [1280, 800, 100], USUAL],
  "zh-CN": [LARGE_TEXT, USUAL],
  "zh-TW": [LARGE_TEXT, USUAL],
};

/** As WeChat on iOS does it. */
const setTextSize = (page, percent) =>
  page.addInitScript((percent) => addEventListener("DOMContentLoaded", () => (document.body.style.webkitTextSizeAdjust = `${percent}%`)), percent);

/** Gives the open page another size, and lets it answer. */
async function resize({ page, devtools }, locale, [width, height, textSize]) {
  // Half of these phones get their large text from WeChat, and half from the browser's own setting.
  const [weChat, browser] = locale === "zh-TW" || width !== 360 ? [100, textSize] : [textSize, 100];
  await Promise.all([devtools.send("Page.setFontSizes", { fontSizes: { standard: 0.16 * browser } }), page.setViewportSize({ width, height })]);
  const settle = async ([weChat, browser, wanted]) => {
    document.body.style.webkitTextSizeAdjust = `${weChat}%`;
    // Chromium keeps a style that it has worked out until one of its declarations changes.
    for (const letter of document.querySelector("#ruler").children) letter.style.setProperty("--setting", browser);
    const size = () => [innerWidth, innerHeight, 100 * document.documentElement.style.getPropertyValue("--zoom")];
    // The page hears of a change during a frame, and a task posted from there runs after it.
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
    let frames = 0;
    do await frame();
    while (`${size()}` !== `${wanted}` && ++frames < 300);
    return size();
  };
  expect(await page.evaluate(settle, [weChat, browser, [width, height, textSize]])).toEqual([width, height, textSize]);
}

for (const [locale, sizes] of Object.entries(SIZES)) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce", serviceWorkers: "block" });

    for (const [screens, visitAll] of Object.entries(TOURS)) {
      const hasAxe = locale === "en-GB" && screens !== "the camera";

      test(`${screens} fits every size${hasAxe ? ", and axe finds nothing in either theme" : ""}`, async ({ phone, page }, testInfo) => {
        await visitAll(phone, async (name) => {
          const letters = new Map();
          for (const size of sizes) {
            const [width, height, textSize] = size;
            const title = `${name}, ${width} by ${height}, text at ${textSize}%`;
            await resize(phone, locale, size);
            if (process.env.UNJAM_SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath(`${title.replace(/\W+/g, "-")}.png`) });
            expect.soft(await page.evaluate(misfits, textSize > 100), title).toEqual([]);
            if (size === LARGE_TEXT || size === USUAL) letters.set(size, await page.evaluate(letterSizes));
          }
          const large = new Map(letters.get(LARGE_TEXT));
          const shrunk = [...new Map(letters.get(USUAL))].filter(([words, size]) => large.get(words) < size - 0.01);
          expect.soft(shrunk, `${name}: what is smaller when text is larger`).toEqual([]);
          for (const colorScheme of hasAxe ? ["dark", "light"] : []) {
            await page.emulateMedia({ colorScheme });
            expect.soft(await violations(page), `${name}, ${colorScheme}`).toEqual([]);
          }
        });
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
      await phone.command("solve", "steps", "settings", "count");
      await expect(phone.counter).toHaveText(/116/);
      expect(await page.evaluate(misfits)).toEqual([]);
    });
  });
}

test("each screen has just the controls of the design, and cells are large and clear of the edge", async ({ phone, page }) => {
  const controls = () => page.locator("button:visible").evaluateAll((all) => all.map((it) => it.ariaLabel ?? (it.querySelector("span") ?? it).innerText));
  await phone.open();
  expect(await controls()).toEqual(["Cars", "Klotski", "Number tiles", "Other toys", "Puzzles", "Settings", "Draw", "Scan", "Play"]);
  await phone.open(STUCK_PARENT);
  await phone.button("Solve").waitFor();
  const tray = await page.locator("#tray button:visible").evaluateAll((all) => all.map((it) => it.ariaLabel));
  expect(await controls()).toEqual(["Home", "Number this card", "Scan", "More", ...tray, "Undo", "Hint", "Solve"]);
  const cell = await page.locator('[data-cell="0,0"]').boundingBox();
  expect(cell.width).toBeGreaterThanOrEqual(44);
  expect(cell.x).toBeGreaterThanOrEqual(24);
  await phone.press("Solve");
  await phone.searched();
  expect(await controls()).toEqual(["Home", "Edit", "37 left", "Hints", "Steps", "Back", "Follow", "Next"]);
});

test("Next animates, unless the user asks for less motion", async ({ phone, page }) => {
  const animationsOnNext = () =>
    page.evaluate(() => {
      document.querySelector("#next").click();
      return document.getAnimations().filter((it) => it.effect.getKeyframes().some((frame) => frame.transform)).length;
    });
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await phone.searched();
  expect(await animationsOnNext()).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOnNext()).toBe(0);
});
