// The worker behind window.unjam.solve. text.js makes its requests.

import { host, takingTurns } from "./worker-host.js";

/**
 * @typedef {{text: string | false, options: object}} Request
 * @typedef {{advance: () => object | undefined, free: () => void}} Solving
 */

/** @param {{TextSolver: new () => {start: (text: unknown, options: unknown) => Solving}}} module */
function makeService({ TextSolver }) {
  const solver = new TextSolver();
  return takingTurns((/** @type {Request} */ { text, options }) => {
    const solving = solver.start(text, options);
    return () => {
      const result = solving.advance();
      if (result) solving.free();
      return result;
    };
  });
}

host("unjam-api-web", makeService);
