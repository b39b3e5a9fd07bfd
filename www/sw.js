// Keeps one whole build for use offline. scripts/lib/stamp-build fills in these two lines.
const BUILD = "__BUILD__";
const FILES = "__FILES__".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = worker.registration.scope;
const PREFIX = `unjam ${PAGE} `;
/** The page asks for the one build of the picture reader that this browser can run. */
const UNUSED_READER = location.search === "?simd" ? "reader-plain" : "reader-simd";

/**
 * Some hosts answer for a missing file with the page.
 * @param {string} file
 */
async function fetchFile(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`${file} is missing.`);
  return response;
}

/** Fetches every file or none, so that a failed update leaves the last build in charge. */
async function install() {
  const page = await fetch(PAGE, { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) {
    throw new Error("The site is in the middle of an update.");
  }
  const isNew = !(await caches.has(PREFIX + BUILD));
  const cache = await caches.open(PREFIX + BUILD);
  try {
    const needed = FILES.filter((file) => !file.includes(UNUSED_READER));
    await Promise.all(needed.map(async (file) => cache.put(file, await fetchFile(file))));
    // A browser refuses a redirected response for a page, so only its content is kept.
    await cache.put(PAGE, new Response(page.body, { headers: page.headers }));
  } catch (error) {
    if (isNew) await caches.delete(PREFIX + BUILD);
    throw error;
  }
  // Open pages carry on: each asks only for files in its own build's folder.
  await worker.skipWaiting();
}

/** Keeps the build before this one too, for pages that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  const isPage = [PAGE, `${PAGE}index.html`].includes(request.url.split(/[?#]/)[0]);
  const own = await caches.match(isPage ? PAGE : request, { cacheName: PREFIX + BUILD, ignoreVary: true });
  return own ?? caches.match(request, { ignoreVary: true });
}

/**
 * Safari sometimes fails to read its cache.
 * @param {Request} request
 */
async function respond(request) {
  return (await fromCache(request).catch(() => undefined)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
