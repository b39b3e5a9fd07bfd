// The atlases that pieces' faces are cut from, as crates/web/src/browser/faces.rs calls for them.
// Each is a small JPEG. The page shows it as an image that faces refer to, and IndexedDB keeps it.

const STORE = "sheets";
const QUALITY = 0.85;
/** A child's own picture is cut to a square of this many pixels a side. */
const OWN_SIDE = 640;
/** The camera compares tiles with an atlas of this many pixels a side. */
const COMPARED_SIDE = 120;
/** Another tab may still be writing an atlas, and gets this many milliseconds for it. */
const GRACE = 1500;

/**
 * They last as long as the page, so that Undo can bring a board back with its faces.
 * @type {Map<number, Promise<ArrayBuffer | undefined>>}
 */
const held = new Map();

/**
 * Resolves to the result of a request, once it is safely done.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
function inStore(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("unjam");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/**
 * @param {number} id
 * @param {Promise<ArrayBuffer | undefined>} bytes
 */
function hold(id, bytes) {
  held.set(id, bytes);
  return bytes.then((jpeg) => {
    if (!jpeg) return held.delete(id);
    const image = document.createElementNS("http://www.w3.org/2000/svg", "image");
    const href = URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" }));
    const attributes = { id: `atlas-${id}`, href, width: "100", height: "100", preserveAspectRatio: "none" };
    for (const [name, value] of Object.entries(attributes)) image.setAttribute(name, value);
    document.querySelector("#artwork defs")?.append(image);
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {(context: CanvasRenderingContext2D) => void} draw
 */
async function encode(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  // Safari's private windows can store bytes, but not a Blob.
  return jpeg?.arrayBuffer();
}

/**
 * @param {number} id
 * @param {number} width
 * @param {Uint8Array} rgba
 */
export function addAtlas(id, width, rgba) {
  const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
  if (!held.has(id)) hold(id, encode(width, pixels.height, (context) => context.putImageData(pixels, 0, 0)));
}

/**
 * @param {number} id
 * @param {ArrayBuffer} jpeg
 */
export async function addJpeg(id, jpeg) {
  // This rejects what is not a picture.
  (await createImageBitmap(new Blob([jpeg]))).close();
  if (!held.has(id)) await hold(id, Promise.resolve(jpeg));
}

/** @param {number} id */
export const jpegOf = (id) => held.get(id)?.catch(() => undefined);

/**
 * Resolves to a small copy of an atlas, for the camera to know its tiles by.
 * @param {number} id
 */
export async function pixelsOf(id) {
  const image = await createImageBitmap(new Blob([(await jpegOf(id)) ?? ""]));
  const canvas = Object.assign(document.createElement("canvas"), { width: COMPARED_SIDE, height: COMPARED_SIDE });
  const context = Object.assign(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), { imageSmoothingQuality: "high" });
  context.drawImage(image, 0, 0, COMPARED_SIDE, COMPARED_SIDE);
  image.close();
  return context.getImageData(0, 0, COMPARED_SIDE, COMPARED_SIDE);
}

/**
 * Makes an atlas of the middle of a picture, and resolves to its id.
 * @param {File} file
 */
export async function addOwnPicture(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [id] = crypto.getRandomValues(new Uint32Array(1));
  const scale = OWN_SIDE / Math.min(image.naturalWidth, image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const draw = (/** @type {CanvasRenderingContext2D} */ context) => {
    // What is transparent would be black in a JPEG.
    Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" }).fillRect(0, 0, OWN_SIDE, OWN_SIDE);
    context.drawImage(image, (OWN_SIDE - width) / 2, (OWN_SIDE - height) / 2, width, height);
  };
  await hold(id, encode(OWN_SIDE, OWN_SIDE, draw));
  return id;
}

/** @param {number} id */
export const isShown = (id) => document.getElementById(`atlas-${id}`) !== null;

/**
 * Shows a stored atlas, if there is one.
 * @param {number} id
 */
async function show(id) {
  const read = () => inStore("readonly", (store) => store.get(id));
  const wait = () => new Promise((resolve) => setTimeout(resolve, GRACE));
  try {
    await (held.get(id) ?? hold(id, read().then((jpeg) => jpeg ?? wait().then(read))));
  } catch (error) {
    held.delete(id);
    throw error;
  }
}

/**
 * Changes to the store are made in turn.
 * @type {Promise<unknown>}
 */
let storing = Promise.resolve();

/**
 * Shows those of these atlases that the store has, and stores those that the page has. It rejects
 * if the database fails.
 * @param {Uint32Array} kept
 * @param {boolean} removesOthers
 */
export async function keep(kept, removesOthers) {
  const ids = [...kept];
  if (ids.length === 0 && !removesOthers) return;
  const change = async () => {
    const stored = await inStore("readonly", (store) => store.getAllKeys());
    const unused = stored.filter((id) => removesOthers && !ids.includes(Number(id)));
    for (const id of unused) await inStore("readwrite", (store) => store.delete(id));
    for (const id of ids.filter((id) => !stored.includes(id))) {
      const jpeg = await held.get(id);
      if (jpeg) await inStore("readwrite", (store) => store.put(jpeg, id));
    }
  };
  const showing = ids.map(show);
  storing = storing.then(change, change);
  const results = await Promise.allSettled([...showing, storing]);
  if (results.some(({ status }) => status === "rejected")) throw new Error("The database has failed.");
}
