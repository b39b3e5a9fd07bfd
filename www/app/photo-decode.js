// Decodes a picture, the right way up and reduced.

const MOST_BYTES = 40e6;
const MOST_PIXELS = 120e6;
/** A browser decodes a JPEG at a fraction of its size, but a PNG only whole. */
const MOST_PIXELS_DECODED_WHOLE = 16e6;
const LONGER_SIDE = 960;

/**
 * An element that knows the picture's size, and has decoded nothing yet. Unlike a bitmap made from
 * the file, it follows the EXIF orientation on iOS 15 too.
 * @param {string} url
 * @returns {Promise<HTMLImageElement | undefined>}
 */
function open(url) {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
    image.src = url;
  });
}

/** @param {HTMLImageElement} image */
function reduced(image) {
  const scale = Math.min(1, LONGER_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.max(1, Math.round(side * scale)));
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

/**
 * @param {Blob} file
 * @param {(longestSide: number) => Promise<ImageData | null>} reducePng Reduces the file without decoding it whole.
 * @returns {Promise<ImageData | "TooLarge" | "NotAnImage" | "Heic">}
 */
export async function decode(file, reducePng) {
  if (file.size > MOST_BYTES) return "TooLarge";
  const url = URL.createObjectURL(file);
  try {
    // A chat app may pass on either kind under the name of a JPEG.
    const [image, signature] = await Promise.all([open(url), file.slice(0, 12).text().catch(() => "")]);
    if (!image?.naturalWidth) return /ftyp(hei|hev|mif)/.test(signature) ? "Heic" : "NotAnImage";
    const area = image.naturalWidth * image.naturalHeight;
    if (area > MOST_PIXELS) return "TooLarge";
    const isLargePng = signature.includes("PNG") && area > MOST_PIXELS_DECODED_WHOLE;
    return (isLargePng ? await reducePng(LONGER_SIDE) : reduced(image)) ?? "NotAnImage";
  } finally {
    URL.revokeObjectURL(url);
  }
}
