// Loads the WebAssembly, says so if that fails, and offers the JavaScript API.

/**
 * @typedef {object} App
 * @property {() => Promise<unknown>} default
 * @property {(text: unknown, options: unknown) => Promise<string>} solve
 */

function showFailure() {
  document.body.dataset.state = "failed";
}

async function load() {
  /** @type {App} */
  const app = await import(new URL("unjam-web.js", import.meta.url).href);
  await app.default();
  return app;
}

const loading = load();
loading.then(() => navigator.serviceWorker?.register("sw.js").catch(() => {}), showFailure);

addEventListener("error", (event) => {
  if (typeof WebAssembly === "object" && event.error instanceof WebAssembly.RuntimeError) showFailure();
});

Object.assign(window, {
  unjam: {
    /**
     * @param {string} text
     * @param {{count?: string, exit?: string, toy?: string}} [options]
     * @returns {Promise<object>} The same result as `unjam solve --json`.
     */
    solve: async (text, options) => JSON.parse(await (await loading).solve(text, options)),
  },
});
