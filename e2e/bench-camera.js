// Plays a film to the page in real time, as a slow phone would see it.

import { DARK, holdCamera, rectsAfter } from "./support/film.js";

/** This runs in the page. Chromium cannot slow a worker, so each answer waits for its share. */
function slowWorker(slowdown) {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const { postMessage } = Worker.prototype;
  window.looks = [];
  Worker.prototype.postMessage = function (message) {
    this.frameSentAt = message.request?.believed && performance.now();
    postMessage.call(this, message);
  };
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(handle) {
      set.call(this, (event) => {
        if (!this.frameSentAt || event.data.kind !== "answer") return void handle?.(event);
        window.looks.push(performance.now());
        setTimeout(() => handle?.(event), (slowdown - 1) * (performance.now() - this.frameSentAt));
      });
    },
  });
}

/** This runs in the page, from the toy's coming into view to the end of the film. */
async function record(frames) {
  const { studio } = window;
  const log = { frames: [], gaps: [], firstArrow: undefined };
  const diagram = () => [...document.querySelectorAll("#board [data-piece]")].map((it) => it.dataset.rect).sort().join(" ");
  const start = performance.now();
  window.looks.length = 0;
  Object.assign(studio, { filter: "none", frame: -1, event: { rest: frames - 2, end: frames } });
  studio.onFrame = (frame) => (log.frames[frame] ??= diagram());
  let last = start;
  while (studio.frame < frames - 2 && studio.tracks.at(-1).readyState === "live") {
    const now = await new Promise(requestAnimationFrame);
    log.gaps.push(now - last);
    last = now;
    if (!log.firstArrow && document.querySelector("#live-step:not(.faded)")) log.firstArrow = performance.now() - start;
  }
  // The winning move closes the camera, so no later frame records it.
  log.frames.push(diagram());
  return { ...log, looksASecond: (1000 * window.looks.length) / (last - start) };
}

export async function watchFilm(phone, film, slowdown, hasSimd) {
  const { page } = phone;
  const camera = await holdCamera(page, film);
  await page.addInitScript(slowWorker, slowdown);
  if (!hasSimd) await page.addInitScript(() => (WebAssembly.validate = () => false));
  await phone.open();
  await camera.set(DARK);
  await phone.press("Scan");
  await page.waitForFunction(() => window.looks.length > 3);
  const { frames, gaps, firstArrow, looksASecond } = await page.evaluate(record, film.jpegs.length);

  const isHeld = (event, frame) => frames[Math.min(frame, frames.length - 1)] === rectsAfter(event).join(" ");
  const followed = film.events.filter((event) => isHeld(event, event.end - 1));
  const delay = (event) => Array.from({ length: event.end - event.rest }).findIndex((_, late) => isHeld(event, event.rest + late));
  return {
    "first arrow, ms": Math.round(firstArrow),
    "looks a second": Number(looksASecond.toFixed(1)),
    followed: `${followed.length} of ${film.events.length}`,
    "slowest notice, ms": (1000 * Math.max(...followed.filter(({ event }) => !event.includes("=")).map(delay))) / film.fps,
    "frames over 50 ms": `${gaps.filter((gap) => gap > 51).length} of ${gaps.length}`,
    "longest frame, ms": Math.round(Math.max(...gaps)),
  };
}
