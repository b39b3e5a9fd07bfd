// Pictures for the photo reader.

import { expect } from "@playwright/test";
import { KLOTSKI, STUCK_PARENT, rectsOf } from "./phone.js";

export const OTHER = "AA../..../..../....";

/** The app's own screen makes a picture that every clone has. */
export async function pictureOf(phone, grid = STUCK_PARENT, colours = "") {
  await phone.open(grid, colours && `&colours=${colours}`);
  await expect.poll(() => phone.rects()).toEqual(rectsOf(grid));
  const picture = await phone.page.screenshot({ type: "jpeg", quality: 90 });
  await phone.open(OTHER);
  await expect.poll(() => phone.rects()).toEqual(rectsOf(OTHER));
  return picture;
}

export const choose = (page, buffer) =>
  page.locator("#photo-file").setInputFiles({ name: "toy.jpg", mimeType: "image/jpeg", buffer });

/** A JPEG with an EXIF orientation, where 6 means a quarter turn clockwise. */
export function withOrientation(jpeg, orientation) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 01120003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif.replaceAll(" ", ""), "hex"), jpeg.subarray(2)]);
}

/** The picture at another size: by default, as a phone's camera gives it. */
export async function enlarged(page, buffer, pixels = 12e6, type = "image/jpeg") {
  const enlarge = async ([base64, pixels, type]) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
    const scale = Math.sqrt(pixels / (bitmap.width * bitmap.height));
    const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width * scale, height: bitmap.height * scale });
    canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL(type, 0.97).split(",")[1];
  };
  return Buffer.from(await page.evaluate(enlarge, [buffer.toString("base64"), pixels, type]), "base64");
}

/** Reads a picture of the app's own Klotski, which leaves that board in the editor with faces. */
export async function photographKlotski(phone) {
  await phone.open(KLOTSKI);
  await choose(phone.page, await phone.page.screenshot({ type: "jpeg", quality: 90 }));
  await phone.page.locator("#photo-board [data-face]").first().waitFor();
  await phone.command("load");
}

/** The size in bytes of each atlas in the database. */
export const storedAtlases = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await done(indexedDB.open("unjam"));
    const atlases = await done(database.transaction("sheets").objectStore("sheets").getAll());
    database.close();
    return atlases.map((atlas) => atlas.byteLength);
  });
