// A backup as a file: the stored value, with a mark and the atlases of its faces. Whether its data is
// sound is for crates/app to say.

import { isIos, isWebView } from "./device.js";
import { addJpeg, jpegOf } from "./faces.js";

const MARK = "Unjam";
const MOST_BYTES = 100e6;

/**
 * @param {ArrayBuffer} bytes
 * @returns {string}
 */
const toBase64 = (bytes) => btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0)).buffer;

/**
 * Gives whether this browser saves downloads.
 * @param {File} file
 */
function download(file) {
  if (isWebView) return false;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  return true;
}

/**
 * Resolves to whether this browser could hand the file over, or to nothing if the user cancelled.
 * @param {string} stored
 * @param {Uint32Array} ids
 */
export async function saveBackup(stored, ids) {
  /** @type {Record<number, string>} */
  const sheets = {};
  for (const id of [...ids]) {
    const jpeg = await jpegOf(id);
    if (jpeg) sheets[id] = toBase64(jpeg);
  }
  // Sweden writes a date as ISO does. Android can pass a text file on to other apps, but refuses JSON.
  const name = `unjam-backup-${new Date().toLocaleDateString("sv")}.txt`;
  const file = new File([JSON.stringify({ backup: MARK, ...JSON.parse(stored), sheets })], name, { type: "text/plain" });
  // Only the share sheet of iOS has a Save of its own. On Android an app may drop the file, and sharing still succeeds.
  if (!isIos) return download(file);
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    // The second is a double tap, while the share sheet is open.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return undefined;
    return download(file);
  }
}

/**
 * Shows a backup's atlases, and resolves to its stored value. It rejects any other file.
 * @param {File} file
 */
export async function openBackup(file) {
  const { backup, sheets, ...stored } = file.size > MOST_BYTES ? {} : JSON.parse(await file.text());
  if (backup !== MARK) throw new Error("It is not a backup.");
  // A board whose atlas is damaged does without its faces.
  await Promise.allSettled(Object.entries(sheets ?? {}).map(async ([id, text]) => addJpeg(Number(id), fromBase64(text))));
  return JSON.stringify(stored);
}
