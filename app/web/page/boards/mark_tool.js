// Choosing a shape and a colour, and turning a click on the board into a mark of the notation.
import { choices, html, menu, refill } from "../dom.js";
import { named, word } from "../words.js";

/** @type {[import("../words.js").Word, string][]} */
const SHAPES = [
  ["circle", "○"],
  ["triangle", "△"],
  ["square", "□"],
  ["cross", "✕"],
  ["label", "A"],
  ["arrow", "↗"],
  ["highlight", "▨"],
];
/** @type {import("../words.js").Word[]} */
const COLOURS = ["red", "blue", "green", "yellow"];

export class MarkTool {
  #host;
  #shape = "circle";
  #colour = "";
  /** Where an arrow begins, until its end is picked. */
  from = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  show() {
    const shapes = choices(`${this.#host.id}-shape`, SHAPES, this.#shape, (shape) => {
      this.#shape = shape;
      this.from = "";
    });
    shapes.querySelectorAll("input").forEach((input, index) => {
      input.ariaLabel = word(SHAPES[index][0]);
      input.parentElement?.setAttribute("title", input.ariaLabel);
    });
    /** @type {[string, string][]} */
    const colours = [["", word("plain")], ...COLOURS.map(named)];
    const colour = menu(word("colour"), colours, this.#colour, (it) => (this.#colour = it));
    refill(
      this.#host,
      html("div", { class: "row" }, shapes, colour),
      html("p", { class: "hint" }, word("markHow")),
    );
  }

  /** Null if it needs a second place. @param {string} place @param {Mark[]} marks That are there already. */
  markAt(place, marks) {
    const start = `${this.#colour} ${this.#shape}`.trim();
    if (this.#shape === "label") return `${start} ${place} ${letterFor(place, marks)}`;
    if (this.#shape !== "arrow") return `${start} ${place}`;
    const from = this.from;
    this.from = from ? "" : place;
    return from && from !== place ? `${start} ${from} ${place}` : null;
  }

  /** @returns {Hint[]} */
  get hints() {
    return this.from ? [{ kind: "branch", at: this.from }] : [];
  }
}

/** The one that is there, which takes it away; or else the first that is free. @param {string} place @param {Mark[]} marks */
function letterFor(place, marks) {
  const labels = marks.filter(({ shape }) => shape === "label");
  const own = labels.find(({ at, text }) => at === place && /^[A-Z]$/.test(text));
  return (
    own?.text ??
    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((it) => !labels.some(({ text }) => text === it)) ??
    "A"
  );
}
