// The home screen, with My work and its bin.
import { attempt } from "../api.js";
import { confirmed, toast } from "../dialogs.js";
import { button, byId, html, onClick, refill, whenSettled } from "../dom.js";
import { onChosen } from "../files.js";
import { openGuideIn } from "../guides/opening.js";
import { addFiles } from "../records/sources.js";
import { openTournamentsIn } from "../tournament/entries.js";
import { word } from "../words.js";
import { allHeadings, copyDocument, destroy, setBinned, stepOf } from "./documents.js";
import { addressOfDocument, askToRename, nameOf, timeInWords } from "./naming.js";
import { isKeptForGood, onWorkChanged } from "./safety.js";
import { saveAllWork } from "./transfer.js";

/** @param {DocHeading} heading */
function factsOf({ kind, changedAt, summary: { game, players, round, date } }) {
  const facts = [
    word(`kind.${kind}`),
    game && word(game),
    date,
    players && word("playerCount", players),
    round && word("round", round),
    word("changedAt", timeInWords(changedAt)),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {DocHeading} heading */
async function moveToBin(heading) {
  await setBinned(heading.id, true);
  toast(word("movedToBin", nameOf(heading)), [word("undo"), () => setBinned(heading.id, false)]);
}

/** @param {DocHeading} heading */
async function askToDestroy(heading) {
  const fate = html("p", {}, word("destroyHow"));
  if (await confirmed(nameOf(heading), word("destroy"), fate))
    await destroy(heading.id, ({ isBinned }) => isBinned);
}

/** @param {DocHeading} heading @returns {[import("../words.js").Word, () => unknown][]} */
function actionsFor(heading) {
  if (heading.isBinned) {
    return [
      ["restore", () => setBinned(heading.id, false)],
      ["destroy", () => askToDestroy(heading)],
    ];
  }
  return [
    ["rename", () => askToRename(heading)],
    ["duplicate", () => attempt(copyDocument(heading.id, word("copyOf", nameOf(heading))))],
    ["toBin", () => moveToBin(heading)],
  ];
}

/** @param {DocHeading} heading */
const linkTo = (heading) =>
  html(
    "a",
    { href: addressOfDocument(heading) },
    html("b", {}, nameOf(heading)),
    html("small", { class: "hint" }, factsOf(heading)),
  );

/** One line of a list of documents. @param {DocHeading} heading */
export const drawLink = (heading) => html("li", {}, linkTo(heading));

/** The same, with what can be done to it. @param {DocHeading} heading */
function drawDocument(heading) {
  const buttons = actionsFor(heading).map(([key, act]) =>
    button(word(key), act, { "data-key": `${heading.id}:${key}`, "data-action": key }),
  );
  return html(
    "li",
    { "data-kind": heading.kind },
    linkTo(heading),
    html("div", { class: "row" }, ...buttons),
  );
}

/** @param {DocHeading[]} listed */
function safetyInWords(listed) {
  if (listed.length === 0) return "";
  if (isKeptForGood()) return word("keptForGood");
  const last = Math.max(0, ...listed.map(({ saved }) => saved?.at ?? 0));
  const unsaved = listed.filter((it) => it.saved?.step !== stepOf(it)).length;
  const sentences = [
    word("mayBeCleared"),
    last > 0 ? `${word("savedAt", timeInWords(last))}.` : `${word("neverSaved")}.`,
    last > 0 && unsaved > 0 && word("changedSince", unsaved),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @implements {View} */
export class HomeView {
  /** @param {(files: NamedFile[]) => unknown} takeFiles */
  constructor(takeFiles) {
    onClick("save-work", saveAllWork);
    onChosen("open-work", takeFiles);
    onWorkChanged(whenSettled(() => !byId("home").hidden && this.show(), 30));
  }

  async show() {
    const all = (await allHeadings()).filter(({ isListed }) => isListed);
    const [listed, binned] = [false, true].map((it) =>
      all.filter(({ isBinned }) => isBinned === it),
    );
    byId("home").classList.toggle("has-work", all.length > 0);
    refill(byId("documents"), ...listed.map(drawDocument));
    refill(byId("binned"), ...binned.map(drawDocument));
    byId("bin").hidden = binned.length === 0;
    byId("bin-count").textContent = word("binOf", binned.length);
    byId("work-safety").textContent = safetyInWords(listed);
  }

  /** Each kind of file opens where it belongs. @param {NamedFile[]} files */
  async take(files) {
    if (!(await openGuideIn(files, false)) && !(await openTournamentsIn(files)))
      await addFiles(files);
  }
}
