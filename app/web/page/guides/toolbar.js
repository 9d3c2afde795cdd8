// The buttons above a guide's text.
import { toast } from "../dialogs.js";
import { button } from "../dom.js";
import { word } from "../words.js";
import { fenceAt, withEmphasis, withLineStart, withParagraph } from "./markup.js";

/** @typedef {import("./markup.js").Draft} Draft */

/** @type {Record<string, (draft: Draft) => Draft>} */
const STYLES = {
  title: (it) => withLineStart(it, "# "),
  heading: (it) => withLineStart(it, "## "),
  bold: (it) => withEmphasis(it, "**", word("tool.bold")),
  italic: (it) => withEmphasis(it, "*", word("tool.italic")),
  bullets: (it) => withLineStart(it, "- "),
  numbered: (it) => withLineStart(it, "1. "),
};

/** Says so if the selection is in a block, where only the notation belongs. @param {Draft} draft */
export function isInProse(draft) {
  if (fenceAt(draft)) toast(word("caretInFigure"));
  return !fenceAt(draft);
}

/** @param {import("./editor.js").Editor} editor @param {string} style */
export function applyStyle(editor, style) {
  if (isInProse(editor.draft)) editor.edit(STYLES[style](editor.draft));
}

/** @param {import("./editor.js").Editor} editor */
export function drawStyleButtons(editor) {
  /** @param {string} name @param {() => unknown} act */
  const tool = (name, act) =>
    button(word(/** @type {"tool.bold"} */ (`tool.${name}`)), act, { "data-tool": name });
  return [
    ...Object.keys(STYLES).map((style) => tool(style, () => applyStyle(editor, style))),
    tool("pageBreak", () => editor.edit(withParagraph(editor.draft, word("pageBreakMark")))),
  ];
}
