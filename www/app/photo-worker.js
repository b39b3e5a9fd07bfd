// Runs the picture reader off the page's thread. The worker's name is that of the build to load.

/**
 * @typedef {object} Reader
 * @property {(rgba: Uint8ClampedArray, width: number, height: number, guidance: Uint8Array) => unknown} read
 * @property {() => void} restart
 * @property {(rgba: Uint8ClampedArray, width: number, height: number) => void} showSheet
 * @property {(rgba: Uint8Array, width: number, height: number, believed: Uint8Array) => unknown} see
 *
 * @typedef {object} Module
 * @property {(options: {module_or_path: Response}) => Promise<unknown>} default
 * @property {number} BYTES
 * @property {{load: () => Reader}} Reader
 * @property {(bytes: Uint8Array, side: number) => {rgba: Uint8Array, width: number, free: () => void} | undefined} reducePng
 */

/**
 * @param {Response} response
 * @param {number} total
 */
async function reportProgress(response, total) {
  const stream = response.body?.getReader();
  let received = 0;
  for (let part = await stream?.read(); part?.value; part = await stream?.read()) {
    received += part.value.length;
    postMessage({ percent: Math.min(100, Math.floor((100 * received) / total)) });
  }
}

async function load() {
  const name = new URL(`reader-${self.name}`, import.meta.url).href;
  /** @type {[Module, Response]} */
  const [module, response] = await Promise.all([import(`${name}.js`), fetch(`${name}_bg.wasm`)]);
  await Promise.all([reportProgress(response.clone(), module.BYTES), module.default({ module_or_path: response })]);
  return { module, reader: module.Reader.load() };
}

const loading = load();
// The first request reports the failure.
loading.catch(() => {});

/** @param {import("./photo-reader.js").Request} request */
async function answer(request) {
  const { module, reader } = await loading;
  if ("frame" in request) {
    const { frame, width, height, believed, isFirst, sheet } = request;
    if (isFirst) reader.restart();
    if (sheet) reader.showSheet(sheet.data, sheet.width, sheet.height);
    return reader.see(new Uint8Array(frame), width, height, believed);
  }
  if ("pixels" in request) {
    const [{ data, width, height }, { sheet }] = [request.pixels, request];
    if (sheet) reader.showSheet(sheet.data, sheet.width, sheet.height);
    return reader.read(data, width, height, request.guidance);
  }
  const reduced = module.reducePng(new Uint8Array(await request.png.arrayBuffer()), request.longestSide);
  if (!reduced) return undefined;
  const pixels = new ImageData(new Uint8ClampedArray(reduced.rgba), reduced.width);
  reduced.free();
  return pixels;
}

addEventListener("message", ({ data, ports: [reply] }) => {
  const start = performance.now();
  answer(data).then(
    // The benchmark needs the time, to stand in for a slower phone.
    (value) => reply.postMessage({ value, milliseconds: performance.now() - start }),
    (error) => reply.postMessage({ error: `${error}` }),
  );
});
