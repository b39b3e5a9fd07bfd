// Gives each test a served site and a phone, and fails it on any error or foreign request.

import { test as base, expect } from "@playwright/test";
import { DELAY } from "./machine.js";
import { Phone } from "./phone.js";
import { serve } from "./server.js";

export { expect };

/** This runs in the page. It avoids `setTimeout`, which stops when a test pauses the clock. */
function delayWorkers(delay) {
  const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  const listeners = new WeakMap();
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      listeners.set(this, listener);
      set.call(this, (event) => scheduler.postTask(() => listeners.get(this)?.(event), { delay }));
    },
  });
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },
  phone: async ({ page, context, site }, use) => {
    const troubles = [];
    context.on("weberror", (error) => troubles.push(error.error().message));
    context.on("console", (message) => /Content Security|panicked/.test(message.text()) && troubles.push(message.text()));
    context.on("request", (request) => {
      if (!request.url().includes(`:${new URL(site.url).port}/`)) troubles.push(request.url());
    });
    if (DELAY) await context.addInitScript(delayWorkers, DELAY);
    await use(await Phone.hold(page, site.url));
    expect(troubles).toEqual([]);
  },
});

/** Skips a test where something is absent, unless everything is required. */
export function needs(isPresent, what) {
  if (process.env.UNJAM_REQUIRE_ALL) expect(isPresent, `${what} is required`).toBeTruthy();
  if (!isPresent) console.log(`skipped: ${what} is absent`);
  test.skip(!isPresent, `${what} is absent`);
}
