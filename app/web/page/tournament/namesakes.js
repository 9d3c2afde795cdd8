// Asking who is meant where a list has one name twice.
import { confirmed } from "../dialogs.js";
import { choices, field, html } from "../dom.js";
import { word } from "../words.js";

/** @param {string} name @param {string[]} clubs One for each time that it is listed. */
function askAboutName(name, clubs) {
  const inputs = clubs.map((value, index) => {
    const label = word("classOfNth", index + 1);
    return html("input", {
      type: "text",
      value,
      placeholder: label,
      "aria-label": `${name}: ${label}`,
    });
  });
  const classes = html("div", { class: "pairs" }, ...inputs);
  /** @type {[string, string][]} */
  const options = [
    ["several", word("severalPeople")],
    ["one", word("listedTwice")],
  ];
  const kind = choices(
    `namesake-${name}`,
    options,
    "several",
    (it) => (classes.hidden = it === "one"),
  );
  /** One that has no class at all is left out. @param {number} index */
  const answerFor = (index) =>
    classes.hidden && index > 0 ? {} : { club: classes.hidden ? clubs[0] : inputs[index].value };
  return { element: field(name, html("div", { class: "fields" }, kind, classes)), answerFor };
}

/** An answer for each, as the service takes them. Null if the user thinks better of it. @param {{name: string, club: string}[]} players */
export async function askAboutNamesakes(players) {
  const withName = (/** @type {string} */ name) => players.filter((it) => it.name === name);
  const names = new Set(players.map(({ name }) => name));
  const questions = new Map(
    [...names].map((name) => [
      name,
      askAboutName(
        name,
        withName(name).map(({ club }) => club),
      ),
    ]),
  );
  const parts = [
    html("p", { class: "hint" }, word("namesakesHow")),
    ...[...questions.values()].map(({ element }) => element),
  ];
  if (!(await confirmed(word("namesakes"), word("goOn"), ...parts))) return null;
  return players.map((it) => questions.get(it.name)?.answerFor(withName(it.name).indexOf(it)));
}
