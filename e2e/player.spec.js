// Following a solution, and straying from it.

import { ENDLESS, STUCK_PARENT, THREE_MOVES } from "./support/phone.js";
import { expect, test } from "./support/test.js";

const TOO_LONG = "BB...O/P..Q.O/PAAQ.O/P..Q../C..DDD/C.RRR.";

test("Back, the list of steps and the other count", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
  const first = await phone.sentence.textContent();
  await phone.press("Next");
  await expect(page.locator("#board .guide .arrow-edge")).toHaveCount(2);
  await phone.press("Back");
  await expect(phone.sentence).toHaveText(first);

  await phone.press("37 left");
  await phone.tap(page.locator("#step-list button").nth(29));
  await expect(phone.counter).toHaveText("8 left");
  await phone.drum("Back", 29);
  await phone.pressInList("Settings", "Fewest squares");
  await expect(phone.counter).toHaveText("83 squares left");
});

test("the browser's Back closes the list of steps first, and Solve then offers to continue", async ({ phone, page }) => {
  await phone.open(THREE_MOVES);
  await phone.press("Solve", "Next", "2 left");
  await page.goBack();
  await expect(page.locator("#steps")).toBeHidden();
  await expect(phone.counter).toBeVisible();
  await page.goBack();
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("3 left");
  await phone.press("Continue");
  await expect(phone.counter).toHaveText("2 left");
});

test("Hint spoils nothing until asked", async ({ phone, page }) => {
  await phone.open(THREE_MOVES);
  await phone.press("Hint");
  await expect(phone.sentence).toHaveText("What is in the ★ car’s way?");
  await phone.press("3 left");
  await expect(page.locator("#step-list")).toHaveText("Your move");
  await phone.press("Close");
  await expect(page.locator(".moving, .ghost")).toHaveCount(0);
  await phone.press("Hint", "Hint");
  await expect(page.locator(".moving, .ghost")).toHaveCount(1);
  await expect(page.locator(".link")).toHaveText(["1", "2"]);
  await phone.press("Hint");
  await expect(phone.sentence).toHaveText("Slide this car left 1 square");
});

test("no solution leads to the miscopied piece, and one tap mends it", async ({ phone, page }) => {
  await phone.open(TOO_LONG);
  await phone.press("Solve");
  await expect(phone.aside).toContainText("Is this truck really like this");
  await expect(page.locator(".faulty")).toHaveAttribute("data-piece", "D");
  await expect(page.locator(".suggestion .ghost")).toBeVisible();
  await phone.press("Another guess");
  await expect(page.locator(".faulty")).not.toHaveAttribute("data-piece", "D");
  await phone.press("Solve", "Redraw it");
  await expect(phone.counter).toHaveText("8 left");
});

test("a long search shows progress, can be cancelled, and stops at the budget", async ({ phone }) => {
  await phone.open(ENDLESS);
  const board = await phone.rects();
  await phone.press("Solve");
  await expect(phone.aside).toHaveText(/^Searching… [\d,]+ positions/);
  await phone.press("Cancel", "Solve");
  await expect(phone.aside).toContainText("too large for the search", { timeout: 100_000 });
  expect(await phone.rects()).toEqual(board);
});

test("steps are read aloud only when asked, and the screen stays awake", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.log = [];
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true, default: true }];
    speechSynthesis.speak = (utterance) => window.log.push(utterance.text);
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
    navigator.wakeLock.request = async () => window.log.push("awake") && { release: () => window.log.push("asleep") };
  });
  await phone.open(THREE_MOVES);
  await phone.press("Solve", "Next");
  await phone.pressInList("Settings", "Read aloud", "Close", "Next", "Edit");
  await expect.poll(() => page.evaluate(() => window.log)).toEqual(["awake", "Slide the truck at row 1, column 3, down 3 squares", "Slide the car at row 3, column 1, right and out!", "asleep"]);
  await phone.press("Solve");
  await phone.pressInList("Settings", "简体中文");
  await expect(phone.button("朗读步骤")).toBeHidden();
});

