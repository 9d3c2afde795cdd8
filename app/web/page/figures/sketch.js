// A figure as a document: a game, and the options that it is drawn with.
import { api, attempt } from "../api.js";
import { go } from "../router.js";
import { createDocument } from "../work/documents.js";
import { OpenDocument } from "../work/open_document.js";
import { wordsOf } from "./options.js";

/** @typedef {Content & {text: string, options: FigureSettings}} FigureContent */
/** @typedef {OpenDocument<FigureContent, Line>} Sketch */

/** @param {string} text @param {FigureSettings} options @returns {FigureContent} */
export function figureContent(text, options) {
  const game = /** @type {Kind | undefined} */ (text.match(/^game: (othello|omok|alkkagi)/m)?.[1]);
  return { text, options, summary: { title: options.caption?.[0], game } };
}

/** @param {FigureSettings} options */
const variationIn = (options) => Number(options.variation?.[0] ?? 0);

/** @param {FigureContent} content */
const lineOf = ({ text, options }) => api.line({ variation: variationIn(options) }, text);

/** @param {string} id @returns {Promise<Sketch>} */
export const openSketch = (id) => OpenDocument.open(id, lineOf);

/** The one step that the options name, if they do. @param {FigureSettings} options */
const loneStepIn = (options) =>
  /^\d+$/.test(options.step?.[0] ?? "") ? Number(options.step[0]) : undefined;

/** The step that is on the board. @param {FigureContent} content @param {Line} line */
const stepOf = ({ options }, { scenes }) =>
  Math.max(0, Math.min(loneStepIn(options) ?? Infinity, scenes.length - 1));

/** @param {Sketch} sketch */
export const sceneOf = ({ content, shown }) => shown.scenes.at(stepOf(content, shown));

/** For the service, which draws it and writes its block. @param {Sketch} sketch */
export const asWorded = ({ content: { text, options }, shown: { kind } }) => ({
  text,
  words: kind ? wordsOf(kind, options) : [],
});

/** @param {Sketch} sketch @param {string} name @param {(values: string[]) => string[]} change @param {string} run */
export function setOption(sketch, name, change, run = "") {
  return sketch.change(async ({ text, options }, line) => {
    const content = figureContent(text, { ...options, [name]: change(options[name] ?? []) });
    return { content, shown: name === "variation" ? await lineOf(content) : line };
  }, run);
}

/** @param {Sketch} sketch @param {object} change As the service takes it, at the step on the board. */
export function editGame(sketch, change) {
  return sketch.change(async (before, line) => {
    const { text, options } = before;
    const place = { text, variation: variationIn(options), step: stepOf(before, line) };
    const after = await api.edit({ ...place, ...change });
    const isAtEnd = after.step === after.line.scenes.length - 1;
    const keepsPanels = loneStepIn(options) === undefined && after.step > 0;
    const moved = {
      preview: "mark" in change || "unmark" in change ? options.preview : [],
      variation: after.variation > 0 ? [String(after.variation)] : [],
      step: isAtEnd ? (keepsPanels ? options.step : []) : [String(after.step)],
    };
    const settings = Object.entries({ ...options, ...moved }).filter(
      ([, values]) => values?.length > 0,
    );
    return { content: figureContent(after.text, Object.fromEntries(settings)), shown: after.line };
  });
}

/** @param {Sketch} sketch @param {string} text */
export function changeBoard(sketch, text) {
  return sketch.change(async ({ options }) => {
    const content = figureContent(text, { theme: options.theme ?? [] });
    return { content, shown: await lineOf(content) };
  });
}

/** It joins My work once the user changes it. @param {FigureContent} content @param {DocHeading["origin"]} origin */
export const createFigure = (content, origin = {}) =>
  createDocument("figure", content, { isListed: false, origin });

/** The position of a review. @param {Place & {text: string}} place @param {string[]} marks @param {FigureSettings} options */
export async function figureFrom(place, marks, options) {
  const make = async () => {
    let game = await api.edit({ ...place, cut: true });
    for (const mark of marks)
      game = await api.edit({ text: game.text, variation: 0, step: game.step, mark });
    go("figure", { id: await createFigure(figureContent(game.text, options)) });
  };
  await attempt(make());
}
