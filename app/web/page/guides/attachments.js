// The photos and records that a guide names.
import { api, attempt } from "../api.js";
import { toast } from "../dialogs.js";
import { button, html } from "../dom.js";
import { fit, unusedName } from "../files.js";
import { queryFor } from "../records/sources.js";
import { word } from "../words.js";

import { asAttachments, filesOf } from "../work/documents.js";
import { figuresIn, withBlockAdded } from "./figures.js";
import { guideContent, guideFiles, rememberCaret } from "./manuscript.js";
import { withParagraph } from "./markup.js";
import { asPhoto } from "./photos.js";

/** @typedef {import("./manuscript.js").Manuscript} Manuscript */
/** @typedef {import("./manuscript.js").GuideContent} GuideContent */

/** @param {string} name */
const isImageName = (name) => /\.(png|jpe?g|gif|webp)$/i.test(name);

/** @param {string} name */
const addressOf = (name) =>
  name.replace(
    /[\s%()<>#?\\&:]/g,
    (it) => ({ "(": "%28", ")": "%29" })[it] ?? encodeURIComponent(it),
  );

/** Each spelling by which a text may name an image. @param {string} name */
const linksTo = (name) =>
  [name, `<${name}>`, addressOf(name), encodeURI(name)].map((it) => `](${it})`);

/** @param {string} text @param {string} name */
const isNamedIn = (text, name) =>
  (isImageName(name) ? linksTo(name) : [name]).some((it) => text.includes(it));

/** With that file shown at the caret. @param {string} text @param {number} caret @param {string} name @param {NamedFile[]} attached */
async function withFileShown(text, caret, name, attached) {
  if (isImageName(name))
    return withParagraph({ text, from: caret, to: caret }, `![](${addressOf(name)})`);
  return withBlockAdded(
    text,
    await figuresIn(text, attached),
    caret,
    `\`\`\`bokgi "${name.replaceAll('"', '\\"')}"\n\`\`\``,
  );
}

/** Null, once the user has been told, if it is neither a picture nor a record. @param {NamedFile} file */
async function prepare(file) {
  const photo = await asPhoto(file);
  if (photo) return photo;
  const listing = await attempt(api.records(queryFor(file), file.content));
  if (listing?.total) return { ...file, name: file.name.replace(/^.*\/|`/g, "") };
  if (listing) toast(word("notAttachable", file.name));
  return null;
}

/** Each goes in at the caret, unless the text names it and lacked it. @param {Manuscript} guide @param {NamedFile[]} files */
export function attach(guide, files, caret = 0) {
  return guide.change(async (content, attached) => {
    let draft = { text: content.text, to: Math.min(caret, content.text.length) };
    /** @type {NamedFile[]} */
    const added = [];
    for (const file of files) {
      const present = [...attached, ...added];
      const wasLacking =
        isNamedIn(content.text, file.name) && !present.some(({ name }) => name === file.name);
      const ready = wasLacking ? file : await prepare(file);
      if (!ready) continue;
      const name = unusedName(ready.name, guideFiles("", present));
      added.push({ name, content: ready.content });
      if (!wasLacking) draft = await withFileShown(draft.text, draft.to, name, present);
    }
    const shown = [...attached, ...added];
    if (added.length === 0 || !fit(shown.map((it) => it.content))) return { shown: attached };
    const [attachments, entries] = await asAttachments(guide.id, added);
    rememberCaret(guide.id, draft.to);
    const all = [...content.attachments, ...attachments];
    return {
      content: guideContent({ ...content, text: draft.text, attachments: all }),
      shown,
      entries,
    };
  });
}

/** @param {Manuscript} guide @param {string} name @param {number} caret */
function showAgain(guide, name, caret) {
  return guide.change(async (content, attached) => {
    const { text, to } = await withFileShown(content.text, caret, name, attached);
    rememberCaret(guide.id, to);
    return { content: guideContent({ ...content, text }), shown: attached };
  });
}

/**
 * Whatever was done since, and whichever document is open by now.
 * @param {Manuscript} guide @param {string} name @param {{before: GuideContent, after: GuideContent}} removal
 */
function attachAgain(guide, name, { before, after }) {
  return guide.change(async (content, attached) => {
    if (attached.some((it) => it.name === name)) return { shown: attached };
    const attachments = [
      ...content.attachments,
      ...before.attachments.filter((it) => it.name === name),
    ];
    const shown = await filesOf(guide.id, attachments);
    let text = content.text === after.text ? before.text : content.text;
    if (isNamedIn(before.text, name) && !isNamedIn(text, name))
      ({ text } = await withFileShown(text, text.length, name, shown));
    return { content: guideContent({ ...content, text, attachments }), shown };
  });
}

/** An image goes from the text too. @param {Manuscript} guide @param {string} name */
async function detach(guide, name) {
  let before = guide.content;
  await guide.change(async (content, attached) => {
    before = content;
    const isItsOwn = (/** @type {string} */ image) =>
      linksTo(name).some((it) => image.trimEnd().endsWith(it));
    const text = content.text.replace(/!\[[^\]\n]*\]\([^)\n]*\)\n{0,2}/g, (it) =>
      isItsOwn(it) ? "" : it,
    );
    const attachments = content.attachments.filter((it) => it.name !== name);
    return {
      content: guideContent({ ...content, text, attachments }),
      shown: attached.filter((it) => it.name !== name),
    };
  });
  const removal = { before, after: guide.content };
  toast(word("detached", name), [word("undo"), () => attempt(attachAgain(guide, name, removal))]);
}

/** @param {Manuscript} guide @param {() => number} caret */
export function drawAttachments(guide, caret) {
  const chips = guide.shown.map(({ name }) =>
    html(
      "span",
      { class: "attachment" },
      button(name, () => attempt(showAgain(guide, name, caret())), { title: word("insertAgain") }),
      button("✕", () => attempt(detach(guide, name)), {
        "aria-label": word("detach", name),
        title: word("detach", name),
      }),
    ),
  );
  return chips.length > 0 ? [word("attached"), ...chips] : [];
}
