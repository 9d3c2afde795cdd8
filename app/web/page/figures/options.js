// The options of `render` as the page offers them, from the table of operations.
import { about } from "../connection.js";
import { html, menu } from "../dom.js";
import { isWord, language, say, word } from "../words.js";

/** The groups of the table that say what to draw. */
const GROUPS = { any: "Any game", othello: "Othello", omok: "Omok", alkkagi: "Alkkagi" };

/** Those that most figures need. The others are folded away. @type {Record<Kind, string[]>} */
const USUAL = {
  othello: [
    "numbers",
    "legal",
    "stable",
    "frontier",
    "corners",
    "values",
    "best-line",
    "coordinates",
    "players",
    "theme",
  ],
  omok: [
    "numbers",
    "forbidden-labels",
    "threats",
    "false-threes",
    "best-line",
    "coordinates",
    "players",
    "theme",
  ],
  alkkagi: ["pull", "names", "banner", "coordinates", "players", "theme"],
};

/** A switch's "no-" form is a value of that switch here. @param {Kind} kind */
const optionsFor = (kind) =>
  about.figureOptions.filter(
    ({ name, group }) => [GROUPS.any, GROUPS[kind]].includes(group.en) && !name.startsWith("no-"),
  );

/** @param {Option} option @param {string} value */
function wordsOfOne({ name, type, default: usual }, value) {
  if (!type.startsWith("switch")) return [`--${name}`, value];
  if (value === usual) return [];
  if (value === "true" || value === "false") return [`--${value === "true" ? "" : "no-"}${name}`];
  return [`--${name}=${value}`];
}

/** As on a guide's fence line. @param {Kind} kind @param {FigureSettings} settings */
export const wordsOf = (kind, settings) =>
  optionsFor(kind).flatMap((option) =>
    (settings[option.name] ?? []).flatMap((value) => wordsOfOne(option, value)),
  );

/** @param {[name: string, value: string][]} said In the order of a fence line. */
export function settingsOf(said) {
  /** @type {FigureSettings} */
  const settings = {};
  for (const [name, value] of said) {
    const option = about.figureOptions.find((it) => it.name === name);
    if (option && Object.values(GROUPS).includes(option.group.en))
      settings[name] = option.repeats ? [...(settings[name] ?? []), value] : [value];
  }
  return settings;
}

/** An option that the page has no short name for goes by its help. @param {Kind} kind @param {Option} option */
function labelOf(kind, { name, help }) {
  const key = [`option.${kind}.${name}`, `option.${name}`].find(isWord);
  return key ? word(key) : say(help);
}

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(values: string[]) => void} show
 */
/** @typedef {(values: string[], isTyped?: boolean) => unknown} Setter */

/** @param {string} label @param {(values: string[]) => boolean} isOn @param {(isOn: boolean) => unknown} set @returns {Control} */
function tickBox(label, isOn, set) {
  const input = html("input", { type: "checkbox" });
  input.addEventListener("change", () => set(input.checked));
  const element = html("label", { class: "check" }, input, label);
  return { element, show: (values) => (input.checked = isOn(values)) };
}

/** @param {string} label @param {[string, string][]} options The first is the default. @param {Setter} set @returns {Control} */
function chooser(label, options, set) {
  const usual = options[0][0];
  const select = menu(label, options, usual, (it) => set(it === usual ? [] : [it]));
  const element = html("label", { class: "setting" }, html("span", {}, label), select);
  return { element, show: ([value]) => (select.value = value ?? usual) };
}

/** One that repeats has a line for each value. @param {string} label @param {Option} option @param {Setter} set @returns {Control} */
function textBox(label, { type, limits, repeats, help }, set) {
  const range = {
    type: "number",
    min: limits[0],
    max: limits[1],
    step: type === "real" ? "any" : 1,
  };
  const input = repeats
    ? html("textarea", { rows: 2 })
    : html("input", limits.length > 0 ? range : { type: "text" });
  input.addEventListener("input", () =>
    set(
      input.value.split("\n").filter((it) => it.trim()),
      true,
    ),
  );
  const hint = html("small", { class: "hint" }, label === say(help) ? "" : say(help));
  const element = html("label", { class: "setting" }, html("span", {}, label), input, hint);
  return { element, show: (values) => (input.value = values.join("\n")) };
}

/** @param {Kind} kind @param {Option} option @param {Setter} set */
function controlFor(kind, option, set) {
  const label = labelOf(kind, option);
  const { type, choices, default: usual } = option;
  if (choices.length > 0)
    return chooser(
      label,
      choices.map((it) => [it, isWord(it) ? word(it) : it]),
      set,
    );
  if (!type.startsWith("switch")) return textBox(label, option, set);
  if (usual === "")
    return chooser(
      label,
      [
        ["", word("automatic")],
        ["true", word("shown")],
        ["false", word("hidden")],
      ],
      set,
    );
  const isOn = (/** @type {string[]} */ [value]) => (value ?? usual) !== "false";
  return tickBox(label, isOn, (on) => set(String(on) === usual ? [] : [String(on)]));
}

export class OptionForm {
  /** @type {[name: string, Control][]} */
  #controls = [];
  #builtFor = "";
  #hosts;
  #set;

  /** @param {{usual: HTMLElement, more: HTMLElement}} hosts @param {(name: string, values: string[], isTyped?: boolean) => unknown} set */
  constructor(hosts, set) {
    this.#hosts = hosts;
    this.#set = set;
  }

  /** @param {Kind} kind @param {FigureSettings} settings @param {boolean} isOwnChange What is being typed stays as it is. */
  show(kind, settings, isOwnChange) {
    if (this.#builtFor !== kind + language()) this.#build(kind);
    for (const [name, { element, show }] of this.#controls)
      if (!isOwnChange || !element.contains(document.activeElement)) show(settings[name] ?? []);
  }

  /** @param {Kind} kind */
  #build(kind) {
    this.#builtFor = kind + language();
    this.#controls = optionsFor(kind).map((option) => {
      const control = controlFor(kind, option, (values, isTyped) =>
        this.#set(option.name, values, isTyped),
      );
      control.element.dataset.option = option.name;
      control.element.title = say(option.help);
      return [option.name, control];
    });
    const rank = (/** @type {[string, Control]} */ [name]) => USUAL[kind].indexOf(name);
    const elementsOf = (/** @type {[string, Control][]} */ some) =>
      some.map(([, { element }]) => element);
    const usual = this.#controls.filter((it) => rank(it) >= 0).sort((a, b) => rank(a) - rank(b));
    const crop = tickBox(
      word("cropped"),
      (values) => values.length > 0,
      (on) => this.#set("crop", on ? ["auto"] : []),
    );
    this.#hosts.more.replaceChildren(...elementsOf(this.#controls.filter((it) => rank(it) < 0)));
    this.#hosts.usual.replaceChildren(crop.element, ...elementsOf(usual));
    this.#controls.push(["crop", crop]);
  }
}
