// Starts at once the downloads that the page cannot do without, since boot.js has to wait for the styles and the markup.
// Safari would not reuse a preload in the page's head, and so would fetch them twice.

const LANGUAGE_NOTE = "unjam.language";

export const download = fetch(new URL("unjam-web_bg.wasm", import.meta.url));
// boot.js reports the failure.
download.catch(() => {});

/** @param {string} code */
const fetchLocale = async (code) => (await fetch(new URL(`locales/${encodeURIComponent(code)}.ftl`, import.meta.url))).text();

/** The app makes the real choice once it has loaded, so a wrong guess costs only a small download. */
function guessLanguage() {
  try {
    const noted = localStorage.getItem(LANGUAGE_NOTE);
    if (noted) return noted;
  } catch {
    // The browser forbids storage.
  }
  const tag = navigator.language;
  if (!/^(zh|yue)/i.test(tag)) return "en";
  return /^yue|hant|tw|hk|mo/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

const guess = guessLanguage();
/** @type {Promise<string | undefined> | undefined} */
let guessedWords = fetchLocale(guess).catch(() => undefined);

/**
 * Called by crates/web/src/browser/locales.rs. The early download serves only the first call, so that a later one can
 * try again after a failure.
 * @param {string} code
 */
export async function fetchWords(code) {
  const early = code === guess ? guessedWords : undefined;
  guessedWords = undefined;
  return (await early) ?? fetchLocale(code);
}

/**
 * Also called by locales.rs, to make the next visit's guess right.
 * @param {string} code
 */
export function noteLanguage(code) {
  try {
    localStorage.setItem(LANGUAGE_NOTE, code);
  } catch {
    // The storage is forbidden or full, and the next guess is the browser's language.
  }
}
