// Where games come from: the user's files, the command line, or the games played here.
import { about } from "../about.js";
import { api, send } from "../api.js";
import { confirmed } from "../dialogs.js";
import { html } from "../dom.js";
import { fit } from "../files.js";
import { freshId } from "../scheduling.js";
import { recall, remember } from "../memory.js";
import { unpack } from "../parcel.js";
import { Refusal } from "../refusal.js";
import { go } from "../router.js";
import { load, save } from "../store.js";
import { word } from "../words.js";

const VISIT = freshId();

/** The user's files. Each state of them has an id, under which the service keeps them for a while. */
export const shelf = {
  id: VISIT,
  /** @type {NamedFile[]} */
  files: [],

  async load() {
    Object.assign(this, await load("shelf", {}));
  },

  /** @param {NamedFile[]} files */
  async set(files) {
    Object.assign(this, { id: freshId(), files });
    await save("shelf", { id: this.id, files });
  },

  /** @param {string} name @param {NamedFile[]} others */
  replace(name, others) {
    return this.set(this.files.flatMap((file) => (file.name === name ? others : [file])));
  },
};

/** @returns {("shelf" | "given" | "log")[]} */
export const sources = () => (about.given ? ["shelf", "given", "log"] : ["shelf", "log"]);

/** @returns {Record<string, string>} */
const givenAnswers = () => recall(`answers.${about.given}`, {}, "sessionStorage");

/**
 * @template Answer
 * @param {string} source @param {(query: Query) => Promise<Answer>} ask
 */
export async function fromSource(source, ask) {
  if (source !== "shelf")
    return ask({ source, stamp: VISIT, ...(source === "given" && givenAnswers()) });
  const { id, files } = shelf;
  try {
    return await ask({ source, shelf: id });
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 409) throw error;
    await api.shelve(id, files);
    return ask({ source, shelf: id });
  }
}

/** For a request whose body is that file. @param {NamedFile} file */
export const queryFor = ({ name, answers }) => ({ source: "body", name, ...answers });

/** An archive's members, or any other file as text. @param {NamedFile} file */
export async function unfold(file) {
  const { content } = await send("unfold", queryFor(file), file.content);
  return (await unpack(content)).map((it) => ({ ...it, answers: file.answers }));
}

/** Puts files that are in archives on the shelf themselves. @param {string[]} names */
export async function takeOut(names) {
  for (;;) {
    const held = new Set(shelf.files.map(({ name }) => name));
    const missing = names.filter((name) => !held.has(name));
    const archive = shelf.files.find((it) =>
      missing.some((name) => name.startsWith(`${it.name}/`)),
    );
    if (!archive) return;
    await shelf.replace(archive.name, await unfold(archive));
  }
}

/** @param {string} source @param {string[]} names @param {Record<string, string>} answers */
export async function answer(source, names, answers) {
  if (source === "given")
    return remember(`answers.${about.given}`, { ...givenAnswers(), ...answers }, "sessionStorage");
  await takeOut(names);
  const meant = new Set(names);
  await shelf.set(
    shelf.files.map((it) =>
      meant.has(it.name) ? { ...it, answers: { ...it.answers, ...answers } } : it,
    ),
  );
}

/** @param {NamedFile[]} files @param {string} title @param {string} action */
export const mayLose = async (files, title, action) =>
  !files.some(({ original }) => original) ||
  confirmed(title, action, html("p", {}, word("loseCorrections")));

/** Each takes the place of any with its name. @param {NamedFile[]} files */
export async function addFiles(files) {
  const names = new Set(files.map(({ name }) => name));
  const isReplaced = (/** @type {NamedFile} */ { name }) =>
    name.split("/").some((_, depth, parts) => names.has(parts.slice(0, depth + 1).join("/")));
  const all = [...shelf.files.filter((it) => !isReplaced(it)), ...files];
  if (!fit(all.map(({ content }) => content))) return;
  if (!(await mayLose(shelf.files.filter(isReplaced), word("replaceCorrected"), word("replace"))))
    return;
  await shelf.set(all);
  go("records", { source: "shelf" });
}

/** @param {string} text @returns {NamedFile} */
export function pastedFile(text) {
  let number = 1;
  const name = () => `${word("pasted")}-${number}.txt`;
  while (shelf.files.some((it) => it.name === name())) ++number;
  return { name: name(), content: new Blob([text]) };
}
