// A finger on the page, through real touch events.

export const PHONE = { viewport: { width: 360, height: 520 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const STUCK_PARENT = ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ";
export const THREE_MOVES = "..B.../..B.../AAB.../....../.CC.../......";
/** Too large to finish: rows 5 and 6 must both make way for the truck, and only one can. */
export const ENDLESS = "BB..CC..O/DD..EE..O/xAA.....O/F..GG.HH./FIIJJKKLL/.MMNNPPQQ/..RR..SS./xTT..UU../VV.WW.YY.";
/** The tests' film starts with this board. */
export const FILMED = "..BBC./....C./XX.DC./E..D../E.FF../......";
export const KLOTSKI = "BAAC/BAAC/DEEF/DGHF/I..J";
export const MAS_PUZZLE = "toy: blocks\nAAAXX/BBCCX/YDDEE/YYFFF/..G..\ngoal: ...XX/...YX/...YY/...../.....";

/** The first and last cell of each piece in a grid. */
export function piecesOf(grid) {
  const pieces = new Map();
  grid.split("/").forEach((line, row) =>
    [...line].forEach((label, col) => {
      if (label !== ".") pieces.set(label, [pieces.get(label)?.[0] ?? [row, col], [row, col]]);
    }),
  );
  return pieces;
}

export const rectsOf = (grid) =>
  [...piecesOf(grid).values()].map(([[r, c], [r2, c2]]) => `${r},${c},${r2 - r + 1},${c2 - c + 1}`).sort();

/** This runs in the page. The app's listener was added first, so it reads the time before that is put right. */
function postdateNextTouch(milliseconds) {
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      return Reflect.get(Event.prototype, "timeStamp", this) + milliseconds;
    },
  });
  addEventListener("pointerdown", () => delete PointerEvent.prototype.timeStamp, { once: true, capture: true });
}

export class Phone {
  lastLift = { x: 0, y: 0, time: 0 };

  static async hold(page, url) {
    return Object.assign(new Phone(), { page, url, devtools: await page.context().newCDPSession(page) });
  }

  async open(puzzle = "", more = "") {
    await this.page.goto(this.url + (puzzle && `#p=${encodeURIComponent(puzzle)}${more}`));
    await this.ready();
  }

  /** Opens a printed card's link. Its game begins once the worker has solved the puzzle. */
  async openCard(puzzle) {
    await this.open(puzzle, "&play=1");
    await this.page.locator("#score").waitFor();
  }

  /** Opens the empty editor of a toy, in English. */
  async openEditor(toy = "Cars") {
    await this.open();
    await this.chooseToy(toy);
    await this.press("Draw");
  }

  /** Chooses a toy at Home, in English. */
  async chooseToy(toy) {
    if (["Blocks", "Card swap"].includes(toy)) await this.press("Other toys");
    await this.press(toy);
  }

  /** Opens the guide's list, and presses buttons from there on. */
  async pressInList(...names) {
    await this.command("steps");
    await this.press(...names);
  }

  async reload() {
    // Chromium forgets a change of address made a few milliseconds before a reload. No hand is that
    // quick, but a test is, and the page's answer arrives only after its news of the change.
    await this.page.evaluate(() => location.href);
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return this.page.locator("body[data-state=ready]").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.tap(this.button(name).last());
  }

  /** Presses buttons by their `data-do`, which is the same in every language. */
  async command(...commands) {
    for (const command of commands) await this.tap(this.page.locator(`[data-do="${command}"]:visible`).last());
  }

  /** Waits for the end of a search, if one is running. Cancel is no sign of that, since it shows only after 200 ms. */
  searched() {
    return this.page.locator("#page:not([data-working])").waitFor();
  }

  /** Finishes a game by asking for each move, and then making it with a finger. */
  async playByHints() {
    const [ghost, mover] = [this.page.locator("#board .ghost"), this.page.locator("#board .moving").first()];
    while (await this.page.locator("#game-tools").isVisible()) {
      while (!(await ghost.isVisible())) await this.command("game-hint");
      await this.swipe(mover.locator(".body"), ghost);
    }
  }

  async tap(locator) {
    await locator.scrollIntoViewIfNeeded();
    await this.think(await this.centre(locator));
    await locator.tap();
    this.lastLift.time = Date.now();
  }

  /**
   * A person who means to press something new on the same spot takes a moment to see it. The page
   * tells a double tap by the times on its events, so the next touch is dated later, and nobody waits.
   */
  async think(point) {
    const { x, y, time } = this.lastLift;
    const moment = time + 450 - Date.now();
    if (moment > 0 && Math.hypot(point.x - x, point.y - y) < 50) await this.page.evaluate(postdateNextTouch, moment);
    this.lastLift = { ...point };
  }

  /** With the times that a hand would give the touches, however slow the machine. */
  async doubleTap(place) {
    const [point, start] = [await this.point(place), Date.now() / 1000];
    for (const [type, after] of [["touchStart", 0], ["touchEnd", 0.05], ["touchStart", 0.2], ["touchEnd", 0.25]]) {
      const touchPoints = type === "touchStart" ? [{ x: point.x + 20 * after, y: point.y }] : [];
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
      await this.page.waitForTimeout(150);
    }
    this.lastLift = { ...point, time: Date.now() };
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The middle of a cell. Fractions, and cells off the board, are allowed. */
  async point(place) {
    if (!Array.isArray(place)) return "x" in place ? place : this.centre(place);
    const { x, y, width } = await this.page.locator('[data-cell="0,0"]').boundingBox();
    return { x: x + (place[1] + 0.5) * width, y: y + (place[0] + 0.5) * width };
  }

  touch(type, ...points) {
    const touchPoints = points.map((point, id) => ({ id, ...point }));
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Presses at the first place and moves through the rest, without lifting. */
  async dragThrough(...places) {
    const points = await Promise.all(places.map((place) => this.point(place)));
    await this.touch("touchStart", points[0]);
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index];
      for (const part of [1 / 3, 2 / 3, 1]) {
        await this.touch("touchMove", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
      }
    }
  }

  /** Lifts at speed, as people do. With one place, it is a tap. */
  async swipe(...places) {
    await this.think(await this.point(places[0]));
    await this.dragThrough(...places);
    await this.touch("touchEnd");
    this.lastLift.time = Date.now();
  }

  async draw(grid) {
    for (const [first, last] of piecesOf(grid).values()) await this.swipe(first, last);
  }

  async rects(selector = "[data-piece]") {
    return (await this.page.locator(selector).evaluateAll((all) => all.map((it) => it.dataset.rect))).sort();
  }

  /** Taps the same spot as fast as the browser takes it. */
  async drum(name, times) {
    const point = await this.centre(this.button(name).last());
    await this.think(point);
    for (let tap = 0; tap < times; tap++) {
      await this.touch("touchStart", point);
      await this.touch("touchEnd");
    }
    this.lastLift.time = Date.now();
  }

  /** From the next load on, `window.notes` counts the notes that are played. */
  async countNotes() {
    await this.page.addInitScript(() => {
      const start = OscillatorNode.prototype.start;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
  }

  get sentence() {
    return this.page.locator("#sentence");
  }

  get aside() {
    return this.page.locator("#aside");
  }

  get counter() {
    return this.page.locator("#counter");
  }
}
