import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/machine.js";
import { PHONE } from "./e2e/support/phone.js";

/** The tests in WebKit and Firefox, which `scripts/test` runs only with `--all`. */
const ENGINES = "engines.spec.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These only catch a hang, so they leave room for a slow machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: ENGINES },
    { name: "engines", testMatch: ENGINES },
  ],
  use: { ...PHONE, locale: "en-GB", actionTimeout: 30_000, launchOptions },
});
