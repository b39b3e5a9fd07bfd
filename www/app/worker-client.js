// The page's end of a worker that runs worker-host.js. It starts the worker on demand, and replaces one that fails.

import { reportMissingFile } from "./phone.js";

/**
 * @typedef {import("./worker-host.js").ToWorker} ToWorker
 * @typedef {import("./worker-host.js").FromWorker} FromWorker
 *
 * @typedef {object} Call A request that has no answer yet.
 * @property {unknown} request
 * @property {boolean} isRetry
 * @property {(answer: unknown) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(progress: number) => void} [onProgress]
 */

/** A worker that is loading has stalled when nothing has arrived for this many seconds. */
const LOADING_SILENCE = 30;

export class WorkerClient {
  #script;
  #options;
  /** @type {Worker | undefined} */
  #worker;
  #isLoaded = false;
  /** @type {Map<number, Call>} Oldest first. */
  #calls = new Map();
  #lastId = 0;
  /** @type {unknown} */
  #hint;
  /** @type {number | undefined} */
  #watchdog;
  #silentSeconds = 0;

  /**
   * @param {string} script
   * @param {object} [options]
   * @param {string} [options.name] The worker's name, which its script may read.
   * @param {number} [options.silence] A worker that owes an answer has stalled when it says nothing for this many seconds.
   * @param {(percent: number) => void} [options.onLoading]
   */
  constructor(script, { name = "", silence = 10, onLoading = () => {} } = {}) {
    this.#script = script;
    this.#options = { name, silence, onLoading };
  }

  /** Starts the worker, unless it is running. */
  start() {
    if (this.#worker) return;
    this.#isLoaded = false;
    this.#silentSeconds = 0;
    try {
      this.#worker = new Worker(new URL(this.#script, import.meta.url), { type: "module", name: this.#options.name });
    } catch {
      return this.#recover();
    }
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#recover();
    };
    if (this.#hint !== undefined) this.#post({ kind: "prepare", hint: this.#hint });
    for (const [id, { request }] of this.#calls) this.#post({ kind: "start", id, request });
  }

  /**
   * Rejects if two workers fail at it, or if the signal cancels it. The request is copied and not handed over,
   * because it may have to be sent again.
   * @param {unknown} request
   * @param {AbortSignal} [signal]
   * @param {(progress: number) => void} [onProgress]
   * @returns {Promise<unknown>}
   */
  ask(request, signal, onProgress) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#calls.set(id, { request, isRetry: false, resolve, reject, onProgress });
      this.#watchdog ??= setInterval(() => this.#watch(), 1000);
      this.#send({ kind: "start", id, request });
      if (signal?.aborted) this.#cancel(id);
      signal?.addEventListener("abort", () => this.#cancel(id));
    });
  }

  /**
   * Says what the worker's idle time should go to. A fresh worker is given the latest hint too.
   * @param {unknown} hint
   */
  prepare(hint) {
    this.#hint = hint;
    this.#send({ kind: "prepare", hint });
  }

  /**
   * Starting a worker sends it all that is outstanding, which includes this message.
   * @param {ToWorker} message
   */
  #send(message) {
    if (this.#worker) this.#post(message);
    else this.start();
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#silentSeconds = 0;
    switch (message.kind) {
      case "loading":
        return this.#options.onLoading(message.percent);
      case "loaded":
        return void (this.#isLoaded = true);
      case "progress":
        return this.#calls.get(message.id)?.onProgress?.(message.progress);
      case "answer":
        return this.#take(message.id)?.resolve(message.answer);
      case "bloated":
        return this.#renewIfIdle();
      case "failed":
        return this.#recover();
    }
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (this.#calls.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
      this.#silentSeconds = 0;
    }
    return call;
  }

  /** @param {number} id */
  #cancel(id) {
    if (!this.#calls.has(id)) return;
    this.#post({ kind: "cancel", id });
    this.#take(id)?.reject(new Error("The request was cancelled."));
  }

  /**
   * This counts the timer's ticks and never reads a clock, so the time for which the page was frozen does not count.
   * A second try gets twice as long, in case the phone is only slow.
   */
  #watch() {
    this.#silentSeconds = document.hidden ? 0 : this.#silentSeconds + 1;
    const [oldest] = this.#calls.values();
    if (!oldest) return;
    const allowed = (this.#isLoaded ? this.#options.silence : LOADING_SILENCE) * (oldest.isRetry ? 2 : 1);
    if (this.#silentSeconds > allowed) this.#recover();
  }

  /** A worker that fails at work uses up a try of the oldest request only, since the others were just waiting. */
  #recover() {
    this.#end();
    const calls = [...this.#calls];
    for (const [id, call] of this.#isLoaded ? calls.slice(0, 1) : calls) {
      if (call.isRetry) this.#take(id)?.reject(new Error(`${this.#script} has failed twice.`));
      call.isRetry = true;
    }
    if (this.#calls.size > 0) this.start();
    else if (!this.#isLoaded) reportMissingFile();
  }

  /** Gives back a worker's memory. Its successor starts at once, so that the next request need not wait for it. */
  #renewIfIdle() {
    if (this.#calls.size > 0) return;
    this.#end();
    this.start();
  }

  #end() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
