// A guide as a document: its text, its look, and the files that it names.
import { recall, remember } from "../memory.js";
import { createDocument, filesOf } from "../work/documents.js";
import { OpenDocument } from "../work/open_document.js";

/** @typedef {Content & {text: string, theme: string, attachments: Attachment[]}} GuideContent */
/** What is shown is its attachments. @typedef {OpenDocument<GuideContent, NamedFile[]>} Manuscript */

export const GUIDE_FILE = "guide.md";

/** @param {Omit<GuideContent, "summary">} parts @returns {GuideContent} */
export function guideContent({ text, theme, attachments }) {
  const title = text
    .match(/^#+ +(.*)/m)?.[1]
    .replace(/[*`]/g, "")
    .trim();
  return { text, theme, attachments, summary: { title: title?.slice(0, 120) } };
}

/** An empty one joins My work once the user writes in it. @param {string} text @param {NamedFile[]} files */
export const createGuide = (text = "", files = []) =>
  createDocument(
    "guide",
    guideContent({ text, theme: "screen", attachments: [] }),
    { isListed: text !== "" },
    { files },
  );

/** @param {string} id @returns {Promise<Manuscript>} */
export const openManuscript = (id) =>
  OpenDocument.open(id, (/** @type {GuideContent} */ { attachments }) => filesOf(id, attachments));

/** As the service takes them: the guide first. @param {string} text @param {NamedFile[]} attached */
export const guideFiles = (text, attached) => [
  { name: GUIDE_FILE, content: new Blob([text]) },
  ...attached,
];

/** @param {GuideContent} content */
export const guideWords = ({ theme }) => ["--theme", theme];

/** Where the user last was in it. @param {string} id @param {string} text */
export const caretIn = (id, text) =>
  Math.min(recall(`caret.${id}`, text.length, "sessionStorage"), text.length);

/** @param {string} id @param {number} caret */
export const rememberCaret = (id, caret) => remember(`caret.${id}`, caret, "sessionStorage");
