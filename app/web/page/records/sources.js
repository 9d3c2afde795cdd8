// Where games come from: the user's files, the command line, or the games played here.
import { about } from "../connection.js";
import { api, send } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { html } from "../dom.js";
import { fit, isHidden } from "../files.js";
import { freshId, inTurn } from "../scheduling.js";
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

  /** Of the files as any tab last left them. @param {(files: NamedFile[]) => NamedFile[]} change */
  change(change) {
    return inTurn("shelf", async () => {
      await this.load();
      Object.assign(this, { id: freshId(), files: change(this.files) });
      await save("shelf", { id: this.id, files: this.files });
    });
  },

  /** @param {string} name @param {NamedFile[]} others */
  replace(name, others) {
    return this.change((files) =>
      files.some((it) => it.name === name)
        ? files.flatMap((it) => (it.name === name ? others : [it]))
        : [...files, ...others],
    );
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
    // A folder may hold a README and photos. A file that the user is correcting is meant as a record.
    const isOfFolder = (/** @type {NamedFile} */ it) => it.name.includes("/") && !it.original;
    await api.shelve(
      id,
      files.map((it) => (isOfFolder(it) ? { ...it, in_folder: true } : it)),
    );
    return ask({ source, shelf: id });
  }
}

/** For a request whose body is that file. @param {NamedFile} file */
export const queryFor = ({ name, answers }) => ({ source: "body", name, ...answers });

/** An archive's members, or any other file as text. @param {NamedFile} file */
export async function unfold(file) {
  const { content } = shelf.files.includes(file)
    ? await fromSource("shelf", (query) => send("unfold", { ...query, name: file.name }, ""))
    : await send("unfold", queryFor(file), file.content);
  const members = (await unpack(content)).filter(({ name }) => !isHidden(name));
  return members.map((it) => ({ ...it, answers: file.answers }));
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
  await shelf.change((files) =>
    files.map((it) =>
      meant.has(it.name) ? { ...it, answers: { ...it.answers, ...answers } } : it,
    ),
  );
}

/** @param {NamedFile[]} files @param {string} title @param {string} action */
const mayLose = async (files, title, action) =>
  !files.some(({ original }) => original) ||
  confirmed(title, action, html("p", {}, word("loseCorrections")));

/** With a way back. @param {NamedFile[]} gone @param {NamedFile[]} come @param {string} what */
async function exchange(gone, come, what) {
  /** @param {NamedFile[]} out @param {NamedFile[]} others */
  const swap = (out, others) => {
    const names = new Set([...out, ...others].map(({ name }) => name));
    return shelf.change((files) => [...files.filter(({ name }) => !names.has(name)), ...others]);
  };
  await swap(gone, come);
  if (gone.length > 0)
    toast(what, [
      word("undo"),
      () => swap(come, gone).then(() => go("records", { source: "shelf" })),
    ]);
}

/** @param {NamedFile[]} files */
export async function closeFiles(files) {
  if (await mayLose(files, word("closeFile"), word("closeFile")))
    await exchange(files, [], word("filesClosed", files.length));
}

/** Each takes the place of any with its name. Gives whether they were put there. @param {NamedFile[]} files */
export async function putOnShelf(files) {
  await shelf.load();
  const names = new Set(files.map(({ name }) => name));
  const isReplaced = (/** @type {NamedFile} */ { name, original }) =>
    names.has(original?.name ?? name) ||
    name.split("/").some((_, depth, parts) => names.has(parts.slice(0, depth + 1).join("/")));
  const replaced = shelf.files.filter(isReplaced);
  const all = [...shelf.files.filter((it) => !isReplaced(it)), ...files];
  if (!fit(all.map(({ content }) => content))) return false;
  if (!(await mayLose(replaced, word("replaceCorrected"), word("replace")))) return false;
  await exchange(replaced, files, word("filesReplaced", replaced.length));
  return true;
}

/** @param {NamedFile[]} files */
export async function addFiles(files) {
  if (await putOnShelf(files)) go("records", { source: "shelf" });
}

/** @param {string} text @returns {NamedFile} */
export function pastedFile(text) {
  let number = 1;
  const name = () => `${word("pasted")}-${number}.txt`;
  while (shelf.files.some((it) => it.name === name())) ++number;
  return { name: name(), content: new Blob([text]) };
}
