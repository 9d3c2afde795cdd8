// Lines under the header, which stay for as long as what they say is so.
import { byId } from "./dom.js";
import { word } from "./words.js";

/** @param {string} id @param {import("./words.js").Word | null} what Null once it is over. */
export function showNotice(id, what) {
  const words = byId(id).querySelector("span");
  byId(id).hidden = !what;
  if (!what || !words) return;
  words.dataset.word = what;
  words.textContent = word(what);
}
