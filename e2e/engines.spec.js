// The main job in the engine of every iPhone, and in Firefox. Their drivers get a mouse, not a finger.

import { ENGINES, isInstalled, withEngine } from "./support/engines.js";
import { STUCK_PARENT, piecesOf } from "./support/phone.js";
import { expect, needs, test } from "./support/test.js";

for (const engine of ENGINES) {
  const needsEngine = () => needs(isInstalled(engine), `${engine.name}, with ${engine.driver} and Xvfb,`);

  test(`in ${engine.name}, styles that come after the scripts are not taken for a failure`, async ({ site }) => {
    needsEngine();
    site.pauses = { ".css": 1000, ".wasm": 3_600_000 };
    await withEngine(engine, async (send) => {
      await send("url", { url: site.url });
      expect(await send("execute/sync", { script: "return document.body.dataset.state", args: [] })).toBe("loading");
    });
  });

  test(`in ${engine.name}, a parent draws, goes offline, copies from a picture, solves and taps through`, async ({ site, phone, page }) => {
    needsEngine();
    await phone.open(STUCK_PARENT);
    const picture = (await page.screenshot()).toString("base64");
    await withEngine(engine, async (send) => {
      const run = (script, ...args) => send("execute/sync", { script: `return (${script})(...arguments)`, args });
      const text = (selector) => run((it) => document.querySelector(it).textContent, selector);
      const moveTo = async (selector) => {
        const { x, y, width, height } = await run((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector);
        return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const drag = async (from, to = from) => {
        const actions = [await moveTo(from), { type: "pointerDown", button: 0 }, await moveTo(to), { type: "pointerUp", button: 0 }];
        await send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      };
      const isReady = () => expect.poll(() => run(() => document.body?.dataset.state)).toBe("ready");
      // Firefox's driver refreshes past the service worker, which a user's reload does not.
      const reload = async () => {
        await run(() => {
          delete document.body.dataset.state;
          location.reload();
        });
        await isReady();
      };

      await send("window/rect", { width: 450, height: 780 });
      await send("url", { url: site.url });
      await isReady();
      await drag("#draw");
      await drag("[data-do=board]");
      await drag("[data-do=turn]");
      for (const [first, last] of piecesOf(STUCK_PARENT).values()) await drag(`[data-cell="${first}"]`, `[data-cell="${last}"]`);
      expect(await run(() => document.querySelectorAll("[data-piece]").length)).toBe(piecesOf(STUCK_PARENT).size);
      await drag("[data-do=board]");
      await drag("[data-do=clear]");

      await expect.poll(() => run(() => navigator.serviceWorker.controller?.state)).toBe("activated");
      await site.close();
      await reload();
      await run((base64) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "toy.png", { type: "image/png" }));
        const input = Object.assign(document.querySelector("#photo-file"), { files: data.files });
        input.dispatchEvent(new Event("change"));
      }, picture);
      await expect.poll(() => run(() => document.querySelector("#photo [data-do=load]").disabled)).toBe(false);
      await drag("#photo [data-do=load]");
      await drag("#solve");
      await expect.poll(() => text("#counter")).toBe("37 left");
      for (let step = 0; step < 4; step++) await drag("#next");
      await reload();
      expect(await text("#counter")).toBe("33 left");

      for (let step = 4; step < 37; step++) await drag("#next");
      await expect.poll(() => text("#sentence")).toBe("It’s out!");
      expect(await run(() => document.querySelector("#next").disabled)).toBe(true);
    });
  });
}

test("in WebKit, Scan opens the rear camera, reads its frames and releases it", async ({ site }) => {
  const webKit = ENGINES.find(({ name }) => name === "WebKit");
  needs(isInstalled(webKit), `WebKit, with ${webKit.driver} and Xvfb,`);
  await withEngine(webKit, async (send) => {
    const run = (script) => send("execute/sync", { script: `return (${script})()`, args: [] });
    const click = async (command) => {
      const script = "return [...document.querySelectorAll(arguments[0])].find((button) => button.offsetParent)";
      const [element] = Object.values(await send("execute/sync", { script, args: [`[data-do=${command}]`] }));
      await send(`element/${element}/click`, {});
    };
    await send("url", { url: site.url });
    await expect.poll(() => run(() => document.body?.dataset.state)).toBe("ready");
    await run(() => {
      const { postMessage } = Worker.prototype;
      window.frameColours = [];
      Worker.prototype.postMessage = function (message) {
        if (message.request?.believed) window.frameColours.push(new Set(new Uint32Array(message.request.pixels.data.buffer)).size);
        postMessage.call(this, message);
      };
    });
    await click("scan");

    // The page sends a frame only when the reader has answered the one before. WebKit's mock camera shows a test card.
    await expect.poll(() => run(() => window.frameColours.filter((colours) => colours > 8).length)).toBeGreaterThan(2);
    const shown = await run(() => {
      const { paused, srcObject } = document.querySelector("video");
      [window.track] = srcObject.getVideoTracks();
      return { paused, facingMode: window.track.getSettings().facingMode };
    });
    expect(shown).toEqual({ paused: false, facingMode: "environment" });
    await click("leave-camera");
    await expect.poll(() => run(() => window.track.readyState)).toBe("ended");
  });
});
