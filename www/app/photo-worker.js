// The worker that reads pictures. photo-reader.js makes its requests, and names it for the build to load.

import { host, takingTurns } from "./worker-host.js";

/**
 * @typedef {import("./photo-reader.js").Request} Request
 *
 * @typedef {object} Reader
 * @property {(rgba: Uint8ClampedArray, width: number, height: number, guidance: Uint8Array) => Uint8Array} read
 * @property {() => void} restart
 * @property {(rgba: Uint8ClampedArray, width: number, height: number) => void} showAtlas
 * @property {(rgba: Uint8ClampedArray, width: number, height: number, believed: Uint8Array) => Uint8Array} see
 *
 * @typedef {object} Module
 * @property {{load: () => Reader}} Reader
 * @property {(bytes: Uint8Array, side: number) => {rgba: Uint8Array, width: number, free: () => void} | undefined} reducePng
 */

/**
 * Gives null for a file that is not a PNG after all.
 * @param {Module} module
 * @param {{png: Blob, longestSide: number}} request
 */
function reducePng(module, { png, longestSide }) {
  // @ts-expect-error -- Only workers have FileReaderSync, and the types are those of a page.
  const bytes = new self.FileReaderSync().readAsArrayBuffer(png);
  const reduced = module.reducePng(new Uint8Array(bytes), longestSide);
  if (!reduced) return null;
  const pixels = new ImageData(new Uint8ClampedArray(reduced.rgba), reduced.width);
  reduced.free();
  return pixels;
}

/** @param {Module} module */
function makeService(module) {
  const reader = module.Reader.load();
  /** @type {number | undefined} */
  let shownAtlas;

  /** @param {Request} request */
  function answer(request) {
    if ("png" in request) return reducePng(module, request);
    if ("isFirst" in request && request.isFirst) {
      reader.restart();
      shownAtlas = undefined;
    }
    const { pixels, atlas } = request;
    if (atlas && atlas.id !== shownAtlas) {
      reader.showAtlas(atlas.pixels.data, atlas.pixels.width, atlas.pixels.height);
      shownAtlas = atlas.id;
    }
    const { data, width, height } = pixels;
    return "believed" in request ? reader.see(data, width, height, request.believed) : reader.read(data, width, height, request.guidance);
  }

  return takingTurns((/** @type {Request} */ request) => () => answer(request));
}

host(`reader-${self.name}`, makeService);
