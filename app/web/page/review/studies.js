// The games that were opened for review, with what the user has added to them.
import { toast } from "../dialogs.js";
import { addressOf } from "../router.js";
import { load, loadAll, save } from "../store.js";
import { word } from "../words.js";

/**
 * @typedef {object} Kept
 * @property {string} id
 * @property {string} text The game, with its variations.
 * @property {string} source Of the games that it was among.
 * @property {string} [origin] Its file and its number there.
 * @property {boolean} grows It began as an empty board, so a move at its end is no variation.
 * @property {boolean} isChanged
 * @property {number} openedAt
 * @property {Omit<Heading, "best_of">} [heading]
 */

const UNCHANGED_KEPT = 20;

/** The same game opens with the same notes. @param {string} text */
function idOf(text) {
  let [a, b] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; ++i) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ (b >>> 13) ^ text.charCodeAt(i), 0x5bd1e995);
  }
  return (a >>> 0).toString(36) + (b >>> 0).toString(36);
}

/** @param {string} id */
export const findStudy = (id) => load(`study.${id}`, /** @type {Kept | null} */ (null));

/** @param {Kept} kept */
export const keepStudy = (kept) => save(`study.${kept.id}`, kept);

/** @param {Kept} kept */
export const removeStudy = (kept) => save(`study.${kept.id}`, null);

/** The latest first. */
export async function allStudies() {
  const all = /** @type {Kept[]} */ (await loadAll("study."));
  return all.sort((a, b) => b.openedAt - a.openedAt);
}

/** @param {string} text @param {string} source Empty for a new board. @param {Query} place */
export async function addressOfStudy(text, source, place = {}, origin = "") {
  const grows = source === "";
  const id = idOf(grows ? text + Date.now() : text);
  const known = await findStudy(id);
  const isEarlierCopy = (/** @type {Kept} */ it) => it.isChanged && it.origin === origin;
  if (!known && origin && (await allStudies()).some(isEarlierCopy)) toast(word("notesOnEarlier"));
  const kept = known ?? { id, text, grows, isChanged: false };
  await keepStudy({ ...kept, source, origin, openedAt: Date.now() });
  const unchanged = (await allStudies()).filter(({ isChanged }) => !isChanged);
  await Promise.all(unchanged.slice(UNCHANGED_KEPT).map(removeStudy));
  return addressOf("review", { id, ...place });
}

/** @param {string} text @param {string} source @param {Query} place */
export async function study(text, source, place = {}, origin = "") {
  location.hash = await addressOfStudy(text, source, place, origin);
}
