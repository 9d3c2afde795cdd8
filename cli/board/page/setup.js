// The form for a new game.
import { byId, byIdAs, html, segments } from "./dom.js";
import { recall, remember } from "./memory.js";
import { word } from "./words.js";

/** @typedef {import("./words.js").Word} Word */
/** @typedef {[name: string, legend: Word, options: [value: string, label: string][]]} Choice */

/** @type {[Word, Word][]} */
const TRAITS = [
  ["attack", "defend"],
  ["close", "spread"],
  ["quiet", "forcing"],
  ["steady", "daring"],
];

/** @type {Record<string, string>} */
const chosen = {
  game: "alkkagi",
  level: "2",
  side: "black",
  black: "",
  white: "",
  size: "19",
  rule: "renju",
  clock: "",
  stones: "7",
  mode: "alternate",
  "best-of": "1",
  ...Object.fromEntries(TRAITS.map(([first]) => [first, first])),
  ...recall("setup", {}),
};

/** @param {Word} key @returns {[string, string]} */
const named = (key) => [key, word(key)];

/** @returns {Choice[2]} */
const clocks = () => [
  ["", word("none")],
  ["30", word("seconds", 30)],
  ["60", word("seconds", 60)],
];

/** The settings of the chosen game, by the notation's keys. @returns {Choice[]} */
function settings() {
  if (chosen.game === "omok") {
    return [
      [
        "size",
        "size",
        [
          ["15", "15×15"],
          ["19", "19×19"],
        ],
      ],
      [
        "rule",
        "rule",
        [named("renju"), named("freestyle"), ["exact-five", word("exactFive")], named("korean")],
      ],
      ["clock", "clock", clocks()],
    ];
  }
  if (chosen.game !== "alkkagi") return [];
  return [
    [
      "stones",
      "stones",
      [
        ["5", "5"],
        ["7", "7"],
        ["10", "10"],
      ],
    ],
    ["mode", "mode", [named("alternate"), named("streak"), ["until-kkwaek", word("untilKkwaek")]]],
    [
      "best-of",
      "sets",
      [
        ["1", word("oneSet")],
        ["3", word("threeSets")],
      ],
    ],
    // That mode has a clock of its own.
    ["clock", "clock", chosen.mode === "until-kkwaek" ? [["", word("seconds", 30)]] : clocks()],
  ];
}

/** What was chosen, if it is still offered. @param {string} name @param {Choice[2]} options */
const valueAmong = (name, options) =>
  (options.find(([value]) => value === chosen[name]) ?? options[0])[0];

/** @param {Word} legend @param {HTMLElement} content */
const field = (legend, content) => html("fieldset", {}, html("legend", {}, word(legend)), content);

/** @param {string} name @param {Choice[2]} options */
const radios = (name, options) =>
  html("div", { class: "segments" }, ...segments(name, options, valueAmong(name, options)));

/** @param {Side} side */
const nameInput = (side) =>
  html("input", {
    type: "text",
    name: side,
    value: chosen[side],
    placeholder: word(side),
    "aria-label": word(side),
    maxlength: 60,
  });

function fields() {
  /** @type {Choice[]} */
  const choices = [
    ["game", "game", [named("alkkagi"), named("omok"), named("othello")]],
    [
      "level",
      "opponent",
      [
        ["", word("twoPeople")],
        ["1", word("easy")],
        ["2", word("medium")],
        ["3", word("hard")],
      ],
    ],
  ];
  if (chosen.level) choices.push(["side", "yourSide", [named("black"), named("white")]]);
  const all = [...choices, ...settings()].map(([name, legend, options]) =>
    field(legend, radios(name, options)),
  );
  if (!chosen.level)
    all.push(
      field("names", html("div", { class: "pairs" }, nameInput("black"), nameInput("white"))),
    );
  if (chosen.level && chosen.game === "omok") {
    all.push(
      field(
        "style",
        html("div", { class: "pairs" }, ...TRAITS.map((pair) => radios(pair[0], pair.map(named)))),
      ),
    );
  }
  return all;
}

/** The chosen game's header, as keys of the notation. */
export function chosenHeader() {
  return Object.fromEntries([
    ["game", chosen.game],
    ...settings().map(([name, , options]) => [name, valueAmong(name, options)]),
  ]);
}

function chosenPlayers() {
  if (!chosen.level) return { black: chosen.black, white: chosen.white };
  const side = chosen.side === "black" ? "white" : "black";
  const style = TRAITS.map(([first]) => chosen[first]);
  return { computer: `${chosen.level}:${style}`, side, [side]: word("computer") };
}

export function showSetup() {
  const focused = document.activeElement?.getAttribute("name");
  byId("choices").replaceChildren(...fields());
  const again = byId("choices").querySelector(`[name="${focused}"]:checked`);
  if (again instanceof HTMLElement) again.focus();
}

/** @param {() => void} onChange @param {(query: import("./api.js").Query) => void} onStart */
export function listenToSetup(onChange, onStart) {
  const form = byIdAs("setup", HTMLFormElement);
  form.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    chosen[target.name] = target.value;
    remember("setup", chosen);
    if (target.type === "radio") onChange();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart({ ...chosenHeader(), ...chosenPlayers() });
  });
}
