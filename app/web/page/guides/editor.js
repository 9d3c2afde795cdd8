// The box that a guide is typed in. Behind it lies a copy of the text, which tints figures and
// photos, and gives the box its height.
import { byId, byIdAs, html } from "../dom.js";
import { freshId } from "../scheduling.js";
import { travel } from "../work/bar.js";
import { fencesIn, withEnter, withText } from "./markup.js";

/** @typedef {import("./markup.js").Draft} Draft */

const PAUSE_MILLISECONDS = 1000;

/** @param {string} prose */
const tinted = (prose) =>
  prose
    .split(/(^#{1,6} .*|!\[.*?\]\(.*?\)|\[@.+?\])/m)
    .map((part, index) =>
      index % 2 === 0
        ? part
        : html("mark", { class: part.startsWith("#") ? "heading" : "link" }, part),
    );

export class Editor {
  #area = byIdAs("guide-text", HTMLTextAreaElement);
  #onEdit;
  #run = { name: "", kind: "", at: 0, caret: 0 };
  #isShifted = false;
  #frame = 0;

  /** @param {(text: string, run: string) => void} onEdit @param {() => void} onCaret */
  constructor(onEdit, onCaret) {
    this.#onEdit = onEdit;
    this.#area.addEventListener("keydown", ({ shiftKey }) => (this.#isShifted = shiftKey));
    this.#area.addEventListener("beforeinput", (event) => this.#intercept(event));
    this.#area.addEventListener("input", () => {
      this.#run.caret = this.#area.selectionEnd;
      // Text that an input method puts in comes as one event for each of its lines.
      cancelAnimationFrame(this.#frame);
      this.#frame = requestAnimationFrame(() => this.#drawBackdrop());
      onEdit(this.#area.value, this.#run.name);
    });
    for (const type of ["input", "keyup", "click", "blur"])
      this.#area.addEventListener(type, onCaret);
  }

  /** @returns {Draft} */
  get draft() {
    return { text: this.#area.value, from: this.#area.selectionStart, to: this.#area.selectionEnd };
  }

  /** Without a word to the document. @param {Draft} draft */
  show({ text, from, to }) {
    if (this.#area.value !== text) this.#area.value = text;
    this.#area.setSelectionRange(from, to);
    this.#drawBackdrop();
    this.#reveal(to);
  }

  /** As one step for Undo. @param {Draft} draft */
  edit(draft) {
    this.#area.focus({ preventScroll: true });
    this.show(draft);
    this.#run.kind = "";
    this.#onEdit(draft.text, "");
  }

  /** @param {boolean} isLocked */
  lock(isLocked) {
    this.#area.readOnly = isLocked;
  }

  /** @param {number} line From 1. */
  selectLine(line) {
    const { text } = this.draft;
    const from = text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    this.#area.focus({ preventScroll: true });
    this.show({ text, from, to: `${text}\n`.indexOf("\n", from) });
  }

  /** The browser's own history knows nothing of the toolbar, and would undo into the wrong text. @param {InputEvent} event */
  #intercept(event) {
    const { inputType } = event;
    if (inputType.startsWith("history")) {
      event.preventDefault();
      return void travel(inputType === "historyUndo" ? -1 : 1);
    }
    const entered = inputType === "insertLineBreak" && event.cancelable && withEnter(this.draft);
    if (!entered) return this.#followRun(event);
    event.preventDefault();
    // A backslash is Markdown's sign for a new line within a paragraph.
    this.edit(this.#isShifted ? withText(this.draft, "\\\n") : entered);
  }

  /** Typing on is one step for Undo, until a pause, a jump, or a change to deleting. @param {InputEvent} event */
  #followRun({ inputType, timeStamp, isComposing }) {
    const { from, to } = this.draft;
    const kind = isComposing ? "insertText" : inputType.replace("Composition", "");
    const { kind: before, at, caret } = this.#run;
    const isInPlace = isComposing || (from === to && to === caret);
    const goesOn =
      kind === before && !kind.includes("From") && isInPlace && timeStamp - at < PAUSE_MILLISECONDS;
    this.#run = { name: goesOn ? this.#run.name : freshId(), kind, at: timeStamp, caret };
  }

  #drawBackdrop() {
    const text = this.#area.value;
    let done = 0;
    const parts = fencesIn(text).flatMap(({ from, to, isFigure }) => {
      const prose = tinted(text.slice(done, from));
      done = Math.min(to + 1, text.length);
      return [...prose, html("div", { class: isFigure ? "figure" : "" }, text.slice(from, done))];
    });
    // A last empty line has no height of its own.
    byId("guide-backdrop").replaceChildren(...parts, ...tinted(text.slice(done)), "\n\n");
  }

  /** Scrolls the box alone, and only if that place is out of sight. @param {number} place */
  #reveal(place) {
    const walker = document.createTreeWalker(byId("guide-backdrop"), NodeFilter.SHOW_TEXT);
    let left = place;
    while (walker.nextNode() && left >= (walker.currentNode.textContent?.length ?? 0))
      left -= walker.currentNode.textContent?.length ?? 0;
    const range = new Range();
    range.setStart(walker.currentNode, left);
    range.setEnd(walker.currentNode, left + 1);
    const box = byId("guide-box");
    const top = range.getBoundingClientRect().top - box.getBoundingClientRect().top;
    if (top < 0 || top > box.clientHeight - 30) box.scrollTop += top - box.clientHeight / 2;
  }
}
