// What a document is called, where it is, and giving it another name.
import { attempt } from "../api.js";
import { askText, toast } from "../dialogs.js";
import { addressOf, amend } from "../router.js";
import { openBook, withSettings } from "../tournament/workbook.js";
import { language, word } from "../words.js";
import { amendHeading, headingOf, listedHeadings } from "./documents.js";

/** @param {DocHeading} heading */
export function nameOf({ name, kind, summary: { title, black, white } }) {
  const players =
    (black || white) && word("versus", black || word("black"), white || word("white"));
  return name || players || title || word(`untitled.${kind}`);
}

/** @param {number} time */
export const timeInWords = (time) =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** @param {DocKind} kind */
export const viewOf = (kind) => (kind === "study" ? "review" : kind);

/** @param {DocHeading} heading */
export const addressOfDocument = ({ kind, id }) => addressOf(viewOf(kind), { id });

/** A tournament has one name, which is the one on its papers. @param {DocHeading} heading */
export async function askToRename(heading) {
  const name = await askText(word("rename"), nameOf(heading));
  if (name === null || name === nameOf(heading)) return;
  const isEvent = heading.kind === "tournament";
  const retitle = async () => {
    await withSettings(await openBook(heading.id), { title: name });
    return true;
  };
  if (isEvent && !(await attempt(retitle()))) return;
  await amendHeading(heading.id, () => ({ name: isEvent ? "" : name, isListed: true }));
}

/**
 * The document that an address means: the one that it names, or else the latest of its kind. Null
 * if there is none, or if it asks for a new one.
 * @param {DocKind} kind @param {Record<string, string>} place
 */
export async function documentAt(kind, { id, choosing }) {
  if (choosing) return null;
  if (id && (await headingOf(id))?.kind === kind) return id;
  if (id) toast(word("noSuchDocument"));
  const latest = id ? null : (await listedHeadings(kind)).find(({ origin }) => !origin.target);
  amend(viewOf(kind), { id: latest?.id ?? "" });
  return latest?.id ?? null;
}
