// Saving all the work to one file, and adding such a file to what is here. That loses nothing.
import { attempt, send } from "../api.js";
import { toast } from "../dialogs.js";
import { fit, saveFile, today, unusedName } from "../files.js";
import { shelf } from "../records/sources.js";
import { go } from "../router.js";
import { inTurn } from "../scheduling.js";
import { hasUnread, load, saveAll } from "../store.js";
import { isInPage } from "../transport.js";
import { word } from "../words.js";
import {
  allHeadings,
  asAttachments,
  createDocument,
  filesOf,
  headingOf,
  markSaved,
  newHeading,
  readDocument,
  setBinned,
  stepOf,
  withStep,
} from "./documents.js";
import { isMigrated } from "./migration.js";
import { nameOf } from "./naming.js";
import { askToPersist } from "./safety.js";
import { MOST_BYTES, isWorkFile, packWork, unpackWork } from "./work_file.js";

/** @typedef {import("./work_file.js").PackedDocument} PackedDocument */

/** Saving must work when the service does not, and then a server's log is on its disk anyway. */
async function playedGames() {
  if (isInPage) return new Blob([(await load("log", { bytes: new Uint8Array() })).bytes]);
  const reply = await send("convert", { source: "log", format: "bokgi" }, "").catch(() => null);
  return reply?.content ?? new Blob();
}

async function gather() {
  const ids = (await allHeadings()).filter(({ isListed }) => isListed).map(({ id }) => id);
  // In turn, so that a change which was just asked for is in the file.
  const read = await Promise.all(ids.map((id) => inTurn(`doc.${id}`, () => readDocument(id))));
  const documents = read.map(async ({ heading, content }) => {
    const { id, kind, name, changedAt, isBinned, origin, steps, at } = heading;
    const lineage = steps.slice(0, at + 1).map((it) => it.id);
    const files = await filesOf(id, content.attachments);
    return { heading: { id, kind, name, changedAt, isBinned, origin }, lineage, content, files };
  });
  await shelf.load();
  const played = await playedGames();
  const work = {
    documents: await Promise.all(documents),
    shelf: shelf.files,
    played: played.size > 0 ? played : null,
  };
  return { work, headings: read.map(({ heading }) => heading) };
}

export async function saveAllWork() {
  const gathered = await attempt(gather());
  if (!gathered) return;
  const file = packWork(gathered.work);
  if (file.size > MOST_BYTES) return toast(word("workTooLarge", MOST_BYTES >> 20));
  saveFile(`${word("workFileName")}-${today()}.bokgi-work`, file);
  if (hasUnread() || !(await isMigrated())) return toast(word("workIncomplete"));
  await Promise.all(gathered.headings.map(markSaved));
}

/** Whether the document here was where the file's had been, and so has now gone on to it. @param {PackedDocument} packed */
function catchUp({ heading: { id, name, changedAt, isBinned }, lineage, content, files }) {
  return inTurn(`doc.${id}`, async () => {
    const own = await headingOf(id);
    // A further step would take the place of those that Redo brings back.
    const isAtItsEnd = own?.at === (own?.steps.length ?? 0) - 1;
    if (!own || !isAtItsEnd || (own.isListed && !lineage.includes(stepOf(own)))) return false;
    const [attachments, entries] = await asAttachments(id, files);
    const heading = {
      ...own,
      name: own.name || name,
      changedAt,
      isListed: true,
      isBinned: own.isBinned && Boolean(isBinned),
    };
    await saveAll([
      ...entries,
      ...withStep(heading, { ...content, attachments }, { id: lineage.at(-1) })[1],
    ]);
    return true;
  });
}

/** @param {PackedDocument} packed @param {DocHeading[]} present @returns {Promise<"added" | "updated" | "present">} */
async function addDocument(packed, present) {
  const {
    heading: { id, kind, name, changedAt, isBinned, origin },
    lineage,
    content,
    files,
  } = packed;
  const step = lineage.at(-1);
  // Undo or Redo leads to an earlier or a later step.
  const same = present.find((it) => it.isListed && it.steps.some((own) => own.id === step));
  if (same?.isBinned && !isBinned) return setBinned(same.id, false).then(() => "added");
  if (same) return "present";
  if (present.some((it) => it.id === id && it.kind === kind) && (await catchUp(packed)))
    return "updated";
  const given = { name, changedAt, origin, isBinned: Boolean(isBinned) };
  const twin = await headingOf(id);
  const identity = twin
    ? { name: word("fromFile", nameOf({ ...twin, name, summary: content.summary })) }
    : { id };
  await createDocument(
    kind,
    { ...content, attachments: [] },
    { ...given, ...identity },
    { files, step },
  );
  return "added";
}

/** Whether `whole` begins with all of `part`. @param {Blob} whole @param {Blob} part */
async function beginsWith(whole, part) {
  if (whole.size < part.size) return false;
  const [a, b] = await Promise.all(
    [whole.slice(0, part.size), part].map(async (it) => new Uint8Array(await it.arrayBuffer())),
  );
  return a.every((byte, index) => byte === b[index]);
}

/** Gives how many were new. @param {NamedFile[]} files */
async function addToShelf(files) {
  await shelf.load();
  /** @type {NamedFile[]} */
  const added = [];
  for (const file of files) {
    const alike = shelf.files.filter(({ content }) => content.size === file.content.size);
    const matches = await Promise.all(
      alike.map(({ content }) => beginsWith(content, file.content)),
    );
    if (!matches.includes(true))
      added.push({ ...file, name: unusedName(file.name, [...shelf.files, ...added]) });
  }
  if (added.length === 0 || !fit([...shelf.files, ...added].map(({ content }) => content)))
    return 0;
  await shelf.change((present) => [...present, ...added]);
  return added.length;
}

/** @param {NamedFile} file */
async function openWorkFile(file) {
  const { documents, shelf: records, played } = await unpackWork(file);
  const present = await allHeadings();
  /** @type {Record<string, string[]>} */
  const names = { added: [], updated: [], present: [] };
  for (const packed of documents) {
    const name = nameOf({
      ...newHeading(packed.heading.kind, packed.heading),
      summary: packed.content.summary,
    });
    names[await addDocument(packed, present)].push(name);
  }
  if (played && !(await beginsWith(await playedGames(), played)))
    records.push({ name: `${word("playedFileName")}.bokgi`, content: played });
  const shelved = await addToShelf(records);
  askToPersist();
  go("home");
  window.scrollTo(0, 0);
  const { added, updated } = names;
  const said = [
    added.length > 0 && word("documentsAdded", added.length),
    updated.length > 0 && word("documentsUpdated", updated.join(", ")),
    shelved > 0 && word("filesShelved", shelved),
  ];
  toast(said.filter(Boolean).join(" ") || word("nothingNew"));
}

/** Gives the files that are something else. @param {NamedFile[]} files */
export async function openWorkFiles(files) {
  const others = [];
  for (const file of files) {
    if (await isWorkFile(file.content)) await attempt(openWorkFile(file));
    else others.push(file);
  }
  return others;
}
