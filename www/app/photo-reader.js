// Makes the requests of the worker that reads pictures. crates/web/src/browser/reader.rs calls it.

import { pixelsOf } from "./faces.js";
import { decode } from "./photo-decode.js";
import { WorkerClient } from "./worker-client.js";

/**
 * Each request carries the faces that it needs, so that a fresh worker can answer it.
 * @typedef {{id: number, pixels: ImageData}} Atlas
 * @typedef {{pixels: ImageData, guidance: Uint8Array, atlas?: Atlas}} PhotoRequest
 * @typedef {{pixels: ImageData, believed: Uint8Array, isFirst: boolean, atlas?: Atlas}} FrameRequest
 * @typedef {PhotoRequest | FrameRequest | {png: Blob, longestSide: number}} Request
 */

/** The worker says nothing while it reads a picture, and an old phone may take many seconds over one. */
const SILENCE = 30;

export class Reader {
  #worker;
  /** @type {Atlas | undefined} */
  #lastAtlas;

  /**
   * @param {string} build
   * @param {(percent: number) => void} onLoading
   */
  constructor(build, onLoading) {
    this.#worker = new WorkerClient("photo-worker.js", { name: build, silence: SILENCE, onLoading });
    this.#worker.start();
  }

  /**
   * @param {Blob} file
   * @param {AbortSignal} signal
   */
  decode(file, signal) {
    return decode(file, (longestSide) => /** @type {Promise<ImageData | null>} */ (this.#ask({ png: file, longestSide }, signal)));
  }

  /**
   * @param {ImageData} pixels
   * @param {Uint8Array} guidance
   * @param {number | undefined} atlasId The faces of a picture slider that is already known are on this atlas.
   * @param {AbortSignal} signal
   */
  async read(pixels, guidance, atlasId, signal) {
    return this.#ask({ pixels, guidance, atlas: await this.#atlas(atlasId) }, signal);
  }

  /**
   * @param {ImageData} pixels
   * @param {Uint8Array} believed
   * @param {boolean} isFirst
   * @param {number | undefined} atlasId The believed board's faces are on this atlas.
   * @param {AbortSignal} signal
   */
  async see(pixels, believed, isFirst, atlasId, signal) {
    return this.#ask({ pixels, believed, isFirst, atlas: await this.#atlas(atlasId) }, signal);
  }

  /**
   * An atlas that is still being loaded is left out, and tried again with the next request.
   * @param {number | undefined} id
   */
  async #atlas(id) {
    if (id === undefined) return undefined;
    if (id !== this.#lastAtlas?.id) this.#lastAtlas = await pixelsOf(id).then((pixels) => ({ id, pixels }), () => undefined);
    return this.#lastAtlas;
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} signal
   */
  #ask(request, signal) {
    return this.#worker.ask(request, signal);
  }
}
