// A camera that shows the tests' film, one event at a time.

import { readFileSync } from "node:fs";

export function openFilm(path = new URL("../../crates/photo/tests/films/cars", import.meta.url).pathname) {
  const truth = JSON.parse(readFileSync(`${path}.json`, "utf8"));
  const all = readFileSync(`${path}.mjpeg`);
  let start = 0;
  return { ...truth, jpegs: truth.bytes.map((length) => all.subarray(start, (start += length))) };
}

export const DARK = { filter: "brightness(0.04)" };

export const rectsAfter = (event) => Object.values(event.rects).map(String).sort();

/** Asked for the rear camera, this phone gives its wide lens. */
export const SAMSUNG = {
  listsCapabilities: true,
  lenses: {
    front: { label: "camera2 1, facing front", facingMode: "user" },
    wide: { label: "camera2 2, facing back", facingMode: "environment", focusMode: ["manual"] },
    main: { label: "camera2 0, facing back", facingMode: "environment", focusMode: ["manual", "continuous"], torch: true },
  },
};

/** This runs in the page. */
function standIn({ frames, rate, first, model: { lenses, listsCapabilities } }) {
  const canvas = document.createElement("canvas");
  const blobs = frames.map((frame) => new Blob([Uint8Array.from(atob(frame), (it) => it.charCodeAt(0))]));
  const studio = { requests: [], tracks: [], error: "", isFrozen: false, filter: "none", frame: 0, event: first };
  window.studio = studio;
  // An event plays through once, and then sways to and fro over its last frames, if it has several.
  let way = 1;
  setInterval(async () => {
    if (studio.isFrozen || !studio.tracks.some((track) => track.readyState === "live")) return;
    const { rest, end } = studio.event;
    way = rest === end - 1 && studio.frame === rest ? 0 : studio.frame >= end - 1 ? -1 : studio.frame <= rest ? 1 : way;
    const frame = (studio.frame += way);
    const bitmap = await createImageBitmap(blobs[frame]);
    if (canvas.width !== bitmap.width) Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    const context = Object.assign(canvas.getContext("2d"), { filter: studio.filter });
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    studio.onFrame?.(frame);
  }, 1000 / rate);

  const devices = navigator.mediaDevices;
  if (!devices) return;
  devices.enumerateDevices = async () =>
    Object.entries(lenses).map(([deviceId, { label, facingMode }]) => ({
      kind: "videoinput",
      deviceId,
      label,
      getCapabilities: listsCapabilities ? () => ({ facingMode: facingMode ? [facingMode] : [] }) : undefined,
    }));
  devices.getUserMedia = async (request) => {
    studio.requests.push({ ...request, address: location.href, isInTap: navigator.userActivation.isActive });
    if (studio.error) throw new DOMException("", studio.error);
    canvas.getContext("2d");
    const stream = canvas.captureStream();
    const ids = Object.keys(lenses);
    const deviceId = request.video.deviceId?.exact ?? ids.find((id) => lenses[id].facingMode === request.video.facingMode) ?? ids[0];
    const { facingMode, focusMode, torch } = lenses[deviceId];
    const settings = { deviceId, facingMode, focusMode: focusMode?.[0], torch: false };
    // It has the faults of old and new Chromium together.
    const applyConstraints = async ({ advanced: [wanted], width }) => {
      const isMet = (!wanted.torch || torch) && (!wanted.focusMode || focusMode?.includes(wanted.focusMode));
      if (width || !isMet) throw new DOMException("", "OverconstrainedError");
      Object.assign(settings, wanted);
    };
    studio.tracks.push(
      Object.assign(stream.getVideoTracks()[0], { deviceId, getSettings: () => settings, getCapabilities: () => ({ focusMode, torch }), applyConstraints }),
    );
    return stream;
  };
}

export async function holdCamera(page, film = openFilm(), model = SAMSUNG) {
  await page.addInitScript(standIn, { frames: film.jpegs.map((jpeg) => jpeg.toString("base64")), rate: film.fps, first: film.events[0], model });
  /** The middle of a cell in the first frame, on the floor and with no allowance for perspective. */
  const inFrame = ([row, col]) => {
    const [down, across] = [(row + 0.5) / film.size[0], (col + 0.5) / film.size[1]];
    const shares = [(1 - down) * (1 - across), (1 - down) * across, down * across, down * (1 - across)];
    const [x, y] = [0, 1].map((axis) => shares.reduce((sum, share, corner) => sum + share * film.corners[0].flat()[2 * corner + axis], 0));
    return { x, y };
  };
  return {
    film,
    inFrame,
    async onScreen(cell) {
      const transform = (svg, point) => DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM()).toJSON();
      const { x, y } = await page.locator("#live-marks").evaluate(transform, inFrame(cell));
      return { x, y };
    },
    /** Shows the end of an event as a phone that stands would see it. */
    async stand(number) {
      const { end } = film.events[number];
      await this.set({ event: { rest: end - 1, end }, frame: end - 1 });
    },
    set: (changes) => page.evaluate((changes) => void Object.assign(window.studio, changes), changes),
    get: (name) => page.evaluate((name) => window.studio[name], name),
    settings: () => page.evaluate(() => window.studio.tracks.at(-1).getSettings()),
    openLenses: () => page.evaluate(() => window.studio.tracks.filter((track) => track.readyState === "live").map((track) => track.deviceId)),
    async play(number) {
      const event = film.events[number];
      await this.set({ event, frame: event.first });
      await page.waitForFunction((rest) => window.studio.frame >= rest || window.studio.tracks.at(-1).readyState === "ended", event.rest);
      return rectsAfter(event);
    },
  };
}
