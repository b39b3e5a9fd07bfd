// A hurried parent, with a child joining in: double taps, resting fingers, Back and a second tab.

import { KLOTSKI, Phone, STUCK_PARENT, rectsOf } from "./support/phone.js";
import { expect, test } from "./support/test.js";

const OTHER = "AA../..../..../....";

test("a second tap never presses what has just appeared, but both count on Next", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await phone.swipe([0, 1]);
  await phone.doubleTap(phone.button("Delete"));
  await expect(page.locator("[data-tool][aria-pressed=true]")).toHaveCount(0);
  await phone.press("Undo");
  await phone.swipe([0, 1]);
  await phone.doubleTap(phone.button("Colour"));
  await expect(phone.button("teal")).toBeVisible();

  await phone.doubleTap(phone.button("Solve"));
  await expect(phone.counter).toHaveText("37 left");
  await phone.doubleTap(phone.button("Next"));
  await expect(phone.counter).toHaveText("35 left");
  const next = await phone.point([4, 4]);
  await phone.press("35 left");
  await page.locator("#steps").evaluate((dialog) => Promise.all(dialog.getAnimations().map(({ finished }) => finished)));
  const row = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest("button").dataset.number, next);
  await phone.doubleTap(next);
  await expect(phone.counter).toHaveText(`${38 - row} left`);

  await phone.press("Edit");
  const undo = await phone.button("Undo").boundingBox();
  await phone.press("Home", "Puzzles", "Paste or open");
  await page.getByRole("textbox").fill(OTHER);
  await expect(phone.button("Use this layout")).toBeEnabled();
  const use = await phone.button("Use this layout").boundingBox();
  await phone.think(phone.lastLift);
  await phone.doubleTap({ x: Math.max(use.x, undo.x) + 8, y: use.y + 30 });
  expect(await phone.rects()).toEqual(rectsOf(OTHER));

  await phone.press("Home", "Klotski", "Puzzles", "Classics");
  const thumbnail = page.getByRole("button", { name: "Fair Wind" });
  await thumbnail.scrollIntoViewIfNeeded();
  await phone.doubleTap(thumbnail);
  await expect(page.locator("#board .selected")).toHaveCount(0);
  expect(await phone.rects()).toHaveLength(10);
});

test("a swipe draws while another finger rests on the board, whichever landed first", async ({ phone }) => {
  await phone.open("AA..../....../....../....../....../......");
  for (const [row, isRestingFirst] of [[2, true], [4, false]]) {
    const [resting, from, to] = await Promise.all([[0, 0], [row, 1], [row, 2]].map((place) => phone.point(place)));
    const both = (moving) => (isRestingFirst ? [resting, moving] : [moving, resting]);
    await phone.touch("touchStart", both(from)[0]);
    await phone.touch("touchStart", ...both(from));
    await phone.touch("touchMove", ...both(to));
    await phone.touch("touchEnd");
  }
  expect(await phone.rects()).toEqual(["0,0,1,2", "2,1,1,2", "4,1,1,2"]);
});

test("the browser's Back closes any dialog and stays in the app", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  for (const buttons of [["More", "Share"], ["Scan"], ["More", "Add a row"]]) {
    await phone.press(...buttons);
    await page.goBack();
    await expect(page.locator("dialog[open]")).toHaveCount(0);
    expect(await phone.rects()).toEqual(rectsOf(STUCK_PARENT));
  }
  await expect(page.locator("[data-cell]")).toHaveCount(42);
  await phone.press("More", "Share", "Close");
  await expect.poll(() => page.evaluate(() => history.state)).toMatch(/^editor\.\w+$/);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a link in a second tab takes neither the first tab's board nor its place", async ({ phone, context }) => {
  await phone.open(STUCK_PARENT);
  await phone.press("Solve");
  await phone.drum("Next", 11);
  const second = await Phone.hold(await context.newPage(), phone.url);
  await second.open(OTHER);
  await second.press("Solve");
  await phone.page.bringToFront();
  await phone.reload();
  await expect(phone.counter).toHaveText("26 left");
  await phone.press("Next", "Edit");

  await second.page.bringToFront();
  await second.open(KLOTSKI);
  await phone.page.bringToFront();
  await phone.reload();
  await expect(phone.aside).toHaveText("You stopped midway: 25 left.");
});

test("a link's notice doesn't hide that nothing can be saved", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await page.addInitScript(() => (Storage.prototype.setItem = () => JSON.parse("full")));
  await page.goto("about:blank");
  await phone.open(OTHER);
  await expect(phone.aside).toContainText("came from a link");
  await phone.press("Restore");
  await expect(phone.aside).toContainText("can’t save");
});

test("a script that presses Next straight after Solve loses no press", async ({ phone, page }) => {
  await phone.open(STUCK_PARENT);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const name of ["Solve", "Next"]) await phone.button(name).tap();
  await expect(phone.counter).toHaveText("36 left");
});
