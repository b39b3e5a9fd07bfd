// Fetches the sounds, and the game's artwork, when they are first wanted. Both are called by crates/web/src/browser.

/** @type {Promise<typeof import("./sounds.js")> | undefined} */
let sounds;
/** @type {Promise<void> | undefined} */
let art;

/** Gives the module that plays the sounds. */
export function loadSounds() {
  sounds ??= import(new URL("sounds.js", import.meta.url).href);
  return sounds;
}

async function fetchArt() {
  const response = await fetch(new URL("game/art.svg", import.meta.url));
  if (!response.headers.get("content-type")?.includes("svg")) throw new Error("The game's artwork is missing.");
  document.querySelector("#artwork")?.insertAdjacentHTML("beforeend", await response.text());
  document.body.classList.add("has-game-art");
}

/** A game can be played without it, so a failure only means that the next call tries again. */
export function loadGameArt() {
  art ??= fetchArt().catch(() => (art = undefined));
}
