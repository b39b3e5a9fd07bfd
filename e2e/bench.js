// The benchmarks behind docs/performance.md. Run through scripts/bench, optionally naming sections.

import { chromium } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { watchFilm } from "./bench-camera.js";
import { openFilm } from "./support/film.js";
import { SHARED, hasShared, launchOptions } from "./support/machine.js";
import { KLOTSKI, PHONE, Phone } from "./support/phone.js";
import { enlarged } from "./support/photos.js";
import { serve } from "./support/server.js";

const rowsOf = (table) => table.trim().split("\n").map((row) => row.split("\t"));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const round = (number) => Number(number.toPrecision(3));
const BOARDS = Object.fromEntries(rowsOf(readFileSync("crates/core/benches/boards.tsv", "utf8")));

/** Nobody taps sooner than this after a page appears. */
const MOMENT = 500;
/** Nobody types fifteen tiles faster. */
const TYPING = 8000;

const site = await serve();
const browser = await chromium.launch(launchOptions);

async function withPhone(slowdown, use) {
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
  const phone = await Phone.hold(await context.newPage(), site.url);
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const result = await use(phone, phone.page);
  await context.close();
  return result;
}

/**
 * This runs in a worker, which Chromium cannot slow. Each answer is held back until it has taken so many times as long,
 * and the search's clock runs that much faster, so that a deadline leaves it only a slow phone's share of work.
 */
function slowAnswers(slowdown) {
  const [post, askedAt] = [self.postMessage.bind(self), new Map()];
  Date.now = () => slowdown * performance.now();
  addEventListener("message", ({ data }) => askedAt.set(data.id, performance.now()));
  self.postMessage = (message) => {
    if (message.kind !== "answer") return post(message);
    setTimeout(() => post(message), (slowdown - 1) * (performance.now() - askedAt.get(message.id)));
  };
}

function slowSolver(page, slowdown) {
  return page.context().route("**/solver-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${slowAnswers})(${slowdown});${await response.text()}` });
  });
}

async function repeat(times, measure) {
  const results = [];
  while (results.length < times) results.push(await measure());
  return results;
}

/** Milliseconds for one call, averaged over enough calls to outlast the clock's coarseness. */
function timeSolve(page, text, least) {
  const run = async ([text, least]) => {
    const start = performance.now();
    let calls = 0;
    do {
      await window.unjam.solve(text);
      calls++;
    } while (performance.now() - start < least);
    return (performance.now() - start) / calls;
  };
  return page.evaluate(run, [text, least]);
}

/** Milliseconds from the finger's lifting to the first painted frame in which `selector` shows. */
async function timeTap(phone, button, selector) {
  await phone.page.evaluate((selector) => {
    window.answered = new Promise((resolve) => {
      const watch = (start) =>
        requestAnimationFrame(() => {
          if (document.querySelector(selector).checkVisibility()) setTimeout(() => resolve(performance.now() - start));
          else watch(start);
        });
      addEventListener("pointerup", (event) => watch(event.timeStamp), { once: true, capture: true });
    });
  }, selector);
  await phone.drum(button, 1);
  return phone.page.evaluate(() => window.answered);
}

/** Milliseconds from choosing a picture to its layout. The reader loads while the user aims. */
async function timeReading(phone, buffer) {
  const { page } = phone;
  // Bytes would reach the page as text, at a cost in time and memory that a user does not pay.
  const file = "target/bench-picture";
  writeFileSync(file, buffer);
  await phone.open();
  await phone.press("Scan");
  await page.waitForTimeout(3 * MOMENT);
  await page.evaluate(() => addEventListener("change", (event) => (window.start = event.timeStamp), true));
  await page.locator("#photo-file").setInputFiles(file);
  const shown = () => document.querySelector("#photo-board .piece") && performance.now() - window.start;
  return (await page.waitForFunction(shown)).jsonValue();
}

function solveNatively(grids) {
  const start = performance.now();
  const { stdout } = spawnSync("target/release/unjam", ["solve", "--each-line", "--quiet"], { input: grids.join("\n"), encoding: "utf8" });
  return { ms: performance.now() - start, slides: Number(stdout) };
}

/** The same on every run. About half have no solution. */
function shuffledTiles(side, count) {
  const rank = (board, tile) => createHash("sha256").update(`${board} ${tile}`).digest().readUInt32BE();
  const shuffled = (_, board) => [...Array(side * side).keys()].sort((a, b) => rank(board, a) - rank(board, b)).join(" ");
  return Array.from({ length: count }, shuffled);
}

