// The standings or a round's pairings, filling a screen that a hall can read.
import { html } from "../dom.js";
import { addressOf } from "../router.js";
import { word } from "../words.js";
import { lastRound } from "./workbook.js";
import { roundOf } from "./results.js";

/** @param {Tournament} event */
const standings = ({ placings }) =>
  placings.map(({ rank, name, points }) => [String(rank), name, String(points)]);

/** @param {Tournament} event */
function pairings(event) {
  const { boards, byes } = roundOf(event, lastRound(event));
  return [
    ...boards.map((row, index) => [
      String(index + 1),
      `● ${event.games[row].black}`,
      `○ ${event.games[row].white}`,
    ]),
    ...byes.map((name) => ["", name, word("bye")]),
  ];
}

/** As many columns as give the largest letters. @param {string[][]} rows */
function layOut(rows) {
  // A Hangul syllable is about twice as wide as a Latin letter.
  const widthOf = (/** @type {string} */ text) =>
    [...text].reduce((sum, it) => sum + (it > "\u1100" ? 1 : 0.58), 0);
  const ems = [0, 1, 2].reduce(
    (sum, cell) => sum + Math.max(...rows.map((row) => widthOf(row[cell]))),
    3.5,
  );
  const layouts = [1, 2, 3, 4, 5, 6].map((columns) => {
    const height = Math.ceil(rows.length / columns);
    return {
      height,
      ems,
      size: Math.min(
        (0.8 * innerHeight) / height / 1.5,
        (0.94 * innerWidth) / columns / ems,
        innerHeight / 11,
      ),
    };
  });
  return layouts.reduce((best, it) => (it.size > best.size ? it : best));
}

/** @param {Tournament} event @param {string} shown "standings" or "pairings" */
export function drawProjector(event, shown) {
  const rows = shown === "pairings" ? pairings(event) : standings(event);
  const { height, ems, size } = layOut(rows);
  const list = html(
    "ol",
    { class: shown },
    ...rows.map((cells) => html("li", {}, ...cells.map((it) => html("span", {}, it)))),
  );
  list.style.fontSize = `${Math.max(size, 14)}px`;
  list.style.setProperty("--rows", String(height));
  list.style.setProperty("--width", `${ems}em`);
  const other = shown === "pairings" ? "standings" : "pairings";
  const title = [
    event.title,
    word("round", lastRound(event)),
    word(shown === "pairings" ? "pairings" : "standings"),
  ];
  const links = [
    html(
      "a",
      { class: "button", href: addressOf("tournament", { projector: other }), "data-key": "other" },
      word(other),
    ),
    html("a", { class: "button", href: "#tournament" }, word("leaveProjector")),
  ];
  return [
    html("div", { class: "row" }, html("h2", {}, title.filter(Boolean).join(" · ")), ...links),
    list,
  ];
}
