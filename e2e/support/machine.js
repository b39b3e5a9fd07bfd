// What this machine has: browsers, the shared puzzles and photos, and how slow it is to seem.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const onPath = (name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)).find(existsSync);

export const launchOptions = {
  executablePath: process.env.UNJAM_CHROMIUM,
  // The name gives the test server an origin that is not secure, as on a home network.
  args: ["--disable-quic", "--host-resolver-rules=MAP plain.test 127.0.0.1"],
};

/** Each file and each answer of a worker comes this many milliseconds late, to expose a test that does not wait. */
export const DELAY = Number(process.env.UNJAM_DELAY ?? 0);

export const SHARED = fileURLToPath(new URL("../../../shared", import.meta.url));
export const hasShared = existsSync(SHARED);