test("no step goes unspoken on a phone that needs a tap, cancels late and lists no voices", async ({ phone, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { heard: [], isTalking: false });
    let [isUnlocked, isCancelling] = [false, false];
    speechSynthesis.getVoices = () => [];
    Object.defineProperty(speechSynthesis, "speaking", { get: () => window.isTalking });
    speechSynthesis.cancel = () => {
      [isCancelling, window.isTalking] = [true, false];
      setTimeout(() => (isCancelling = false), 50);
    };
    speechSynthesis.speak = ({ text, lang }) => {
      isUnlocked ||= ["click", "pointerup"].includes(window.event?.type);
      if (isUnlocked && !isCancelling) window.heard.push(`${lang} ${text}`);
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await phone.open(THREE_MOVES);
  await phone.press("Solve");
  await phone.pressInList("Settings", "Read aloud", "Close");
  await phone.reload();
  await phone.pressInList("Auto", "Pause");
  expect(await heard()).toEqual(["en-US Slide the car at row 5, column 2, left 1 square"]);
  await page.evaluate(() => (window.isTalking = true));
  await phone.press("Next");
  await expect.poll(heard).toContain("en-US Slide the truck at row 1, column 3, down 3 squares");
});

test("window.unjam.solve gives the command's result", async ({ phone, page }) => {
  await page.goto(phone.url);
  const solve = (...call) => page.evaluate((call) => window.unjam.solve(...call), call);
  expect(await solve("..B.../..B.../AAB.../....../....../......")).toEqual({
    status: "solved",
    moves: 2,
    cells: 7,
    states: expect.any(Number),
    steps: [{ piece: "B", from: [0, 2], path: "DDD" }, { piece: "A", from: [2, 0], path: "RRRR" }],
  });
  expect(await solve(STUCK_PARENT, { count: "cells" })).toMatchObject({ cells: 83 });
  expect(await solve(THREE_MOVES, { exit: "left", toy: "cars" })).toMatchObject({ moves: 0, steps: [] });
  expect(await solve("* A\n**B")).toMatchObject({ moves: 17 });
  expect(await solve("AB/*.")).toMatchObject({ status: "unsolvable", message: expect.any(String), suspects: [] });
  const { suspects } = await solve(TOO_LONG);
  expect(suspects[0]).toEqual({ piece: "D", rect: [4, 4, 1, 2], moves: 8 });
  expect((await solve("....../....../AA..x./....../....../......")).suspects).toContainEqual({ piece: "x", rect: null, moves: 1 });
  for (const call of [[""], [7], [null], [".".repeat(70_000)], [STUCK_PARENT, { count: "steps" }]]) {
    expect(await solve(...call)).toEqual({ status: "invalid", message: expect.any(String) });
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("window.unjam.solve waits for the page to start", async ({ phone, page }) => {
    const held = new Promise((resolve) => page.route("**/unjam-web_bg.wasm", resolve));
    await page.goto(phone.url, { waitUntil: "domcontentloaded" });
    await page.evaluate((text) => void (window.early = [text, text].map((it) => window.unjam.solve(it))), THREE_MOVES);
    await expect(page.locator("body")).toHaveAttribute("data-state", "loading");
    await (await held).continue();
    expect(await page.evaluate(() => Promise.all(window.early))).toMatchObject([{ moves: 3 }, { moves: 3 }]);
  });

  test("window.unjam.solve rejects without its module, and tries again", async ({ phone, page, site }) => {
    const solve = () => page.evaluate((text) => window.unjam.solve(text).catch(() => "rejected"), THREE_MOVES);
    site.missing.push("unjam-api-web.js");
    await phone.open();
    expect(await solve()).toBe("rejected");
    site.missing.length = 0;
    expect(await solve()).toMatchObject({ moves: 3 });
  });
});

test("the finish charts why no way is shorter", async ({ phone, page }) => {
  await phone.open(THREE_MOVES);
  await phone.press("Solve", "Next", "Next", "Next", "3 moves, the fewest possible");
  await expect(page.locator("#bars .bar")).toHaveCount(4);
  await expect(page.locator("#bars .bar").first()).toHaveAttribute("data-positions", "1");
});
