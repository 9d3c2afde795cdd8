// The standings, and the list of players.
import { html, menu } from "../dom.js";
import { named, word } from "../words.js";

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

/** @param {Tournament} event @param {(change: object) => unknown} change */
export function drawPlayers({ players, system }, change) {
  const options = [named("plays"), named("misses"), named("withdrawn")];
  const items = players.map(({ name, club, presence }, player) =>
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
        ? word("unlisted")
        : menu(word("presence", name), options, presence, (it) => change({ player, presence: it })),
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
    change({ list: `name,club\n"${name.value.replaceAll('"', '""')}",` });
  });
  return [
    html("p", { class: "hint" }, word("presenceHow")),
    html("ol", { class: "findings entrants" }, ...items),
    system === "knockout" ? "" : form,
  ];
}
