// Runs a WebAssembly module in a worker, and serves the requests that worker-client.js sends from the page.

/**
 * @typedef {object} Outbox How a service reports on the request with this id.
 * @property {(id: number, progress: number) => void} progress
 * @property {(id: number, answer: unknown) => void} answer
 *
 * @typedef {object} Service
 * @property {(id: number, request: any) => void} start
 * @property {(id: number) => void} cancel
 * @property {(hint: any) => void} [prepare]
 * @property {() => void} advance Does a slice of the work.
 * @property {boolean} isBusy
 *
 * @typedef {object} Module What wasm-bindgen writes.
 * @property {(options: {module_or_path: Response}) => Promise<{memory: WebAssembly.Memory}>} default
 * @property {number} [BYTES] The size of its WebAssembly, if the build has noted it.
 *
 * @typedef {{kind: "start", id: number, request: unknown} | {kind: "cancel", id: number} | {kind: "prepare", hint: unknown}} ToWorker
 * @typedef {{kind: "loading", percent: number} | {kind: "loaded" | "bloated" | "failed"}} Status
 * @typedef {Status | {kind: "progress", id: number, progress: number} | {kind: "answer", id: number, answer: unknown}} FromWorker
 */

/** The worker looks for new messages after this many milliseconds of work. */
const TURN = 10;
/** The least time between two reports of progress, in milliseconds, since the page draws each. */
const PROGRESS_INTERVAL = 50;
/** WebAssembly's memory never shrinks, so only ending the worker gives it back. This is half of a search's budget. */
const MOST_IDLE_BYTES = 128e6;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

let lastProgress = 0;

/** @type {Outbox} */
const outbox = {
  progress(id, progress) {
    if (performance.now() - lastProgress < PROGRESS_INTERVAL) return;
    lastProgress = performance.now();
    post({ kind: "progress", id, progress });
  },
  answer: (id, answer) => post({ kind: "answer", id, answer }),
};

/** @param {unknown} error */
function fail(error) {
  console.warn(error);
  post({ kind: "failed" });
}

/**
 * These reports also show the page that a slow download has not stalled.
 * @param {Response} response
 * @param {number} total
 */
async function reportDownload(response, total = Infinity) {
  const stream = response.body?.getReader();
  let received = 0;
  for (let part = await stream?.read(); part?.value; part = await stream?.read()) {
    received += part.value.length;
    post({ kind: "loading", percent: Math.min(100, Math.floor((100 * received) / total)) });
  }
}

/** @param {string} name */
async function load(name) {
  const address = new URL(name, import.meta.url).href;
  /** @type {[Module, Response]} */
  const [module, response] = await Promise.all([import(`${address}.js`), fetch(`${address}_bg.wasm`)]);
  const [, { memory }] = await Promise.all([reportDownload(response.clone(), module.BYTES), module.default({ module_or_path: response })]);
  return { module, memory };
}

/**
 * Gives the function that takes the page's messages.
 * @param {Service} service
 * @param {WebAssembly.Memory} memory
 */
function serve(service, memory) {
  // A message to itself lets the page's messages in between turns, with none of a timer's delay.
  const turns = new MessageChannel();
  let isTurnDue = false;

  function askForTurn() {
    if (!isTurnDue) turns.port2.postMessage(0);
    isTurnDue = true;
  }

  turns.port1.onmessage = () => {
    try {
      const end = performance.now() + TURN;
      while (service.isBusy && performance.now() < end) service.advance();
      isTurnDue = false;
      if (service.isBusy) askForTurn();
      else if (memory.buffer.byteLength > MOST_IDLE_BYTES) post({ kind: "bloated" });
    } catch (error) {
      fail(error);
    }
  };

  return (/** @type {ToWorker} */ message) => {
    if (message.kind === "start") service.start(message.id, message.request);
    else if (message.kind === "cancel") service.cancel(message.id);
    else service.prepare?.(message.hint);
    askForTurn();
  };
}

/**
 * Loads the module of this name and serves it. Messages that come meanwhile wait, in order.
 * @param {string} name
 * @param {(module: any, outbox: Outbox) => Service} makeService
 */
export function host(name, makeService) {
  const loading = load(name).then(({ module, memory }) => serve(makeService(module, outbox), memory));
  loading.then(() => post({ kind: "loaded" }), fail);
  addEventListener("message", ({ data }) => loading.then((receive) => receive(data)).catch(fail));
}

/**
 * A service for a module that has no queue of its own. Requests take turns, so a long one holds up no other.
 * @template Request
 * @param {(request: Request) => () => unknown} begin Gives a function that does a slice of the request's work, and
 *   returns the answer or `undefined`.
 * @returns {Service}
 */
export function takingTurns(begin) {
  /** @type {Map<number, () => unknown>} */
  const waiting = new Map();
  return {
    start: (id, request) => waiting.set(id, begin(request)),
    cancel: (id) => waiting.delete(id),
    advance() {
      const [[id, slice]] = waiting;
      waiting.delete(id);
      const answer = slice();
      if (answer !== undefined) return outbox.answer(id, answer);
      waiting.set(id, slice);
      outbox.progress(id, 0);
    },
    get isBusy() {
      return waiting.size > 0;
    },
  };
}
