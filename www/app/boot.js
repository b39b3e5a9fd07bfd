// Loads the WebAssembly, says so if that fails, and offers the JavaScript API. The picture reader and
// the text reader are loaded only when they are about to be needed.

import { isWebView, mayMiscomputeSimd } from "./device.js";
import { download } from "./download.js";
import { holdInstallPrompt, reportMissingFile, watchTextSize } from "./phone.js";
import { TextModule, solveText } from "./text.js";

/**
 * @typedef {object} Module
 * @property {(options: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 * @property {{start: (text: TextModule, reader: typeof startReader) => Promise<unknown>}} Page
 */

/** The smallest module that has a vector: the type of a function that takes one. */
const WITH_SIMD = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0]);
const READER = !mayMiscomputeSimd && globalThis.WebAssembly?.validate(WITH_SIMD) ? "simd" : "plain";

function showFailure() {
  document.body.dataset.state = "failed";
}

const textModule = new TextModule();
const prefetchText = () => textModule.load().catch(() => {});
if (/[#&]p=/.test(location.hash) && !/&v=\d/.test(location.hash)) prefetchText();
for (const button of document.querySelectorAll("[data-do=share], [data-do=paste]")) button.addEventListener("click", prefetchText);

let readerFailures = 0;

/**
 * Called by crates/web/src/browser/reader.rs.
 * @param {(percent: number) => void} onProgress
 */
async function startReader(onProgress) {
  // A browser remembers that an import has failed, so a second try needs another address.
  const address = new URL(`photo-reader.js${readerFailures ? `#${readerFailures}` : ""}`, import.meta.url);
  /** @type {typeof import("./photo-reader.js")} */
  const { Reader } = await import(address.href).catch((error) => {
    readerFailures++;
    reportMissingFile();
    throw error;
  });
  return new Reader(READER, onProgress);
}

async function load() {
  /** @type {[Module, Response]} */
  const [module] = await Promise.all([import(new URL("unjam-web.js", import.meta.url).href), download]);
  await module.default({ module_or_path: download });
  if (document.body.dataset.state === "too-old") throw new Error("start.js has turned this browser away.");
  await module.Page.start(textModule, startReader);
  document.body.dataset.state = "ready";
}

document.body.classList.toggle("web-view", isWebView);
watchTextSize();
holdInstallPrompt();
const loading = load();
loading.then(
  () => navigator.serviceWorker?.register(`sw.js?${READER}`).catch(() => {}),
  () => {
    showFailure();
    reportMissingFile();
  },
);

addEventListener("error", (event) => {
  if (typeof WebAssembly === "object" && event.error instanceof WebAssembly.RuntimeError) showFailure();
});

Object.assign(window, {
  unjam: {
    /**
     * @param {string} text
     * @param {{count?: string, exit?: string, toy?: string, target?: string}} [options]
     * @returns {Promise<unknown>} The same result as `unjam solve --json`.
     */
    solve: (text, options) => loading.then(() => solveText(text, options)),
  },
});
