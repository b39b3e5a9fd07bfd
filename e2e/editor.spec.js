// Gestures in the editor.

import { STUCK_PARENT } from "./support/phone.js";
import { expect, test } from "./support/test.js";

const TWO_CARS = "BB..../....../AA..../....../....../......";

test("a piece dragged from the tray previews where it fits and where it doesn't", async ({ phone, page }) => {
  await phone.open(TWO_CARS);
  await phone.dragThrough(phone.button("Teal truck"), [2, 0]);
  await expect(page.locator(".landing.blocked")).toBeVisible();
  for (const place of [[2, 4], [1.5, 4], [1.1, 3.9]]) await phone.touch("touchMove", await phone.point(place));
  await expect(page.locator(".landing:not(.blocked)")).toBeVisible();
  await phone.touch("touchEnd");
  await phone.swipe(phone.button("Pink car"), [2, 0.5]);
  await phone.press("More", "Add walls");
  await phone.swipe([5, 5]);
  expect(await phone.rects()).toEqual(["0,0,1,2", "0,4,3,1", "2,0,1,2", "5,5,1,1"]);
});

test("a swipe previews, survives an overshoot and offers colours", async ({ phone, page }) => {
  await phone.open(TWO_CARS);
  const tray = await phone.button("Blue truck").boundingBox();
  await phone.dragThrough([1, 3], [2.75, 3.2]);
  await expect(page.locator(".carried .piece")).toBeVisible();
  await phone.touch("touchEnd");
  expect(await phone.rects()).toContain("1,3,2,1");
  expect(await phone.button("Blue truck").boundingBox()).toEqual(tray);
  await phone.swipe([1, 3]);
  await phone.press("blue", "Solve");
  await expect(phone.sentence).toHaveText("Slide the blue car up 1 square");
});

test("a placed piece is moved, selected, changed and removed, and Undo takes it all back", async ({ phone }) => {
  await phone.open(TWO_CARS);
  const start = await phone.rects();
  await phone.swipe([0, 0], [2, 1]);
  expect(await phone.rects()).toEqual(start);
  await phone.swipe([0, 0], [4, 3]);
  await phone.swipe([4, 3]);
  await phone.press("Turn piece", "Make target");
  expect(await phone.rects("[data-target]")).toEqual(["4,3,2,1"]);
  await phone.swipe([0, 5], [1, 5]);
  await phone.swipe([2, 0]);
  await phone.press("Delete");
  await phone.swipe([0, 5], [7.5, 5]);
  expect(await phone.rects()).toEqual(["4,3,2,1"]);
  await phone.press("More", "Clear");
  await phone.drum("Undo", 7);
  expect([await phone.rects(), await phone.rects("[data-target]")]).toEqual([start, ["2,0,1,2"]]);
});

test("the exit is dragged to any lane, and the guessed target follows", async ({ phone, page }) => {
  await phone.openEditor();
  await phone.swipe([2, 0], [2, 1]);
  await phone.swipe([3, 4], [4, 4]);
  await phone.swipe([2, 5.7], [-0.7, 4]);
  await expect(page.locator("[data-exit]")).toHaveAttribute("data-exit", "top,4");
  expect(await phone.rects("[data-target]")).toEqual(["3,4,2,1"]);
});

test("a cancelled touch, a far release and a second finger are harmless", async ({ phone, page }) => {
  await phone.open(TWO_CARS);
  const start = await phone.rects();
  await phone.dragThrough([0, 0], [4, 4]);
  await phone.touch("touchCancel");
  await phone.swipe([4, 4], phone.button("Solve"));
  expect(await phone.rects()).toEqual(start);
  await expect(page.locator(".carried *")).toHaveCount(0);

  await phone.dragThrough([4, 0], [4, 1]);
  const [first, second, further] = await Promise.all([[4, 1], [1, 3], [0, 5]].map((it) => phone.point(it)));
  await phone.touch("touchStart", first, second);
  await phone.touch("touchMove", first, further);
  await phone.touch("touchEnd");
  expect(await phone.rects()).toEqual([...start, "4,0,1,2"]);
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, `${getSelection()}`])).toEqual([1, 0, ""]);
});

test("taps alone draw a board of another size", async ({ phone }) => {
  await phone.openEditor();
  await phone.press("More", "Fewer rows", "Add a column", "Close", "The ★ car");
  await phone.swipe([4, 0]);
  await phone.press("More", "Move the exit");
  await phone.swipe([4, 6.3]);
  await phone.press("Solve");
  await expect(phone.sentence).toHaveText("Slide the red car right and out!");
});

test.describe("on a desktop", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1280, height: 800 } });

  test("a mouse draws", async ({ phone, page }) => {
    await phone.open();
    await phone.button("Draw").click();
    for (const places of [[[2, 0], [2, 1]], [phone.button("Pink car"), [2.5, 4]]]) {
      const [from, to] = await Promise.all(places.map((place) => phone.point(place)));
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
      await page.keyboard.press("Escape");
    }
    await page.locator("[data-target]").click();
    await expect(phone.button("Delete")).toBeVisible();
    await phone.button("Solve").click();
    await expect(phone.counter).toHaveText("2 left");
  });

  test("the steps stand beside the board, and lead to any step", async ({ phone, page }) => {
    await phone.open(STUCK_PARENT);
    await phone.button("Solve").click();
    await page.locator("#side-steps button").nth(20).click();
    await expect(phone.counter).toHaveText("17 left");
    await expect(page.locator("#side-steps [aria-current]")).toBeInViewport();
  });

  test("a keyboard alone draws and steps", async ({ phone, page }) => {
    await phone.open();
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const tabTo = async (name, key = "Tab") => {
      const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
      for (let tabs = 0; tabs < 40 && !name.test(await focused()); tabs++) await type(key);
      expect(await focused()).toMatch(name);
    };
    await tabTo(/^Draw/);
    await type("Enter");
    await tabTo(/^The ★ car/);
    await type("Enter");
    await tabTo(/^Row 1/, "Shift+Tab");
    await type("ArrowDown", "Enter", "Shift+ArrowDown");
    await tabTo(/^Teal truck/);
    await type("Enter");
    await tabTo(/^Row 3, column 1: red car/, "Shift+Tab");
    await type("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter");
    await tabTo(/^Solve/);
    await type("Enter");
    await expect(page.getByRole("status")).toHaveText("Slide the teal truck down 2 squares (2 left)");
    await type("Enter", "ArrowLeft", "ArrowRight", "Space");
    await expect(phone.button("Scan another")).toBeFocused();
  });
});
