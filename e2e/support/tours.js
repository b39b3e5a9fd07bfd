// Walks through each kind of screen, in any language, and calls `look` with the name of each.

import { readFileSync } from "node:fs";
import { DARK, holdCamera } from "./film.js";
import { KLOTSKI, MAS_PUZZLE, STUCK_PARENT, THREE_MOVES } from "./phone.js";
import { choose } from "./photos.js";

const scene = (number) => readFileSync(new URL(`../../crates/photo/network/scenes/scene-${number}.jpg`, import.meta.url));

/** Gives a function that presses buttons by their `data-do`, and then looks. */
const visitor = (phone, look) => async (name, ...commands) => {
  await phone.command(...commands);
  await phone.searched();
  await look(name);
};

async function copying(phone, look) {
  const [{ page }, visit] = [phone, visitor(phone, look)];
  await phone.open();
  await visit("home");
  await visit("settings", "settings");
  await visit("other toys", "close", "other-toys");
  await visit("empty", "close", "draw");
  await phone.tap(page.locator("[data-tool]").first());
  await visit("tool tapped");
  await visit("empty board's notice", "solve");
  await phone.swipe([0, 0], [0, 1]);
  await visit("just drawn");
  await phone.swipe([0, 0]);
  await visit("colours");
  await page.keyboard.press("Escape");
  await phone.swipe([0, 0]);
  await visit("selected");
  await visit("removed", "delete");
  await visit("no target", "accept", "solve");
  await phone.swipe([0, 0]);
  await visit("target chosen");
  await visit("board", "board");
  await visit("share", "share");
  await phone.command("show-code");
  await page.locator("#code").waitFor();
  await visit("QR code");
  await phone.command("close", "board", "share", "print-board");
  await page.locator("#cards").waitFor();
  await visit("one card");
  await visit("home, midway", "close", "home");
  await visit("classics", "puzzles", "examples");
  await visit("paste", "paste");
  await phone.open("....B./....B./AA..B./....C./....C./....C.");
  await visit("link");
  await visit("unsolvable", "solve");
  await phone.open(THREE_MOVES);
  await visit("chart", "solve", "next", "next", "next", "chart");
}

async function following(phone, look) {
  const visit = visitor(phone, look);
  await phone.open(STUCK_PARENT);
  await visit("hint", "hint");
  await visit("second question", "next");
  await visit("running", "edit", "solve", "steps", "auto");
  await visit("player", "pause", "edit", "solve");
  await phone.swipe([0, 1], [0, 0]);
  await visit("detour");
  await visit("share midway", "steps", "share");
  await visit("place kept", "close", "edit");
  await visit("started again", "accept", "next", "next", "edit", "solve", "next");
  await visit("two places", "edit");
  await phone.command("solve", "next", "next", "edit", "solve", "next", "edit");
  await visit("three places");
  await phone.tap(phone.page.locator("#other-offer"));
  await visit("which place");
  await phone.command("close");
  await visit("mine", "home", "puzzles");
  await visit("naming", "naming", "name-recent");
  await visit("one deleted", "stop-naming", "deleting", "delete-recent");
  await visit("counting squares", "delete-recent", "close", "continue", "steps", "settings", "count");
  await visit("steps", "steps");
  await visit("last step", "jump");
  await visit("solved", "next");
  await visit("which card", "ask-number");
  await phone.tap(phone.page.locator("#numbers [aria-current]"));
  await visit("saved card", "edit");
  await visit("card box", "home", "puzzles");
}

async function playing(phone, look) {
  const visit = visitor(phone, look);
  await phone.open();
  await phone.command("play");
  await phone.page.locator("#score").waitFor();
  await visit("first puzzle");
  await visit("game's hint", "game-hint");
  await phone.playByHints();
  await visit("stars");
  await phone.page.evaluate(() => {
    for (const number of [2, 3, 4, 5, 6, 7, 8, 9]) localStorage.setItem(`unjam.stars.cars.${number}.2`, "{}");
  });
  await phone.reload();
  await phone.command("home", "play");
  await phone.playByHints();
  await visit("prize");
  await visit("new scenery", "drive");
  await visit("for parents", "next-puzzle", "for-parents");
  await visit("players", "edit-players");
  await visit("two players' game", "toggle-player", "close");
  await visit("who is playing", "players");
  await visit("garage", "close", "path", "garage");
  await visit("path", "close", "path");
  await visit("levels", "levels");
  await visit("box", "my-box");
  await visit("box changed", "cars", "common-box");
  await visit("box's colours", "vehicle");
  await phone.command("leave-box", "new-puzzle");
  await phone.page.locator("#puzzle-number", { hasText: /\D/ }).waitFor();
  await visit("pack", "path", "pack");
  await phone.command("new-cards");
  await phone.page.locator("#cards").waitFor();
  await visit("cards");
  await phone.command("close");
  // The puzzle is a random one, so its score is made as wide as any can be.
  await phone.page.evaluate(() => {
    document.querySelector("#moves").textContent = "140";
    document.querySelector("#best").textContent = "/ 138";
  });
  await visit("level's game");
}

