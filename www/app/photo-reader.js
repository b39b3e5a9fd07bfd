// The page's end of the worker that reads pictures. crates/web/src/browser/reader.rs calls it.

import { pixelsOf } from "./faces.js";
import { decode } from "./photo-decode.js";

/**
 * @typedef {{frame: ArrayBuffer, width: number, height: number, believed: Uint8Array, isFirst: boolean, sheet?: ImageData}} FrameRequest
 * @typedef {FrameRequest | {pixels: ImageData, guidance: Uint8Array, sheet?: ImageData} | {png: Blob, longestSide: number}} Request
 */

export class Reader {
  #worker;
  #isBroken = false;
  /** @type {Set<MessagePort>} Old iOS collects a port that only its own handler refers to, and the answer is then lost. */
  #waitingPorts = new Set();
  /** @type {number | undefined} */
  #shownSheet;

  /**
   * @param {string} build
   * @param {(percent: number) => void} onProgress
   */
  constructor(build, onProgress) {
    this.#worker = new Worker(new URL("photo-worker.js", import.meta.url), { type: "module", name: build });
    this.#worker.onmessage = ({ data }) => onProgress(data.percent);
    this.#worker.onerror = () => (this.#isBroken = true);
  }

  /** @param {Blob} file */
  decode(file) {
    return decode(file, this);
  }

  /**
   * @param {ImageData} pixels
   * @param {Uint8Array} guidance
   * @param {number} [sheetId] The faces of a picture slider that is already known are on this sheet.
   */
  async read(pixels, guidance, sheetId) {
    const sheet = sheetId === undefined ? undefined : await pixelsOf(sheetId).catch(() => undefined);
    return this.#ask({ pixels, guidance, sheet });
  }

  /**
   * The frame's pixels are handed over, so that the page neither copies nor keeps them.
   * @param {ImageData} pixels
   * @param {Uint8Array} believed
   * @param {boolean} isFirst
   * @param {number} [sheetId] The believed board's faces are on this sheet, which a stream is sent once.
   */
  async see({ data, width, height }, believed, isFirst, sheetId) {
    if (isFirst) this.#shownSheet = undefined;
    const isNew = sheetId !== undefined && sheetId !== this.#shownSheet;
    // A sheet that is still being loaded is tried again with the next frame.
    const sheet = isNew ? await pixelsOf(sheetId).catch(() => undefined) : undefined;
    if (sheet) this.#shownSheet = sheetId;
    return this.#ask({ frame: data.buffer, width, height, believed, isFirst, sheet }, [data.buffer]);
  }

  /**
   * @param {Blob} png
   * @param {number} longestSide
   */
  reducePng(png, longestSide) {
    return /** @type {Promise<ImageData | undefined>} */ (this.#ask({ png, longestSide }));
  }

  stop() {
    this.#worker.terminate();
  }

  /**
   * @param {Request} request
   * @param {Transferable[]} handedOver
   * @returns {Promise<unknown>}
   */
  #ask(request, handedOver = []) {
    const { port1, port2 } = new MessageChannel();
    this.#waitingPorts.add(port1);
    this.#worker.postMessage(request, [port2, ...handedOver]);
    return new Promise((resolve, reject) => {
      if (this.#isBroken) reject(new Error("The worker could not start."));
      this.#worker.addEventListener("error", reject);
      port1.onmessage = ({ data }) => {
        this.#worker.removeEventListener("error", reject);
        this.#waitingPorts.delete(port1);
        port1.close();
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
    });
  }
}