const SECTIONS = {
  /** UNJAM_FILM names a film of cars or Klotski, without its extension. */
  async camera() {
    const watch = (hasSimd) => withPhone(4, (phone) => watchFilm(phone, openFilm(process.env.UNJAM_FILM), 4, hasSimd));
    return { "with SIMD": await watch(true), without: await watch(false) };
  },

  async search() {
    const table = {};
    for (const [name, text] of Object.entries(BOARDS)) {
      const natively = () =>
        rowsOf(execFileSync("cargo", ["bench", "-q", "-p", "unjam-core", "--bench", "solve", "--", name], { encoding: "utf8" }))[1];
      // The two take turns and each keeps its best, since a shared machine's speed drifts.
      const rounds = await withPhone(1, async (phone, page) => {
        await phone.open();
        return repeat(/9x9-[bc]/.test(name) ? 2 : 7, async () => [natively(), await timeSolve(page, text, 300)]);
      });
      const [, positions, , bytes] = rounds[0][0];
      const [ms, inPage] = [rounds.map((it) => it[0][2]), rounds.map((it) => it[1])].map((times) => Math.min(...times));
      table[name] = {
        positions: Number(positions),
        "native ms": round(ms),
        "ns each": round((ms * 1e6) / positions),
        "bytes each": round(bytes / positions),
        "page ms": round(inPage),
        ratio: round(inPage / ms),
      };
    }
    return table;
  },

  async sample() {
    if (!hasShared) return { skipped: "../shared is absent" };
    const lines = readFileSync(`${SHARED}/puzzles/fogleman.txt`, "utf8").trim().split("\n");
    const input = lines.filter((_, index) => index % 3 === 0).join("\n");
    const times = await repeat(9, () => {
      const start = performance.now();
      execFileSync("target/release/unjam", ["solve", "--each-line", "--json"], { input, maxBuffer: 1e8 });
      return performance.now() - start;
    });
    return { "every third line of fogleman.txt, whole process, ms": round(median(times)) };
  },

  async "first-step"() {
    if (!hasShared) return { skipped: "../shared is absent" };
    const cars = rowsOf(readFileSync(`${SHARED}/puzzles/cars.tsv`, "utf8")).filter((row) => row[3] > 0);
    const times = [];
    for (const [name, grid, exit] of cars) {
      // A new page each time, so that it is the first Solve.
      const measure = async (phone) => {
        await slowSolver(phone.page, 4);
        await phone.open(grid, `&exit=${exit}`);
        await phone.page.waitForTimeout(MOMENT);
        return timeTap(phone, "Solve", "#next");
      };
      times.push([median(await repeat(3, () => withPhone(4, measure))), name]);
    }
    const [slowest, name] = times.toSorted((a, b) => b[0] - a[0])[0];
    return { "4x slower, median ms": round(median(times.map(([ms]) => ms))), [`slowest ms (${name})`]: round(slowest) };
  },

  async "many-boards"() {
    const copyBoard = (copies) => {
      const [, record] = Object.entries(localStorage).find(([key]) => key.startsWith("unjam.board."));
      for (let id = 1; id <= copies; id++) localStorage[`unjam.board.${id.toString(16)}`] = record;
    };
    const measure = (boards) => async (phone, page) => {
      await phone.open(BOARDS["second-example"]);
      await phone.press("Solve", "Next");
      await page.evaluate(copyBoard, boards - 1);
      const start = performance.now();
      await phone.reload();
      const reload = performance.now() - start;
      await page.waitForTimeout(4 * MOMENT);
      return { "Next, median ms": round(median(await repeat(9, () => timeTap(phone, "Next", "#next")))), "reload, ms": round(reload) };
    };
    return { "10 boards, 4x slower": await withPhone(4, measure(10)), "10,000 boards": await withPhone(4, measure(10_000)) };
  },

  async "slow-phone"() {
    // The search is in a worker, so it runs at full speed and is multiplied. The first call loads that worker.
    const exhaust = async (phone, page) => {
      await phone.open();
      await timeSolve(page, BOARDS["second-example"], 0);
      return 4 * (await timeSolve(page, BOARDS["large-cluster, walled in"], 0));
    };
    const cancels = await withPhone(4, async (phone, page) => {
      await phone.open(BOARDS["9x9-b"]);
      let wait = 0;
      return repeat(6, async () => {
        await phone.press("Solve");
        await page.waitForTimeout((wait += 300));
        return timeTap(phone, "Cancel", "#solve");
      });
    });
    const pause = await withPhone(4, async (phone, page) => {
      await phone.open(BOARDS["9x9-b"]);
      await phone.press("Solve");
      return page.evaluate(async () => {
        let [longest, last] = [0, performance.now()];
        while (!document.querySelector("#next").checkVisibility()) {
          await new Promise(requestAnimationFrame);
          [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        }
        return longest;
      });
    });
    return {
      "4x slower, exhaust a large cluster, ms": round(median(await repeat(3, () => withPhone(1, exhaust)))),
      "4x slower, slowest Cancel on 9x9-b, ms": round(Math.max(...cancels)),
      "4x slower, longest gap between frames on 9x9-b, ms": round(pause),
    };
  },

  async mend() {
    if (!hasShared) return { skipped: "../shared is absent" };
    // Each classic card with a wall in the exit, and a Klotski with too many generals across.
    const cards = rowsOf(readFileSync(`${SHARED}/puzzles/cars.tsv`, "utf8")).filter(([name]) => name.startsWith("card"));
    const walled = cards.map(([, grid]) => grid).filter((grid) => grid[19] === ".").map((grid) => `${grid.slice(0, 19)}x${grid.slice(20)}`);
    const times = [];
    for (const grid of [...walled, "BAAC/BAAC/DDEE/FFGG/.HH."]) {
      const measure = async (phone) => {
        await slowSolver(phone.page, 4);
        await phone.open(grid);
        await phone.page.waitForTimeout(MOMENT);
        return timeTap(phone, "Solve", "#offer");
      };
      times.push(await withPhone(4, measure));
    }
    const klotski = times.pop();
    return { "4x slower, median ms": round(median(times)), "slowest ms": round(Math.max(...times)), "Klotski ms": round(klotski) };
  },

  async "new-puzzle"() {
    const table = {};
    for (const [toy, board] of [["cars", BOARDS["second-example"]], ["klotski", KLOTSKI], ["swap", "*.A/**B"]]) {
      for (const level of toy === "cars" ? "12345" : "5") {
        const measure = async (phone) => {
          await slowSolver(phone.page, 4);
          await phone.open(board);
          await phone.press("Home", "Puzzles", "New puzzle", level);
          return timeTap(phone, `Start level ${level}`, "#score");
        };
        const times = await repeat(7, () => withPhone(4, measure));
        const start = performance.now();
        execFileSync("target/release/unjam", ["new", "--toy", toy, "--level", level, "--number", "8"]);
        const natively = round(performance.now() - start);
        table[`${toy} ${level}`] = { "4x slower, median ms": round(median(times)), "slowest ms": round(Math.max(...times)), "8 natively, ms": natively };
      }
    }
    return table;
  },

  async tiles() {
    if (!hasShared) return { skipped: "../shared is absent" };
    const korf = rowsOf(readFileSync(`${SHARED}/puzzles/tiles.tsv`, "utf8")).filter(([name]) => name.startsWith("korf")).map(([, grid]) => grid);
    // The browser cannot slow a worker, so the page runs at full speed and gets a quarter of each time.
    const inPage = [];
    for (const grid of korf.slice(0, 30)) {
      const measure = async (phone) => {
        await phone.open(grid);
        await phone.page.waitForTimeout(TYPING / 4);
        const ms = 4 * (await timeTap(phone, "Solve", "#next"));
        return /not proven/i.test(await phone.aside.textContent()) ? Infinity : ms;
      };
      inPage.push(await withPhone(1, measure));
    }
    const table = {
      "Korf's 100, whole process, ms": round(solveNatively(korf).ms),
      "4 times the median ms to a proven first step": round(median(inPage)),
      [`within 2 s, of ${inPage.length}`]: inPage.filter((ms) => ms <= 2000).length,
    };
    for (const side of [5, 6]) {
      const runs = shuffledTiles(side, 40).map((grid) => solveNatively([grid])).filter(({ slides }) => slides > 0);
      table[`${side} by ${side}, mean slides of ${runs.length}`] = round(runs.reduce((sum, { slides }) => sum + slides, 0) / runs.length);
      table[`${side} by ${side}, slowest ms`] = round(Math.max(...runs.map(({ ms }) => ms)));
    }
    return table;
  },

  async race() {
    const colours = (tiles) => tiles.split(" ").map((tile) => ".RGBYOW"[Math.ceil(tile / 4)]).join("");
    const [boards, runs] = [shuffledTiles(5, 24).map(colours), []];
    for (let index = 0; index < boards.length; index += 2) {
      const pattern = boards[index + 1].replace(".", "").match(/.../g).slice(0, 3).map((row) => `.${row}.`);
      const measure = async (phone) => {
        await slowSolver(phone.page, 4);
        await phone.open(`singles: yes/${boards[index].match(/.{5}/g).join("/")}/goal: ...../${pattern.join("/")}/.....`);
        await phone.page.waitForTimeout(MOMENT);
        const ms = await timeTap(phone, "Solve", "#next");
        return { ms, moves: parseInt(await phone.counter.textContent()), isProven: !/not proven/i.test(await phone.aside.textContent()) };
      };
      runs.push(await withPhone(4, measure));
    }
    return {
      "4x slower, slowest ms": round(Math.max(...runs.map(({ ms }) => ms))),
      "mean moves": round(runs.reduce((sum, { moves }) => sum + moves, 0) / runs.length),
      [`proven, of ${runs.length}`]: runs.filter(({ isProven }) => isProven).length,
    };
  },

  /** It needs GNU time. */
  async blocks() {
    if (!hasShared) return { skipped: "../shared is absent" };
    const rows = rowsOf(readFileSync(`${SHARED}/puzzles/blocks.tsv`, "utf8"));
    const run = (input, ...limits) => {
      const { stdout, stderr } = spawnSync("time", ["-f", "%e %M", "target/release/unjam", "solve", "--json", ...limits], { input, encoding: "utf8" });
      const [{ status, moves, optimal }, [seconds, kilobytes]] = [JSON.parse(stdout), stderr.trim().split("\n").at(-1).split(" ")];
      return `${moves ?? status}${optimal === false ? " not proven" : ""}, ${seconds} s, ${Math.round((kilobytes * 1024) / 1e6)} MB`;
    };
    const table = {};
    for (const [name, start, goal, lanes, published, , positions, checked] of rows) {
      const isHard = positions > 400e3 || checked === "published only";
      if (!isHard) continue;
      const text = `toy: blocks\nlanes: ${lanes}\n${start}\ngoal: ${goal}`;
      table[name] = { published, "in 2048 MB": run(text), "in 10 s and 256 MB": run(text, "--time-limit", "10", "--max-memory", "256") };
    }
    return table;
  },

  /** The browser cannot slow a worker, so this runs at full speed and multiplies. */
  async photo() {
    if (!hasShared) return { skipped: "../shared is absent" };
    const table = {};
    for (const name of ["photos/toy-02", "photos/toy-39", "pictures/cars-photo-01", "pictures/klotski-photo-01", "pictures/cars-steep-03"]) {
      const buffer = await withPhone(1, (_, page) => enlarged(page, readFileSync(`${SHARED}/${name}.jpg`)));
      const withSimd = (phone) => timeReading(phone, buffer);
      const withoutSimd = async (phone, page) => {
        await page.addInitScript(() => (WebAssembly.validate = () => false));
        return timeReading(phone, buffer);
      };
      const slowed = async (measure) => round(4 * median(await repeat(3, () => withPhone(1, measure))));
      table[name] = { "4 times its ms": await slowed(withSimd), "without SIMD": await slowed(withoutSimd) };
    }
    return table;
  },

  /** Linux only. */
  async "large-png"() {
    const buffer = await withPhone(1, async (phone, page) => {
      await phone.open(BOARDS["hardest-by-moves"]);
      return enlarged(page, await page.locator("#board").screenshot(), 119e6, "image/png");
    });
    return withPhone(1, async (phone) => {
      const ms = await timeReading(phone, buffer);
      const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
      const peak = ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1000;
      const renderers = processInfo.filter(({ type }) => type === "renderer");
      return { "file MB": round(buffer.length / 1e6), ms: round(ms), "peak MB of the page's process": round(Math.max(...renderers.map(peak))) };
    });
  },

  async load() {
    const measure = async (phone, page) => {
      const slow4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
      await phone.devtools.send("Network.enable");
      await phone.devtools.send("Network.emulateNetworkConditions", slow4G);
      await page.addInitScript(() => {
        window.usable = (async () => {
          while (document.body?.dataset.state !== "ready") await new Promise(requestAnimationFrame);
          await new Promise((painted) => setTimeout(painted));
          return performance.now();
        })();
      });
      site.sent.length = 0;
      await page.goto(site.url);
      return page.evaluate(async () => [await window.usable, performance.getEntriesByName("first-contentful-paint")[0].startTime]);
    };
    const runs = await repeat(5, () => withPhone(4, measure));
    const [usable, painted] = [0, 1].map((part) => round(median(runs.map((run) => run[part]))));
    // The solver's worker is fetched once the page is usable.
    const pageFiles = site.sent.filter(({ name }) => !/solver-worker|worker-(host|web)/.test(name));
    return { "4x slower on slow 4G: painted, ms": painted, "usable, ms": usable, "bytes gzipped": pageFiles.reduce((sum, file) => sum + file.bytes, 0) };
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) {
  console.log(`\n${name}`);
  console.table(await SECTIONS[name]());
}
await browser.close();
await site.close();
