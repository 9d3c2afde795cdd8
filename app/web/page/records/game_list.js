// A page of the list of games, with its filters and its order.
import { button, byId, html, menu, refill } from "../dom.js";
import { named, say, word } from "../words.js";

/** @typedef {Record<string, string>} ListPlace */
/** @typedef {(changes: Query) => unknown} Change */

const COLUMNS = /** @type {const} */ ([
  "number",
  "black",
  "white",
  "event",
  "date",
  "moves",
  "result",
]);

/** @param {Listing} listing @param {ListPlace} place @param {Change} change */
function drawFilters(listing, place, change) {
  const kinds = /** @type {Kind[]} */ (Object.keys(listing.kinds));
  /** @type {[name: string, options: [string, string][]][]} */
  const filters = [
    ["kind", [["", word("anyGame")], ...kinds.map(named)]],
    [
      "winner",
      [
        ["", word("anyResult")],
        ["black", word("blackWon")],
        ["white", word("whiteWon")],
        ["draw", word("drawn")],
      ],
    ],
    ["validity", [["", word("validOrNot")], named("valid"), named("invalid")]],
  ];
  return filters
    .filter(([name]) => name !== "kind" || kinds.length > 1 || place.kind)
    .map(([name, options]) =>
      menu(options[0][1], options, place[name] ?? "", (value) =>
        change({ [name]: value, from: "" }),
      ),
    );
}

/** @param {ListPlace} place @param {Change} change */
function drawHeadings({ sort = "number", descending }, change) {
  const cells = COLUMNS.map((column) => {
    const resort = () =>
      change({ sort: column, descending: sort === column && !descending ? 1 : "", from: "" });
    const cell = html(
      "th",
      { class: column },
      button(word(column), resort, { "data-key": column }),
    );
    if (sort === column) cell.ariaSort = descending ? "descending" : "ascending";
    return cell;
  });
  return html("thead", {}, html("tr", {}, ...cells));
}

/** @param {Listed} game @param {boolean} showsKind @param {(game: Listed) => unknown} open */
function drawRow(game, showsKind, open) {
  const label = `${game.ordinal}: ${word("versus", game.black || word("black"), game.white || word("white"))}`;
  const cells = {
    number: html(
      "button",
      { type: "button", "aria-label": label, "data-key": game.ordinal },
      String(game.ordinal),
    ),
    black: game.black || "–",
    white: game.white || "–",
    event: [showsKind && game.kind && word(game.kind), game.event].filter(Boolean).join(" · "),
    date: game.date,
    moves: word("moveCount", game.moves),
    result: game.is_invalid
      ? html("span", { class: "problems" }, word("hasError"))
      : say(game.result),
  };
  const row = html(
    "tr",
    { "data-game": game.ordinal },
    ...COLUMNS.map((it) => html("td", { class: it }, cells[it])),
  );
  row.addEventListener("click", () => open(game));
  return row;
}

/** @param {Listing} listing @param {Change} change */
function drawPager({ from, matching, games, page_size: size }, change) {
  /** @param {string} sign @param {import("../words.js").Word} key @param {number} to */
  const turn = (sign, key, to) =>
    button(sign, () => change({ from: Math.max(0, to) || "" }), {
      "aria-label": word(key),
      "data-key": key,
    });
  const range = html(
    "span",
    { role: "status" },
    matching > 0 ? word("rangeOf", from + 1, from + games.length, matching) : word("noMatch"),
  );
  if (matching <= size) return [range];
  return [
    range,
    turn("«", "firstPage", 0),
    turn("‹", "previousPage", from - size),
    turn("›", "nextPage", from + size),
    turn("»", "lastPage", matching),
  ];
}

/** @param {Listing} listing @param {ListPlace} place @param {Change} change @param {(game: Listed) => unknown} open */
export function showGames(listing, place, change, open) {
  const rows = listing.games.map((game) =>
    drawRow(game, Object.keys(listing.kinds).length > 1, open),
  );
  refill(byId("filters"), ...drawFilters(listing, place, change));
  refill(byId("games"), drawHeadings(place, change), html("tbody", {}, ...rows));
  refill(byId("pager"), ...drawPager(listing, change));
}
