// Drives real WebKit and Firefox through their WebDriver servers, on a display of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./machine.js";

const folders = (root) => (existsSync(root) ? readdirSync(root).map((name) => `${root}/${name}`) : []);
const MINI_BROWSER = [...folders("/usr/libexec"), ...folders("/usr/lib").filter((it) => it.endsWith("-gnu")).flatMap(folders)]
  .map((folder) => `${folder}/MiniBrowser`)
  .find(existsSync);

export const ENGINES = [
  {
    name: "WebKit",
    browser: MINI_BROWSER,
    driver: "WebKitWebDriver",
    // On x86 Linux, the background compiler's signals can overwrite a running function's locals. See docs/development.md.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", JSC_useConcurrentJIT: "0" },
    capabilities: { "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation", "--enable-media-stream=true", "--enable-mock-capture-devices=true"] } },
  },
  {
    name: "Firefox",
    browser: process.env.UNJAM_FIREFOX,
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: process.env.UNJAM_FIREFOX, prefs: { "intl.accept_languages": "en" } } },
  },
];

export const isInstalled = (engine) => Boolean(engine.browser && onPath(engine.driver) && onPath("Xvfb"));

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Calls `use` with a function that sends a command of the WebDriver session. */
export async function withEngine(engine, use) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${`${display}`.trim()}`, LANGUAGE: "en", ...engine.env };
  const driver = spawn(engine.driver, [`--port=${port}`], { env, stdio: "ignore", detached: true });
  const send = async (path, body) => {
    const request = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 100 && !(await send("status").catch(() => false)); tries++) await sleep(100);
    const { sessionId } = await send("session", { capabilities: { alwaysMatch: engine.capabilities } });
    await use((path, body) => send(`session/${sessionId}/${path}`, body));
  } finally {
    process.kill(-driver.pid);
    screen.kill();
  }
}
