// The text reader, a WebAssembly module of its own that most visits never fetch.

import { reportMissingFile } from "./phone.js";
import { WorkerClient } from "./worker-client.js";

/** @typedef {object} Exports The functions of crates/text-web or crates/api-web, which crates/web/src/browser/text.rs calls. */

export class TextModule {
  /** @type {Exports | undefined} */
  exports;
  /** @type {Promise<Exports> | undefined} */
  #loading;
  #failures = 0;
  #name;
  /** @type {TextModule | undefined} */
  #decoder;

  constructor(name = "unjam-text-web") {
    this.#name = name;
  }

  /** The module that turns a file's bytes into text. */
  get decoder() {
    return (this.#decoder ??= new TextModule("unjam-api-web"));
  }

  load() {
    return (this.#loading ??= this.#fetch());
  }

  async #fetch() {
    // A browser remembers that an import has failed, so a second try needs another address.
    const retry = this.#failures ? `#${this.#failures}` : "";
    try {
      const bytes = fetch(new URL(`${this.#name}_bg.wasm`, import.meta.url));
      const [exports] = await Promise.all([import(new URL(`${this.#name}.js${retry}`, import.meta.url).href), bytes]);
      await exports.default({ module_or_path: bytes });
      return (this.exports = exports);
    } catch (error) {
      this.#failures++;
      this.#loading = undefined;
      reportMissingFile();
      throw error;
    }
  }
}

const worker = new WorkerClient("api-worker.js");

/**
 * The work behind `window.unjam.solve`. Some values, such as functions, cannot be sent to a worker. So anything that
 * should be a string and is not goes as `false`, which the worker refuses with the usual message.
 * @param {unknown} text
 * @param {unknown} options
 */
export function solveText(text, options) {
  const sendable = (/** @type {unknown} */ value) => (typeof value === "string" ? value : false);
  const given = /** @type {Record<string, unknown>} */ (typeof options === "object" ? (options ?? {}) : {});
  const named = ["count", "exit", "toy", "target"].filter((name) => given[name] !== undefined && given[name] !== null);
  return worker.ask({ text: sendable(text), options: Object.fromEntries(named.map((name) => [name, sendable(given[name])])) });
}
