// A game's sounds, against a stand-in for the audio of iOS.

import { THREE_MOVES } from "./support/phone.js";
import { expect, test } from "./support/test.js";

/**
 * This runs in the page. A context starts only inside a tap, and then plays every tone that it was given before.
 * One that has been in the background never plays again. `window.heard` counts the tones that could be heard.
 */
function audioOfIos() {
  let [isDrag, skipped] = [false, 0];
  addEventListener("touchstart", () => (isDrag = false), true);
  addEventListener("touchmove", () => (isDrag = true), true);
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  window.skipTime = (milliseconds) => (skipped += milliseconds);
  window.heard = 0;

  window.AudioContext = class extends AudioContext {
    #condition = "suspended";
    #started = Promise.withResolvers();

    constructor() {
      super();
      document.addEventListener("visibilitychange", () => document.hidden && (this.#condition = "dead"));
    }

    resume() {
      const isInTap = !isDrag && ["pointerup", "touchend", "click"].includes(window.event?.type);
      if (isInTap && this.#condition === "suspended") {
        this.#condition = "running";
        this.#started.resolve();
        window.hasStarted = true;
      }
      return this.#started.promise;
    }

    createOscillator() {
      const start = () => this.#started.promise.then(() => this.#condition === "running" && window.heard++);
      return Object.assign(super.createOscillator(), { start, stop() {} });
    }
  };
}

const expectHeard = (page, tones) => expect.poll(() => page.evaluate(() => window.heard)).toBe(tones);
/** Each of these makes one tone. */
const slideLeft = (phone) => phone.swipe([4, 1], [4, 0]);
const slideRight = (phone) => phone.swipe([4, 0], [4, 1]);

test.beforeEach(({ page }) => page.addInitScript(audioOfIos));

test("a tap anywhere starts the sound of a game, and the moves before it stay silent", async ({ phone, page }) => {
  await phone.openCard(THREE_MOVES);
  await slideLeft(phone);
  await slideRight(phone);
  await page.evaluate(() => window.skipTime(2000));
  await phone.tap(phone.sentence);
  await slideLeft(phone);
  await expectHeard(page, 1);
});

test("a tap on a button plays its own sound alone", async ({ phone, page }) => {
  await phone.openCard(THREE_MOVES);
  await slideLeft(phone);
  await page.evaluate(() => window.skipTime(2000));
  await phone.press("Undo");
  await expectHeard(page, 1);
});

test("a game that had to be searched for has sound from the tap that asked for it", async ({ phone, page }) => {
  await phone.open();
  await phone.press("Puzzles", "New puzzle", "1", "Start level 1");
  await expect(phone.sentence).toHaveText("Drive the ★ car out");
  expect(await page.evaluate(() => window.hasStarted)).toBe(true);
});

test("sound comes back after a switch of apps", async ({ phone, page }) => {
  await phone.openCard(THREE_MOVES);
  await phone.press("Hint");
  await expectHeard(page, 1);
  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
  await phone.tap(phone.sentence);
  await slideLeft(phone);
  await expectHeard(page, 2);
});
