// The open document's name, Undo and Redo, in the header.
import { attempt } from "../api.js";
import { byId, byIdAs, isTyping, onClick } from "../dom.js";
import { go } from "../router.js";
import { word } from "../words.js";
import { stepOf } from "./documents.js";
import { askToRename, nameOf, timeInWords, viewOf } from "./naming.js";
import { isKeptForGood, onWorkChanged } from "./safety.js";
import { saveAllWork } from "./transfer.js";

/**
 * @typedef {object} Bound
 * @property {DocHeading} heading
 * @property {() => Promise<void>} refresh
 * @property {(way: -1 | 1) => Promise<void>} travel
 */

/** @type {Bound | null} */
let bound = null;
/** @type {() => Promise<unknown>} */
let finishTyping = () => Promise.resolve();

export function drawBar() {
  byId("doc-bar").hidden = !bound;
  document.title = bound ? `${nameOf(bound.heading)} · bokgi` : "bokgi 복기";
  if (!bound) return;
  const { heading } = bound;
  byId("doc-name").textContent = nameOf(heading) + (heading.isBinned ? ` (${word("inBin")})` : "");
  byIdAs("doc-undo", HTMLButtonElement).disabled = heading.at === 0;
  byIdAs("doc-redo", HTMLButtonElement).disabled = heading.at === heading.steps.length - 1;
  byId("doc-new").textContent = word(`new.${heading.kind}`);
  byId("doc-saved").hidden = isKeptForGood() || !heading.isListed;
  byId("doc-saved").textContent = heading.saved
    ? word(
        heading.saved.step === stepOf(heading) ? "savedAt" : "changedSinceSaved",
        timeInWords(heading.saved.at),
      )
    : word("neverSaved");
}

/** @param {Bound | null} open @param {() => Promise<unknown>} finish Stores what is typed and not yet in it. */
export function showBarFor(open, finish = async () => {}) {
  [bound, finishTyping] = [open, finish];
  drawBar();
}

/** @param {-1 | 1} way */
export async function travel(way) {
  const open = bound;
  await finishTyping();
  if (open) await attempt(open.travel(way));
  drawBar();
}

/** A document that is gone stays on the screen, and says so when it is changed. */
const follow = () => bound && attempt(bound.refresh(), () => {}).then(drawBar);

/** Other fields keep the browser's own Undo. @param {KeyboardEvent} event */
function press(event) {
  const isOwnField = event.target instanceof Element && event.target.matches("[data-undoes]");
  if (!bound || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  // With Korean input the key is ㅋ.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : event.code.slice(3).toLowerCase();
  if (!["z", "y"].includes(letter) || (isTyping(event) && !isOwnField)) return;
  event.preventDefault();
  travel(letter === "y" || event.shiftKey ? 1 : -1);
}

// Each click counts, however quick.
byId("doc-undo").addEventListener("click", () => travel(-1));
byId("doc-redo").addEventListener("click", () => travel(1));
onClick("doc-name", () => bound && askToRename(bound.heading));
onClick("doc-new", () => bound && go(viewOf(bound.heading.kind), { choosing: 1 }));
onClick("doc-saved", () => finishTyping().then(saveAllWork));
document.addEventListener("keydown", press);
onWorkChanged(follow);
// A page that was frozen in the background has missed what other tabs said.
window.addEventListener("focus", follow);
