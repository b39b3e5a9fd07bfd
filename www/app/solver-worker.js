// Runs long searches off the page's thread. crates/web/src/browser/solver.rs is the page's end.

/**
 * @typedef {object} Solver
 * @property {(request: Uint8Array) => void} receive
 * @property {() => Uint8Array | undefined} work
 * @property {boolean} isBusy
 *
 * @typedef {object} Module
 * @property {(options: {module_or_path: Promise<Response>}) => Promise<{memory: WebAssembly.Memory}>} default
 * @property {{load: () => Solver}} Solver
 */

/** WebAssembly's memory never shrinks, so only ending the worker gives it back. This is half of a search's budget. */
const MOST_IDLE_BYTES = 128e6;

async function load() {
  const bytes = fetch(new URL("unjam-worker-web_bg.wasm", import.meta.url));
  /** @type {[Module, Response]} */
  const [module] = await Promise.all([import(new URL("unjam-worker-web.js", import.meta.url).href), bytes]);
  const { memory } = await module.default({ module_or_path: bytes });
  return { solver: module.Solver.load(), memory };
}

/** @type {ReturnType<typeof load> | undefined} */
let loading;
let isTurnDue = false;
let received = 0;

// A message to itself lets the page's requests in between turns, with none of a timer's delay.
const turns = new MessageChannel();
turns.port1.onmessage = () => {
  isTurnDue = false;
  withSolver((solver) => {
    const report = solver.work();
    if (report) postMessage(report);
  });
};

/**
 * A failure is told by null. A worker that is idle and holds much memory asks to be ended, by sending the number of
 * requests that it has received.
 * @param {(solver: Solver) => void} use
 */
async function withSolver(use) {
  try {
    const { solver, memory } = await (loading ??= load());
    use(solver);
    if (solver.isBusy && !isTurnDue) {
      isTurnDue = true;
      turns.port2.postMessage(0);
    }
    if (!solver.isBusy && memory.buffer.byteLength > MOST_IDLE_BYTES) postMessage(received);
  } catch {
    postMessage(null);
  }
}

addEventListener("message", ({ data }) =>
  withSolver((solver) => {
    received++;
    solver.receive(data);
  }),
);
