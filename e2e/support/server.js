// A static server that puts the site under a sub-path and compresses it, as a host would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { DELAY } from "./machine.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const BASE = "/some/where/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".ftl": "text/plain; charset=utf-8",
  ".txt": "text/plain",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Each file by its path. The servers of one process share it, since a file never changes once it is served. */
const compressed = new Map();

/**
 * Change `root` to deploy another build, add to `missing` to lose files, set `fallback` to answer for
 * those with another file, give a file extension milliseconds in `pauses` to stop halfway, and read `sent`.
 */
export async function serve(root = DIST) {
  const site = { root, url: "", missing: [], fallback: undefined, sent: [], pauses: {}, close: async () => {} };
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const asked = path.slice(BASE.length) || "index.html";
    const isMissing = !path.startsWith(BASE) || site.missing.some((ending) => asked.endsWith(ending));
    try {
      const name = isMissing ? site.fallback : asked;
      const file = join(site.root, name);
      if (!compressed.has(file)) compressed.set(file, gzipSync(await readFile(file)));
      site.sent.push({ name, bytes: compressed.get(file).length });
      response.writeHead(200, { "content-type": TYPES[extname(name)], "content-encoding": "gzip" });
      const body = compressed.get(file);
      response.write(body.subarray(0, body.length >> 1));
      setTimeout(() => response.end(body.subarray(body.length >> 1)), site.pauses[extname(name)] ?? DELAY).unref();
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  return site;
}
