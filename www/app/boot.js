// Loads the WebAssembly, says so if that fails, and offers the JavaScript API. The picture reader and
// the text reader are loaded only when they are about to be needed.

import { download } from "./download.js";
import { holdInstallPrompt, reportMissingFile, watchTextSize } from "./phone.js";
import { TextModule } from "./text.js";

/**
 * @typedef {object} Page
 * @property {(report: unknown) => void} reportPhoto See `PhotoReport` in crates/app/src/photo.rs.
 * @property {(text: unknown, options: unknown) => Promise<object>} solve
 *
 * @typedef {object} Module
 * @property {(options: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 * @property {{start: (text: TextModule) => Promise<Page>}} Page
 */

/** The smallest module that has a vector: the type of a function that takes one. */
const WITH_SIMD = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0]);
const READER = globalThis.WebAssembly?.validate(WITH_SIMD) ? "simd" : "plain";

function showFailure() {
  document.body.dataset.state = "failed";
}

const textModule = new TextModule();
const prefetchText = () => textModule.load().catch(() => {});
if (/[#&]p=/.test(location.hash) && !/&v=\d/.test(location.hash)) prefetchText();
document.querySelector("[data-do=more]")?.addEventListener("click", prefetchText);

async function load() {
  /** @type {[Module, Response]} */
  const [module] = await Promise.all([import(new URL("unjam-web.js", import.meta.url).href), download]);
  await module.default({ module_or_path: download });
  if (document.body.dataset.state === "too-old") throw new Error("start.js has turned this browser away.");
  const page = await module.Page.start(textModule);
  document.body.dataset.state = "ready";
  return page;
}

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

/** @type {Promise<import("./photo.js").Photos | undefined> | undefined} */
let photos;

async function loadPhotos() {
  const page = await loading;
  photos ??= import("./photo.js").then(
    ({ Photos }) => new Photos(page, READER),
    () => {
      reportMissingFile();
      return (photos = undefined);
    },
  );
  return photos;
}

/** @param {File | undefined} file */
async function takePhoto(file) {
  if (!file) return;
  const page = await loading;
  page.reportPhoto("Begun");
  const loaded = await loadPhotos();
  await (loaded ? loaded.read(file) : page.reportPhoto({ Failed: "NoReader" }));
}

// The reader loads while the user aims.
const photoSheet = /** @type {HTMLDialogElement} */ (document.querySelector("#photo"));
new MutationObserver(async () => photoSheet.open && (await loadPhotos())?.prepare()).observe(photoSheet, { attributeFilter: ["open"] });
for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("#photo input"))) {
  input.addEventListener("change", () => {
    takePhoto(input.files?.[0]);
    input.value = "";
  });
}
addEventListener("paste", (event) => {
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (!(event.target instanceof HTMLTextAreaElement)) takePhoto(event.clipboardData?.files[0]);
});
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(kind, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (kind === "drop") takePhoto(event.dataTransfer.files[0]);
  });
}

Object.assign(window, {
  unjam: {
    /**
     * @param {string} text
     * @param {{count?: string, exit?: string, toy?: string, target?: string}} [options]
     * @returns {Promise<object>} The same result as `unjam solve --json`.
     */
    solve: async (text, options) => (await loading).solve(text, options),
  },
});
