// The games that were opened for review, as documents. The same game opens with the same notes.
import { toast } from "../dialogs.js";
import { addressOf, goToAddress } from "../router.js";
import { freshId } from "../scheduling.js";
import { word } from "../words.js";
import {
  amendHeading,
  contentOf,
  createDocument,
  headingOf,
  listedHeadings,
} from "../work/documents.js";

/**
 * `from` and `to` are where the user was before and after the change, for Undo and Redo. `edition`
 * changes with the main line.
 * @typedef {Content & {text: string, from?: Place, to?: Place, edition?: string}} StudyContent
 */

/** @param {Omit<Heading, "best_of">} heading @returns {Summary} */
export const summaryOfGame = ({ kind, black, white, event, date }) => ({
  game: kind ?? undefined,
  black,
  white,
  title: event,
  date,
});

/** @param {FoundGame} game @param {DocHeading["origin"]} origin @param {Query} place */
export async function addressOfStudy({ text, key }, origin, place = {}) {
  const known = await headingOf(key);
  const isEarlierCopy = (/** @type {DocHeading} */ it) =>
    it.origin.file === origin.file && it.origin.number === origin.number;
  if (!known && origin.file && (await listedHeadings("study")).some(isEarlierCopy))
    toast(word("notesOnEarlier"));
  if (known)
    await amendHeading(key, (it) => ({
      origin: { ...it.origin, ...origin },
      ...(!it.isListed && { changedAt: Date.now() }),
    }));
  else await createDocument("study", { text, summary: {} }, { id: key, isListed: false, origin });
  return addressOf("review", { id: key, ...place });
}

/** @param {FoundGame} game @param {DocHeading["origin"]} origin @param {Query} place */
export async function study(game, origin, place = {}) {
  goToAddress(await addressOfStudy(game, origin, place));
}

/** Its game grows as it is entered. @param {string} header */
export const studyOnEmptyBoard = (header) =>
  study({ text: header, key: freshId(), file: "" }, { grows: true });

/**
 * What the user has added to games, for a download of many: each study's text under its key.
 * @param {string} source @param {(file: string) => boolean} isOpen
 */
export async function studiesFor(source, isOpen) {
  const headings = (await listedHeadings("study")).filter(({ origin }) => !origin.grows);
  const contents = /** @type {(StudyContent | null)[]} */ (
    await Promise.all(headings.map(contentOf))
  );
  const files = headings.flatMap(({ id }, index) =>
    contents[index] ? [{ name: id, content: new Blob([contents[index].text]) }] : [],
  );
  const expected = headings.filter(
    ({ origin }) => origin.source === source && origin.file && isOpen(origin.file),
  );
  return { files, expected: expected.map(({ id }) => id) };
}
