// Has the browser decode a picture, the right way up and reduced.

const MOST_BYTES = 40e6;
const MOST_PIXELS = 120e6;
const LONGER_SIDE = 960;

/**
 * Learns a picture's size without decoding it.
 * @param {Blob} file
 * @returns {Promise<{width: number, height: number}>}
 */
function measure(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  return new Promise((resolve, reject) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight });
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * @param {Blob} file
 * @returns {Promise<CanvasRenderingContext2D | "too-large" | "not-an-image">}
 */
export async function decode(file) {
  if (file.size > MOST_BYTES) return "too-large";
  try {
    const { width, height } = await measure(file);
    if (width * height > MOST_PIXELS) return "too-large";
    const scale = Math.min(1, LONGER_SIDE / Math.max(width, height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) return "too-large";

    // This works off the page's thread, and follows the EXIF orientation.
    const bitmap = await createImageBitmap(file, { resizeWidth: canvas.width, resizeHeight: canvas.height, resizeQuality: "medium" });
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    return context;
  } catch {
    return "not-an-image";
  }
}
