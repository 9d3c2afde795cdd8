// What a file leaves open: its game, rule, encoding, or whose figure comes first.
import { confirmed } from "../dialogs.js";
import { button, field, html, menu } from "../dom.js";
import { named, word } from "../words.js";

/** @typedef {import("../words.js").Word} Word */
/** @typedef {"game" | "rule" | "encoding" | "first-figure"} Setting */

/** @type {Record<Setting, Word[]>} */
const VALUES = {
  game: ["othello", "omok", "alkkagi"],
  rule: ["renju", "freestyle", "exact-five", "korean"],
  encoding: ["CP949", "CP932", "GB18030", "BIG5", "CP1251", "CP1252", "UTF-8"],
  "first-figure": ["black", "white"],
};
const NAMES_SHOWN = 3;

/** @param {Question} question @returns {[Setting, [value: string, label: string][]]} */
function answersTo(question) {
  if (question === "omok") return ["game", [["omok", word("yesOmok")]]];
  if (question === "othello") return ["game", [named("othello"), named("omok")]];
  return [question, VALUES[question].map(named)];
}

/**
 * @param {Listing["questions"]} questions
 * @param {(files: string[], answers: Record<string, string>) => unknown} answer
 */
export function drawQuestions(questions, answer) {
  return Object.entries(questions).map(([key, files]) => {
    const question = /** @type {Question} */ (key);
    const [setting, options] = answersTo(question);
    const more = files.length > NAMES_SHOWN ? word("moreFiles", files.length - NAMES_SHOWN) : "";
    const buttons = options.map(([value, label]) =>
      button(label, () => answer(files, { [setting]: value })),
    );
    return html(
      "div",
      { "data-question": question },
      html("b", {}, word(`ask.${question}`)),
      html("p", { class: "hint" }, `${files.slice(0, NAMES_SHOWN).join(", ")} ${more}`),
      html("div", { class: "row small" }, ...buttons),
    );
  });
}

/** All of them, for one file. Null if the user thinks better of it. @param {NamedFile} file */
export async function askAll(file) {
  const answers = { ...file.answers };
  const menus = Object.entries(VALUES).map(([setting, values]) => {
    const label = word(/** @type {Setting} */ (setting));
    const choose = (/** @type {string} */ value) => (answers[setting] = value);
    return field(
      label,
      menu(label, [["", word("asFileSays")], ...values.map(named)], answers[setting] ?? "", choose),
    );
  });
  return (await confirmed(file.name, word("done"), ...menus)) ? answers : null;
}