async function otherToys(phone, look) {
  const [{ page }, visit] = [phone, visitor(phone, look)];
  for (const puzzle of [KLOTSKI, "*.A/**B"]) {
    await phone.open(puzzle);
    await phone.swipe([0, 0]);
    await visit(`editor of ${puzzle}`);
    await visit(`player of ${puzzle}`, "solve");
    await visit(`game like ${puzzle}`, "home", "play", "game-hint");
  }
  await phone.open("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  await visit("impossible tiles");
  await phone.tap(page.locator("#other-offer"));
  await visit("tiles");
  await visit("stage", "hint");
  await visit("push", "next", "next");
  await visit("row by row", "hinting", "steps", "settings", "by-rows", "next", "next", "next");
  await visit("stages", "steps");
  await visit("tiles in order", "jump", "next");
  await visit("keypad", "edit", "board", "clear");
  await visit("largest keypad", "side", "key");
  await visit("tiles' levels", "home", "puzzles", "levels");
}

async function blocks(phone, look) {
  const visit = visitor(phone, look);
  await phone.open(MAS_PUZZLE);
  await phone.swipe([0, 4]);
  await visit("block selected");
  await visit("placing a goal", "drop-goal", "place-goal");
  await visit("blocks' board", "board", "lanes");
  await visit("no way to the goal", "close", "solve");
  await visit("classic blocks", "accept", "examples");
  await visit("blocks' player", "load", "solve");
  await visit("no blocks", "edit", "board", "clear", "accept", "board", "clear", "home", "draw");
  await choose(phone.page, scene("000"));
  await phone.command("read-as-blocks");
  await phone.page.locator("#picture-size").waitFor();
  await visit("blocks read");
  await visit("joining and splitting", "load", "join-or-split");
}

async function pictures(phone, look) {
  const [{ page }, visit] = [phone, visitor(phone, look)];
  await phone.open();
  const buffer = await page.screenshot({ type: "jpeg" });
  await phone.tap(page.locator("#toys button").nth(2));
  await phone.command("play");
  await page.locator("#own-file").setInputFiles({ name: "own.jpg", mimeType: "image/jpeg", buffer });
  await page.locator("#board [data-face]").first().waitFor();
  await visit("own picture");
  await phone.open("1 2 3/4 8 5/7 6 9/x x 0");
  await visit("parked", "board");
  await visit("parked player", "close", "solve");
  await choose(page, scene("000"));
  await phone.command("read-as-picture");
  await page.locator("#picture-size").waitFor();
  await visit("picture read");
  await visit("jigsaw", "load");
  await phone.swipe([0, 0], [0, 1]);
  await visit("joining");
  await visit("impossible picture", "solve");
  await choose(page, scene("004"));
  await phone.command("read-as-picture");
  await page.locator("#picture-size").waitFor();
  await phone.command("load");
  await phone.swipe([0, 0], [0, 1]);
  await phone.command("solve");
  await page.locator("#board .faulty").first().waitFor();
  await visit("twins");
  await phone.open(KLOTSKI);
  await phone.command("solve", "follow");
  await page.locator("#photo").waitFor();
  await choose(page, scene("009"));
  await phone.command("load");
  await page.locator("#way-up").waitFor();
  await visit("which way up");
}

async function camera(phone, look) {
  const { page } = phone;
  const lens = await holdCamera(page);
  const lookAt = async (name, sign) => {
    await page.locator(sign).first().waitFor();
    await look(name);
  };
  await phone.open();
  await lens.set(DARK);
  await phone.command("scan");
  await lookAt("scanning", "[data-do=torch]:visible");
  await lens.set({ filter: "hue-rotate(180deg)" });
  await lookAt("which car", "#page.asking");
  await phone.swipe(await lens.onScreen([2, 0.5]));
  await lens.set({ filter: "none" });
  await lookAt("following", "#live-step:not(.faded)");
  await lens.play(2);
  await lookAt("wrong move", "#live-step:not(.faded)");
  await phone.command("next");
  await lookAt("overruled", "#live-step:not(.faded)");
  await lens.stand(2);
  await lookAt("standing", "#watching:visible");
  await lens.set(DARK);
  await lookAt("advice", "#live-advice:not(:empty)");
  await phone.command("looks-different");
  await look("looks different");
  await phone.command("close");
  await phone.command("home", "play", "for-parents", "follow");
  await lookAt("setting up", "#page.inset-camera #live-advice:not(:empty)");
  await phone.open(MAS_PUZZLE);
  await lens.set({ filter: "contrast(0)" });
  await phone.command("solve", "follow");
  await lookAt("marking the corners", "#live.marking");
  await phone.open(STUCK_PARENT);
  await phone.command("solve");
  await lens.set({ error: "NotAllowedError" });
  await phone.command("follow");
  await lookAt("no permission", "#camera-reason:not(:empty)");
  await phone.command("match-by-hand");
  await look("matching");
  await phone.command("scan");
  await lookAt("photo instead", "#camera-reason:not(:empty)");
}

export const TOURS = { copying, following, playing, "other toys": otherToys, blocks, pictures, "the camera": camera };
