// Workers that die or stall, and requests that overlap.

import { ENDLESS, STUCK_PARENT, THREE_MOVES, rectsOf } from "./support/phone.js";
import { choose, pictureOf } from "./support/photos.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "block" });

/** What a faulty worker does with a request, in place of answering it. */
const FAULTS = {
  throws: "throw new Error('A fault of the test')",
  traps: "event.data.request = new Uint8Array([255])",
  closes: "event.stopImmediatePropagation(); close()",
  stalls: "for (;;);",
};

/** Resolves to a count of the workers that this script has started. The first `faulty` of them have the fault. */
async function spoil(context, script, fault, faulty = 1) {
  const workers = { started: 0 };
  await context.route(`**/${script}`, async (route) => {
    const response = await route.fetch();
    const listener = `addEventListener("message", (event) => { if (event.data.kind === "start") { ${FAULTS[fault]} } });`;
    await route.fulfill({ response, body: (workers.started++ < faulty ? listener : "") + (await response.text()) });
  });
  return workers;
}

/** The watchdog's timer ticks only when `window.tick` is called, so that no test waits for it or races it. */
function holdWatchdog(page) {
  return page.addInitScript(() => {
    const { setInterval: set, clearInterval: clear } = window;
    const held = new Map();
    window.setInterval = (tick, milliseconds) => {
      const id = set(milliseconds === 1000 ? () => {} : tick, milliseconds);
      if (milliseconds === 1000) held.set(id, tick);
      return id;
    };
    window.clearInterval = (id) => (held.delete(id), clear(id));
    window.tick = (times) => {
      for (let time = 0; time < times; time++) for (const tick of [...held.values()]) tick();
    };
  });
}

/** Ticks until a second worker has started, as it does once the first has been silent for too long. */
const waitForReplacement = (page, workers) =>
  expect.poll(async () => (await page.evaluate(() => window.tick(1)), workers.started), { intervals: [100] }).toBe(2);

for (const fault of Object.keys(FAULTS)) {
  test(`a solver that ${fault} is replaced, and the solution still comes`, async ({ phone, page, context }) => {
    await holdWatchdog(page);
    const workers = await spoil(context, "solver-worker.js", fault);
    await phone.open(STUCK_PARENT);
    await phone.press("Solve");
    await waitForReplacement(page, workers);
    await expect(phone.counter).toHaveText("37 left");
  });

  test(`a picture reader that ${fault} is replaced, and the picture is still read`, async ({ phone, page, context }) => {
    await holdWatchdog(page);
    const workers = await spoil(context, "photo-worker.js", fault);
    await choose(page, await pictureOf(phone));
    await waitForReplacement(page, workers);
    await phone.press("Use this layout");
    expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  });
}

test("a request that two solvers fail at is told of, and the next Solve starts another", async ({ phone, context }) => {
  await spoil(context, "solver-worker.js", "throws", Infinity);
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await expect(phone.aside).toContainText("The solver could not be loaded");
  await context.unrouteAll({ behavior: "wait" });
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
});

test("silence is not held against a worker while the page is hidden", async ({ phone, page, context }) => {
  await holdWatchdog(page);
  const workers = await spoil(context, "solver-worker.js", "closes");
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  const endedWhileHidden = await page.evaluate(() => {
    const { terminate } = Worker.prototype;
    let ended = 0;
    Worker.prototype.terminate = () => ended++;
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    window.tick(1000);
    delete document.hidden;
    Worker.prototype.terminate = terminate;
    return ended;
  });
  expect(endedWhileHidden).toBe(0);
  await waitForReplacement(page, workers);
  await expect(phone.counter).toHaveText("37 left");
});

test("a cancelled search does not hold up the next", async ({ phone, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      window.sent.push(message.kind);
      postMessage.call(this, message);
    };
  });
  await phone.open(ENDLESS);
  await phone.press("Solve", "Cancel");
  expect(await page.evaluate(() => window.sent)).toContain("cancel");
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await expect(phone.counter).toHaveText("37 left");
});

test("each of several calls of window.unjam.solve gets its answer, even from a second worker", async ({ phone, page, context }) => {
  const workers = await spoil(context, "api-worker.js", "throws");
  await phone.open();
  const solveAll = (texts) => Promise.all(texts.map(async (text) => (await window.unjam.solve(text)).moves));
  expect(await page.evaluate(solveAll, [STUCK_PARENT, THREE_MOVES, STUCK_PARENT])).toEqual([37, 3, 37]);
  expect(workers.started).toBe(2);
});

test("a long call of window.unjam.solve does not hold up a short one", async ({ phone, page }) => {
  await phone.open();
  const race = (texts) => Promise.race(texts.map((text) => window.unjam.solve(text)));
  expect(await page.evaluate(race, [ENDLESS, THREE_MOVES])).toMatchObject({ moves: 3 });
});

test("an argument that cannot be sent to a worker is invalid", async ({ phone, page }) => {
  await phone.open();
  const solveAll = async (text) => {
    const calls = [[() => {}], [text, { count: Symbol() }], [text, { count: null, unknown: () => {} }], [text, () => {}]];
    return (await Promise.all(calls.map((call) => window.unjam.solve(...call)))).map(({ status }) => status);
  };
  expect(await page.evaluate(solveAll, THREE_MOVES)).toEqual(["invalid", "invalid", "solved", "solved"]);
});
