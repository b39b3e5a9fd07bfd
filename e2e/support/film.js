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

/** This runs in the page. It stands in for a Samsung phone, whose first rear lens is the wide one. */
function standIn({ frames, rate, first }) {
  const lenses = { front: "camera2 1, facing front", wide: "camera2 2, facing back", main: "camera2 0, facing back" };
  const canvas = document.createElement("canvas");
  const blobs = frames.map((frame) => new Blob([Uint8Array.from(atob(frame), (it) => it.charCodeAt(0))]));
  const studio = { requests: [], tracks: [], torch: [], error: "", isFrozen: false, filter: "none", frame: 0, event: first };
  window.studio = studio;
  // An event plays through once, and then sways to and fro over its last frames.
  let way = 1;
  setInterval(async () => {
    if (studio.isFrozen || !studio.tracks.some((track) => track.readyState === "live")) return;
    const { rest, end } = studio.event;
    way = studio.frame >= end - 1 ? -1 : studio.frame <= rest ? 1 : way;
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
    Object.entries(lenses).map(([deviceId, label]) => ({ kind: "videoinput", deviceId, label, getCapabilities: () => ({ facingMode: [deviceId === "front" ? "user" : "environment"] }) }));
  devices.getUserMedia = async (request) => {
    studio.requests.push({ ...request, address: location.href, isInTap: navigator.userActivation.isActive });
    if (studio.error) throw new DOMException("", studio.error);
    canvas.getContext("2d");
    const stream = canvas.captureStream();
    const deviceId = request.video.deviceId?.exact ?? "wide";
    studio.tracks.push(
      Object.assign(stream.getVideoTracks()[0], {
        deviceId,
        getSettings: () => ({ deviceId }),
        getCapabilities: () => ({ torch: deviceId === "main" }),
        applyConstraints: async ({ advanced }) => studio.torch.push(advanced.at(-1).torch),
      }),
    );
    return stream;
  };
}

export async function holdCamera(page, film = openFilm()) {
  await page.addInitScript(standIn, { frames: film.jpegs.map((jpeg) => jpeg.toString("base64")), rate: film.fps, first: film.events[0] });
  return {
    film,
    set: (changes) => page.evaluate((changes) => void Object.assign(window.studio, changes), changes),
    get: (name) => page.evaluate((name) => window.studio[name], name),
    openLenses: () => page.evaluate(() => window.studio.tracks.filter((track) => track.readyState === "live").map((track) => track.deviceId)),
    async play(number) {
      const event = film.events[number];
      await this.set({ event, frame: event.first });
      await page.waitForFunction((rest) => window.studio.frame >= rest || window.studio.tracks.at(-1).readyState === "ended", event.rest);
      return rectsAfter(event);
    },
  };
}
