// The page's end of the worker that reads pictures. crates/web/src/browser/reader.rs calls it.

import { decode } from "./photo-decode.js";

/** @typedef {{pixels: ImageData, corners: unknown} | {png: Blob, longestSide: number}} Request */

export class Reader {
  #worker;
  /** @type {Promise<never>} */
  #broken;

  /**
   * @param {string} build
   * @param {(percent: number) => void} onProgress
   */
  constructor(build, onProgress) {
    this.#worker = new Worker(new URL("photo-worker.js", import.meta.url), { type: "module", name: build });
    this.#worker.onmessage = ({ data }) => onProgress(data.percent);
    this.#broken = new Promise((_, reject) => (this.#worker.onerror = reject));
    // The first request reports the failure.
    this.#broken.catch(() => {});
  }

  /** @param {Blob} file */
  decode(file) {
    return decode(file, this);
  }

  /**
   * @param {ImageData} pixels
   * @param {unknown} corners
   */
  read(pixels, corners) {
    return this.#ask({ pixels, corners });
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
   * @returns {Promise<unknown>}
   */
  #ask(request) {
    const { port1, port2 } = new MessageChannel();
    this.#worker.postMessage(request, [port2]);
    const answer = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => ("error" in data ? reject(new Error(data.error)) : resolve(data.value));
    });
    return Promise.race([answer, this.#broken]).finally(() => port1.close());
  }
}
