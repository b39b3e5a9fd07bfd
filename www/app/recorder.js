// Keeps the camera's latest frames, and saves them as a film that the benchmark replays. docs/phones.md has the format.

const KEPT_MILLISECONDS = 30_000;
const QUALITY = 0.9;

/** @type {{jpeg: Promise<Blob | null>, time: number, believed?: string, marked?: number[], finding: string}[]} */
let frames = [];
const canvas = document.createElement("canvas");
const button = /** @type {HTMLButtonElement} */ (document.getElementById("save-film"));

/**
 * @param {ImageData} pixels
 * @param {number} time
 * @param {string | undefined} believed The link of the board that the tracker was told of.
 * @param {Float32Array | undefined} marked
 * @param {string} finding
 */
export function add(pixels, time, believed, marked, finding) {
  Object.assign(canvas, { width: pixels.width, height: pixels.height }).getContext("2d")?.putImageData(pixels, 0, 0);
  const jpeg = new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  frames = frames.filter((frame) => frame.time > time - KEPT_MILLISECONDS);
  frames.push({ jpeg, time, believed, marked: marked && [...marked], finding });
  button.hidden = false;
}

button.addEventListener("click", async () => {
  const encoded = await Promise.all(frames.map(async (frame) => ({ ...frame, jpeg: (await frame.jpeg) ?? new Blob() })));
  const notes = encoded.map(({ jpeg, ...note }) => ({ ...note, bytes: jpeg.size }));
  const header = JSON.stringify({ browser: navigator.userAgent, frames: notes });
  const film = new Blob([header, "\n", ...encoded.map(({ jpeg }) => jpeg)], { type: "application/octet-stream" });
  const name = `unjam-${new Date().toISOString().slice(0, 19).replaceAll(":", "-")}.film`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(film), download: name }).click();
});
