// What the page does about the phone that it is on: its text size, its home screen and its cache.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Lets start.js find out whether the site has moved on to another build. */
export function reportMissingFile() {
  dispatchEvent(new Event("unjam-file-missing"));
}

/** No media query tells of WeChat's, the browser's or the system's text size, so letters are measured. */
export function watchTextSize() {
  const [USUAL_HEIGHT, MOST_ZOOM] = [100, 1.5];
  const letters = [...byId("ruler").children];
  const observer = new ResizeObserver(() => {
    const [given, ...wanted] = letters.map((letter) => letter.getBoundingClientRect().height / USUAL_HEIGHT);
    const zoom = Math.max(1, given, Math.min(MOST_ZOOM, Math.max(...wanted)));
    const { style, classList } = document.documentElement;
    style.setProperty("--zoom", `${zoom}`);
    style.setProperty("--font", `${zoom / Math.max(1, given)}`);
    classList.toggle("large-text", zoom > 1.05);
  });
  for (const letter of letters) observer.observe(letter);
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
