// The standings, and the list of players.
import { confirmed } from "../dialogs.js";
import { button, checkbox, html, menu } from "../dom.js";
import { named, word } from "../words.js";
import { lastRound } from "./workbook.js";
import { roundOf } from "./results.js";

/** @param {Section} section */
function drawSection({ title, columns, rows, notes }) {
  /** @param {"th" | "td"} tag @param {string[]} texts */
  const row = (tag, texts) =>
    html(
      "tr",
      {},
      ...texts.map((text, i) => html(tag, { class: columns[i].is_numeric ? "figure" : "" }, text)),
    );
  const table = html(
    "table",
    {},
    row(
      "th",
      columns.map(({ heading }) => heading),
    ),
    ...rows.map((it) => row("td", it)),
  );
  const scroller = html(
    "div",
    { class: "standings", tabindex: 0, role: "region", "aria-label": title },
    table,
  );
  return [html("h3", {}, title), scroller, html("p", { class: "hint" }, notes.join("\n"))];
}

/** @param {Tournament} event */
export const drawStandings = ({ sections }) => sections.flatMap(drawSection);

/** An entry list, in which a comma belongs to the name. @param {string} name */
const listOf = (name) => `name,club\n"${name.replaceAll('"', '""')}",`;

/** @param {string} shown With a namesake's id. @param {string} name @param {(name: string) => unknown} rename */
function drawRenamer(shown, name, rename) {
  const label = word("correctName", shown);
  const ask = async () => {
    const field = html("input", { type: "text", value: name, required: "", "aria-label": label });
    if ((await confirmed(label, word("done"), field)) && field.value !== name) rename(field.value);
  };
  return button("✎", ask, { class: "pencil", title: label, "aria-label": label });
}

/**
 * A change counts from the next round, unless the user asks for it in one that has not begun.
 * @param {Tournament} event @param {(change: object) => unknown} change
 */
function timingOf(event, change) {
  const round = lastRound(event);
  const { boards } = roundOf(event, round);
  const isFresh = boards.every((row) => !event.games[row].result);
  const box = checkbox(word("intoThisRound", round), false, () => {});
  const isTicked = () => box.querySelector("input")?.checked;
  return {
    box: isFresh ? box : "",
    /** @param {object} it */
    apply: (it) => change(isTicked() ? { ...it, into: round } : it),
  };
}

/** @param {Tournament} event @param {(change: object) => unknown} change */
export function drawPlayers(event, change) {
  const { players, system } = event;
  const { box, apply } = timingOf(event, change);
  const options = [named("plays"), named("misses"), named("withdrawn")];
  const items = players.map(({ name, listed_name: listedName, club, presence }, player) =>
    html(
      "li",
      { class: presence },
      html(
        "span",
        {},
        name,
        " ",
        html("small", { class: "hint" }, name.includes(`(${club})`) ? "" : club),
      ),
      presence === "unlisted"
        ? ""
        : drawRenamer(name, listedName, (it) => change({ rename: player, list: listOf(it) })),
      presence === "unlisted"
        ? word("unlisted")
        : menu(word("presence", name), options, presence, (it) => apply({ player, presence: it })),
    ),
  );
  const label = word("lateEntry");
  const name = html("input", {
    type: "text",
    placeholder: label,
    "aria-label": label,
    required: "",
    "data-key": "late",
  });
  const form = html("form", { class: "paste" }, name, html("button", {}, word("add")));
  form.addEventListener("submit", (submission) => {
    submission.preventDefault();
    apply({ list: listOf(name.value) });
  });
  return [
    html("p", { class: "hint" }, word("presenceHow")),
    box,
    html("ol", { class: "findings entrants" }, ...items),
    system === "knockout" ? "" : form,
  ];
}
