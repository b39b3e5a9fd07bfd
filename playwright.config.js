import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/machine.js";
import { PHONE } from "./e2e/support/phone.js";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { ...PHONE, locale: "en-GB", actionTimeout: 15_000, launchOptions },
});
