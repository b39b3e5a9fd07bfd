// What the page does about the phone that it is on: its text size, its home screen and its cache.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Lets start.js find out whether the site has moved on to another build. */
export function reportMissingFile() {
  dispatchEvent(new Event("unjam-file-missing"));
}

/** No media query tells of WeChat's or the system's text size, so a letter is measured. */
export function watchTextSize() {
  const USUAL_HEIGHT = 100;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const zoom = Math.max(1, contentRect.height / USUAL_HEIGHT);
    document.documentElement.style.setProperty("--zoom", `${zoom}`);
    document.documentElement.classList.toggle("large-text", zoom > 1.05);
  });
  observer.observe(byId("ruler").children[0]);
}

/** @type {Event | undefined} */
let heldPrompt;

/** Chrome may offer to install the app before the WebAssembly has started. */
export function holdInstallPrompt() {
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise Chrome's own banner would cover Solve.
    event.preventDefault();
    heldPrompt = event;
  });
}

/** Called by crates/web/src/browser/home_screen.rs. */
export function installPrompt() {
  return heldPrompt;
}

/**
 * Called by crates/web/src/browser/locales.rs, which cannot know the folder of this build.
 * @param {string} path
 */
export async function fetchText(path) {
  return (await fetch(new URL(path, import.meta.url))).text();
}

/** Called by crates/web/src/browser/solver.rs, for the same reason. */
export function startSolver() {
  return new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
}
