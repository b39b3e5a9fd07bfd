// Every screen fits, has the controls that it should, and suits everyone.

import AxeBuilder from "@axe-core/playwright";
import { DARK, holdCamera } from "./support/film.js";
import { KLOTSKI, STUCK_PARENT } from "./support/phone.js";
import { expect, test } from "./support/test.js";

/** Visits each kind of screen, in any language. */
async function tour(phone, look) {
  const { page } = phone;
  const visit = async (name, ...commands) => {
    for (const it of commands) await phone.tap(page.locator(`[data-do="${it}"]:visible`).last());
    await page.locator("[data-do=cancel]").waitFor({ state: "hidden" });
    await look(name);
  };
  await phone.open();
  await visit("empty");
  await visit("drawing chosen", "sketch");
  await phone.tap(page.locator("[data-tool]").first());
  await visit("tool tapped");
  await visit("empty board's notice", "solve");
  await phone.swipe([0, 0], [0, 1]);
  await visit("just drawn");
  await phone.swipe([0, 0]);
  await visit("selected");
  await visit("colours", "colours");
  await phone.swipe([0, 0]);
  await visit("removed", "delete");
  await visit("restored", "accept");
  await visit("no target", "solve");
  await phone.swipe([0, 0]);
  await visit("target out of lane", "make-target", "solve");
  await visit("more", "more");
  await visit("paste", "paste");
  await visit("toys", "close", "toys");
  await visit("examples", "close", "more", "examples");
  await phone.open("....B./....B./AA..B./....C./....C./....C.");
  await visit("link");
  await visit("unsolvable", "solve");
  await phone.open(STUCK_PARENT);
  await visit("hint", "hint");
  await visit("second question", "next");
  await visit("running", "edit", "solve", "play");
  await visit("player", "pause", "edit", "solve");
  await phone.swipe([0, 1], [0, 0]);
  await visit("detour");
  await visit("place kept", "edit");
  await visit("started again", "accept", "next", "next", "edit", "solve", "next");
  await visit("two places", "edit");
  await visit("recent", "more", "recent");
  await visit("one deleted", "deleting", "delete-recent");
  await visit("counting cells", "close", "accept", "more", "count");
  await visit("steps", "steps");
  await visit("last step", "jump");
  await visit("solved", "next");
  await visit("set-up", "harder");
  await visit("box", "my-box");
  await visit("box changed", "cars", "common-box");
  await visit("box's colours", "vehicle");
  await visit("levels", "levels");
  await visit("cards", "new-cards");
  await visit("player's more", "close", "more");
  await visit("set-up again", "close");
  for (const puzzle of [KLOTSKI, "*.A/**B"]) {
    await phone.open(puzzle);
    await phone.swipe([0, 0]);
    await visit(`editor of ${puzzle}`);
    await visit(`player of ${puzzle}`, "solve");
    await visit(`set-up like ${puzzle}`, "more", "levels", "new-puzzle");
    await visit(`hint like ${puzzle}`, "next");
  }
  await phone.open("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  await visit("impossible tiles");
  await phone.tap(page.locator("#other-offer"));
  await visit("tiles");
  await visit("tiles' more", "more");
  await visit("stage", "close", "hint");
  await visit("push", "next", "next");
  await visit("row by row", "stop-hinting", "more", "by-rows", "next", "next", "next");
  await visit("stages", "steps");
  await visit("last push", "close", "steps", "jump");
  await visit("tiles in order", "next");
  await visit("keypad", "edit", "clear", "accept", "clear", "sketch");
  await visit("largest keypad", "side", "key");
}

async function cameraTour(phone, look) {
  const { page } = phone;
  const camera = await holdCamera(page);
  const press = (command) => phone.tap(page.locator(`[data-do="${command}"]:visible`).last());
  const lookAt = async (name, sign) => {
    await page.locator(sign).first().waitFor();
    await look(name);
  };
  await phone.open();
  await camera.set(DARK);
  await press("scan");
  await lookAt("scanning", "[data-do=torch]:visible");
  await camera.set({ filter: "hue-rotate(180deg)" });
  await lookAt("which car", "#page.checking");
  await phone.swipe([2, 0]);
  await camera.set({ filter: "none" });
  await lookAt("following", "#live-step:not(.faded)");
  await camera.play(2);
  await lookAt("wrong move", "#live-step:not(.faded)");
  await press("next");
  await lookAt("overruled", "#live-step:not(.faded)");
  await camera.set(DARK);
  await lookAt("advice", "#live-advice:not(:empty)");
  await press("leave-camera");
  await camera.set({ error: "NotAllowedError" });
  await press("follow");
  await lookAt("no permission", "#looks-different:visible");
  await press("looks-different");
  await look("looks different");
  await press("match-by-hand");
  await look("matching");
  await press("scan");
  await lookAt("photo instead", "#camera-reason:not(:empty)");
}

/** What overflows the window or its own box, or is too small to hit. */
function misfits(isTextLarge) {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#page");
  const found = [];
  for (const element of scope.querySelectorAll("button, p, #board, #panel")) {
    const box = element.getBoundingClientRect();
    if (!element.checkVisibility() || box.height === 0) continue;
    const around = element.parentElement.closest("#panel")?.getBoundingClientRect();
    const isOutside = (it) => box.top < it.top - 1 || box.bottom > it.bottom + 1;
    const scrolls = element.closest("#step-list, #thumbnails") || (scope.open && (innerHeight < 500 || isTextLarge));
    if (box.left < 0 || box.right > innerWidth) found.push(`beside the window: ${element.outerHTML}`);
    if (!scrolls && (isOutside({ top: 0, bottom: innerHeight }) || (around && isOutside(around)))) found.push(`cut off: ${element.outerHTML}`);
    if (element.matches("button") && Math.min(box.width + (innerWidth < 360 ? 6 : 0), box.height) < 43.9) found.push(`small: ${element.outerHTML}`);
    const spills = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 1;
    if (element.matches("button") && spills) found.push(`cramped: ${element.outerHTML}`);
    if (element.matches("#board") && box.height < (scope.matches(".following") ? 84 : 150)) found.push("the board is tiny");
  }
  return found;
}

const PHONES = [
  ...["en-GB", "zh-CN", "zh-TW"].flatMap((locale) => [[locale, 360, 520, 100], [locale, 360, 520, 150]]),
  ["en-GB", 320, 568, 100],
  ["en-GB", 320, 568, 150],
  ["zh-CN", 320, 568, 150],
  ["en-GB", 390, 844, 150],
  ["en-GB", 667, 331, 100],
  ["en-GB", 667, 331, 150],
  ["en-GB", 820, 1180, 100],
];

/** As WeChat on iOS does it. */
const setTextSize = (page, percent) =>
  page.addInitScript((percent) => addEventListener("DOMContentLoaded", () => (document.body.style.webkitTextSizeAdjust = `${percent}%`)), percent);

for (const [locale, width, height, textSize] of PHONES) {
  test.describe(`${width} by ${height} in ${locale}, with text at ${textSize}%`, () => {
    test.use({ locale, viewport: { width, height }, reducedMotion: "reduce" });

    for (const [screens, visitAll] of [["every screen", tour], ["the camera", cameraTour]]) {
      test(`${screens} fits`, async ({ phone, page }, testInfo) => {
        await setTextSize(page, textSize);
        await visitAll(phone, async (name) => {
          if (process.env.UNJAM_SCREENSHOTS) await page.screenshot({ path: testInfo.outputPath(`${Date.now()}.png`) });
          expect.soft(await page.evaluate(misfits, textSize > 100), name).toEqual([]);
        });
        expect((await page.locator("#ruler p").boundingBox()).height).toBe(textSize);
      });
    }
  });
}

for (const textSize of [100, 150]) {
  test.describe(`320 pixels of Chinese at ${textSize}%`, () => {
    test.use({ locale: "zh-CN", viewport: { width: 320, height: 568 } });

    test("the header holds a three-digit counter on one line", async ({ phone, page }) => {
      await setTextSize(page, textSize);
      await phone.open(KLOTSKI);
      await phone.tap(page.locator("[data-do=more]"));
      await phone.tap(page.locator("[data-do=count]").last());
      for (const command of ["solve", "steps", "jump"]) await phone.tap(page.locator(`[data-do=${command}]:visible`).last());
      await expect(phone.counter).toHaveText(/116.*116/);
      expect(await page.evaluate(misfits)).toEqual([]);
      const lines = (words) => words.map((word) => Math.round(word.offsetHeight / parseFloat(getComputedStyle(word).lineHeight)));
      expect(await page.locator("#header span:visible").evaluateAll(lines)).toEqual([1, 1]);
    });
  });
}

for (const colorScheme of ["light", "dark"]) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, reducedMotion: "reduce" });

    test("axe finds nothing", async ({ phone, page }) => {
      await tour(phone, async (name) => {
        const { violations } = await new AxeBuilder({ page }).options({ preload: false }).analyze();
        expect.soft(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), name).toEqual([]);
      });
    });
  });
}

test("each screen has just the controls of the design, and cells are large and clear of the edge", async ({ phone, page }) => {
  const controls = () => page.locator("button:visible").evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.innerText));
  await phone.open(STUCK_PARENT);
  const tray = ["Car, across", "Car, upright", "Truck, across", "Truck, upright", "Wall", "Exit"];
  expect(await controls()).toEqual(["Cars", "Scan", "More", ...tray, "Clear", "Turn", "Undo", "Hint", "Solve"]);
  const cell = await page.locator('[data-cell="0,0"]').boundingBox();
  expect(cell.width).toBeGreaterThanOrEqual(44);
  expect(cell.x).toBeGreaterThanOrEqual(24);
  await phone.press("Solve");
  expect(await controls()).toEqual(["Edit", "1 of 37", "More", "Back", "Play", "Follow", "Next"]);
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
