// Browser store 1 held one tournament, one guide, one figure and the studies, each under a key of
// its own. Each becomes a document, in the transaction that removes that key.
import { api } from "../api.js";
import { figureContent } from "../figures/sketch.js";
import { guideContent } from "../guides/manuscript.js";
import { summaryOfGame } from "../review/studies.js";
import { inTurn } from "../scheduling.js";
import { keysUnder, load, saveAll } from "../store.js";
import { asFile, eventContent } from "../tournament/workbook.js";
import { word } from "../words.js";
import { asAttachments, headingOf, newHeading, withStep } from "./documents.js";

/** @typedef {import("../store.js").Entry} Entry */

/** @param {DocHeading} first @param {Content[]} contents The oldest first. @returns {Entry[]} */
function withHistory(first, contents) {
  let heading = first;
  return contents.flatMap((content) => {
    const [next, entries] = withStep(heading, content);
    heading = next;
    return entries;
  });
}

/** A new event took the place of the one before, as one more step. @param {Tournament} before @param {Tournament} after */
function isAnotherEvent(before, after) {
  const names = new Set(before.players.map(({ name }) => name));
  const shared = after.players.filter(({ name }) => names.has(name)).length;
  const resultsOf = (/** @type {Tournament} */ { games }) =>
    games.filter(({ result }) => result && result !== "bye").length;
  const isAlike =
    before.title === after.title && before.kind === after.kind && before.system === after.system;
  // One step renames one player, or clears one result.
  const staying = Math.min(names.size, after.players.length) - 1;
  return (
    !isAlike ||
    shared < Math.min(staying, names.size / 2) ||
    resultsOf(after) < resultsOf(before) - 1
  );
}

/** @param {{workbooks: Blob[]}} kept */
async function tournaments({ workbooks }) {
  /** @type {Tournament[][]} */
  const events = [];
  for (const workbook of workbooks) {
    const event = await api.event({ kept: true }, [asFile(workbook)]).catch((refusal) => {
      // A step of Undo that cannot be read does not hold back the tournament.
      if (refusal.status === 0 || workbook === workbooks.at(-1)) throw refusal;
    });
    if (!event) continue;
    const before = events.at(-1)?.at(-1);
    if (!before || isAnotherEvent(before, event)) events.push([]);
    events.at(-1)?.push(event);
  }
  return events.flatMap((steps, index) =>
    withHistory(
      newHeading("tournament", { changedAt: Date.now() - events.length + index }),
      steps.map(eventContent),
    ),
  );
}

/** @param {{text: string | null, theme: string, attachments: NamedFile[]}} kept */
async function guide({ text, theme, attachments: files }) {
  if (text === null && files.length === 0) return [];
  const heading = newHeading("guide");
  const [attachments, entries] = await asAttachments(heading.id, files);
  return [
    ...entries,
    ...withHistory(heading, [
      guideContent({ text: text ?? word("sampleGuide"), theme, attachments }),
    ]),
  ];
}

/** @param {{text: string, caption: string, theme: string, switches: string[], past: string[]}} kept */
async function figure({ text, caption, theme, switches, past }) {
  /** @type {FigureSettings} */
  const options = {};
  const isAlkkagi = /^game: alkkagi/m.test(text);
  for (const it of switches) {
    const [name, value] = it.split("=");
    if (name.startsWith("no-")) options[name.slice("no-".length)] = ["false"];
    else options[name] = [value ?? "true"];
  }
  const hasCoordinates = isAlkkagi
    ? switches.includes("coordinates")
    : !switches.includes("no-coordinates");
  options.coordinates = hasCoordinates ? [] : ["false"];
  if (isAlkkagi) options.numbers = options.legal = options["best-line"] = [];
  if (theme !== "screen") options.theme = [theme];
  if (caption.trim()) options.caption = [caption];
  return withHistory(
    newHeading("figure"),
    [...past, text].map((it) => figureContent(it, options)),
  );
}

/**
 * It keeps its id, and so its address.
 * @param {{id: string, text: string, source: string, grows: boolean, isChanged: boolean, openedAt: number, heading?: Omit<Heading, "best_of">}} kept
 */
async function study({ id, text, source, grows, isChanged, openedAt, heading }) {
  const given = { changedAt: openedAt, isListed: isChanged, origin: { source, grows } };
  const first = newHeading("study", (await headingOf(id)) ? given : { ...given, id });
  const content = { text, summary: heading ? summaryOfGame(heading) : {} };
  return withHistory(first, [content]);
}

export async function isMigrated() {
  const left = await Promise.all(["study.", "figure", "guide", "tournament"].map(keysUnder));
  return left.flat().length === 0;
}

/** Throws Refusal, and then leaves the rest as it is for the next time. */
export function migrate() {
  return inTurn("migration", async () => {
    /** @type {[string, (kept: any) => Promise<Entry[]>][]} */
    const old = [
      ...(await keysUnder("study.")).map(
        (key) => /** @type {[string, typeof study]} */ ([key, study]),
      ),
      ["figure", figure],
      ["guide", guide],
      ["tournament", tournaments],
    ];
    for (const [key, convert] of old) {
      const kept = await load(key, null);
      if (kept) await saveAll([...(await convert(kept)), [key, null]]);
    }
  });
}
