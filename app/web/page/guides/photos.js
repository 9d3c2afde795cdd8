// Photos as a guide wants them: upright, of a size that paper can show, and under a plain name.
import { html } from "../dom.js";
import { fileName } from "../files.js";
import { word } from "../words.js";

const LONGEST_SIDE = 1600;
const MOST_BYTES_AS_IT_IS = 2 << 20;
const QUALITY = 0.88;

/** @param {ImageBitmap} bitmap @returns {Promise<Blob | null>} */
function asJpeg(bitmap) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(scale * bitmap.width), Math.ceil(scale * bitmap.height)];
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return Promise.resolve(null);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

/**
 * Null if the browser sees no picture in it. A camera's file is always encoded anew, which also
 * drops the place where it was taken.
 * @param {NamedFile} file @returns {Promise<NamedFile | null>}
 */
export async function asPhoto({ name, content }) {
  const bitmap = await createImageBitmap(content).catch(() => null);
  if (!bitmap) return null;
  const stem = fileName(name.replace(/^.*\/|\.\w+$/g, "")) || word("photoName");
  const drawing = (await content.slice(0, 4).text()).match(/PNG|GIF/)?.[0].toLowerCase();
  const isSmall =
    Math.max(bitmap.width, bitmap.height) <= LONGEST_SIDE && content.size <= MOST_BYTES_AS_IT_IS;
  if (drawing && isSmall) return { name: `${stem}.${drawing}`, content };
  const jpeg = await asJpeg(bitmap);
  return jpeg && { name: `${stem}.jpg`, content: jpeg };
}
