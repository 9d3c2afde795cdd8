// The one file that holds all of a user's work: a parcel, whose files are numbered from 0.
import { Refusal } from "../refusal.js";
import { pack, unpackWithFields } from "../parcel.js";
import { word } from "../words.js";

/**
 * @typedef {object} PackedDocument
 * @property {Pick<DocHeading, "id" | "kind" | "name" | "changedAt" | "isBinned" | "origin">} heading
 * @property {string[]} lineage The steps that led to its content, which is the last.
 * @property {Content} content
 * @property {NamedFile[]} files
 */
/** @typedef {{documents: PackedDocument[], shelf: NamedFile[], played: Blob | null}} Work */

const VERSION = 1;
const START = '{"format":"bokgi-work"';
export const MOST_BYTES = 512 << 20;
const MOST_DOCUMENTS = 10_000;

/** @param {Blob} content */
export const isWorkFile = async (content) =>
  (await content.slice(0, START.length).text()) === START;

/** @param {Work} work */
export function packWork({ documents, shelf, played }) {
  /** @type {NamedFile[]} */
  const files = [];
  const numberOf = (/** @type {Blob} */ content) => files.push({ name: "", content }) - 1;
  /** @param {NamedFile} file @returns {object} */
  const listed = ({ name, content, answers, original }) => ({
    name,
    file: numberOf(content),
    answers,
    original: original && listed(original),
  });
  const fields = {
    format: "bokgi-work",
    version: VERSION,
    documents: documents.map((it) => ({ ...it, files: it.files.map(listed) })),
    shelf: shelf.map(listed),
    played: played && numberOf(played),
  };
  return pack(fields, files);
}

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isText = (it) => typeof it === "string";
/** @type {Check} */
const isObject = (it) => typeof it === "object" && it !== null && !Array.isArray(it);
/** It is a part of a key in the store. @type {Check} */
const isId = (it) => isText(it) && /^[\w-]{1,40}$/.test(it);
/** @type {(check: Check) => Check} */
const optional = (check) => (it) => it === undefined || it === null || check(it);
/** @type {(check: Check) => Check} */
const listOf = (check) => (it) => Array.isArray(it) && it.every(check);
/** @type {(check: Check) => Check} */
const mapOf = (check) => (it) => isObject(it) && Object.values(it).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (it) =>
  isObject(it) && Object.entries(fields).every(([key, check]) => check(it[key]));

const isSummary = shaped({
  ...Object.fromEntries(["title", "black", "white", "date"].map((key) => [key, optional(isText)])),
  ...Object.fromEntries(
    ["players", "round", "results"].map((key) => [key, optional(Number.isFinite)]),
  ),
  game: optional((it) => ["othello", "omok", "alkkagi"].includes(it)),
});
const isPlace = optional(
  shaped({ way: isText, variation: Number.isInteger, step: Number.isInteger }),
);
const isTarget = optional(
  shaped({ guide: isId, block: isText, nth: Number.isInteger, words: listOf(isText) }),
);

/** @type {Record<string, Check>} */
const CONTENTS = {
  tournament: shaped({
    workbook: (it) => isText(it) && /^[\w+/]*={0,2}$/.test(it),
    notes: listOf(shaped({ en: isText, ko: isText })),
  }),
  guide: shaped({ text: isText, theme: isText }),
  figure: shaped({ text: isText, options: mapOf(listOf(isText)) }),
  study: shaped({ text: isText, from: isPlace, to: isPlace }),
};

/** @param {any} fields @param {number} count Of the parcel's files. */
function isSound(fields, count) {
  /** @type {Check} */
  const isNumbered = (it) => Number.isInteger(it) && it >= 0 && it < count;
  const parts = { name: isText, file: isNumbered, answers: optional(mapOf(isText)) };
  const isFile = shaped({
    ...parts,
    original: optional(shaped({ ...parts, original: (it) => !it })),
  });
  const isDocument = shaped({
    heading: shaped({
      id: isId,
      kind: (it) => isText(it) && Object.hasOwn(CONTENTS, it),
      name: isText,
      changedAt: (it) => Number.isFinite(it) && !Number.isNaN(new Date(it).getTime()),
      origin: shaped({ source: optional(isText), file: optional(isText), target: isTarget }),
    }),
    lineage: (it) => listOf(isId)(it) && it.length > 0,
    content: shaped({ summary: isSummary }),
    files: listOf(isFile),
  });
  return shaped({
    documents: listOf((it) => isDocument(it) && CONTENTS[it.heading.kind](it.content)),
    shelf: listOf(isFile),
    played: optional(isNumbered),
  })(fields);
}

/** All of it, or a Refusal. @param {NamedFile} file @returns {Promise<Work>} */
export async function unpackWork({ name, content }) {
  const damaged = new Refusal(word("workFileDamaged", name));
  if (content.size > MOST_BYTES) throw new Refusal(word("tooLarge", MOST_BYTES >> 20));
  const [fields, files] = await unpackWithFields(content).catch(() => Promise.reject(damaged));
  if (fields.version > VERSION) throw new Refusal(word("workFileNewer", name));
  if (!isSound(fields, files.length) || fields.documents.length > MOST_DOCUMENTS) throw damaged;
  /** @param {any} it @returns {NamedFile} */
  const fileOf = (it) => ({
    name: it.name,
    content: files[it.file].content,
    ...(it.answers && { answers: it.answers }),
    ...(it.original && { original: fileOf(it.original) }),
  });
  return {
    documents: fields.documents.map((/** @type {any} */ it) => ({
      ...it,
      files: it.files.map(fileOf),
    })),
    shelf: fields.shelf.map(fileOf),
    played: files[fields.played]?.content ?? null,
  };
}
