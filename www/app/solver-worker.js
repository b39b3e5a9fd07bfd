// Runs long searches off the page's thread. crates/web/src/browser/solver.rs is the page's end.

/**
 * @typedef {object} Solver
 * @property {(request: Uint8Array) => void} receive
 * @property {() => Uint8Array | undefined} work
 * @property {boolean} isBusy
 *
 * @typedef {object} Module
 * @property {(options: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 * @property {{load: () => Solver}} Solver
 */

async function load() {
  const bytes = fetch(new URL("unjam-worker-web_bg.wasm", import.meta.url));
  /** @type {[Module, Response]} */
  const [module] = await Promise.all([import(new URL("unjam-worker-web.js", import.meta.url).href), bytes]);
  await module.default({ module_or_path: bytes });
  return module.Solver.load();
}

/** @type {Promise<Solver> | undefined} */
let loading;
let isTurnDue = false;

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
 * Any failure is told by a message that is no report.
 * @param {(solver: Solver) => void} use
 */
async function withSolver(use) {
  try {
    const solver = await (loading ??= load());
    use(solver);
    if (solver.isBusy && !isTurnDue) {
      isTurnDue = true;
      turns.port2.postMessage(0);
    }
  } catch {
    postMessage(null);
  }
}

addEventListener("message", ({ data }) => withSolver((solver) => solver.receive(data)));
