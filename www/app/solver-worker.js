// The worker for searches and new puzzles. crates/web/src/browser/solver.rs makes its requests.

import { host } from "./worker-host.js";

host("unjam-worker-web", ({ Solver }, outbox) => new Solver(outbox));
