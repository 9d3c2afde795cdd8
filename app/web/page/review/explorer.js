// What was played from the position on the board, in the games that are open.
import { about } from "../about.js";
import { api, attempt } from "../api.js";
import { button, byId, html, refill } from "../dom.js";
import { HeavyTask } from "../scheduling.js";
import { fromSource, shelf } from "../records/sources.js";
import { say, word } from "../words.js";
import { study as openStudy } from "./studies.js";

/** @typedef {import("./study.js").Study} Study */

const EXAMPLES_SHOWN = 6;
export const explorerTask = new HeavyTask("records");

/** The games that it was among, or else any that are open. @param {Study} study */
function sourceFor({ kept }) {
  const open = [
    shelf.files.length > 0 && "shelf",
    about.given && "given",
    kept.source === "log" && "log",
  ];
  return open.includes(kept.source) ? kept.source : open.find(Boolean) || "";
}

/** @param {ExploredMove} move */
function drawShares({ black, draws, white }) {
  const parts = Object.entries({ black, draws, white }).map(([outcome, count]) => {
    const percent = Math.round((100 * count) / Math.max(1, black + draws + white));
    const part = html("span", { class: outcome }, percent >= 15 ? `${percent}%` : "");
    part.style.flexGrow = String(count);
    return part;
  });
  const label = `${word("explorerShares")}: ${black}, ${draws}, ${white}`;
  return html("div", { class: "shares", role: "img", "aria-label": label, title: label }, ...parts);
}

/** @param {Study} study @param {ExploredMove[]} moves */
function drawMoves(study, moves) {
  const headings = [word("explorerMove"), word("explorerGames"), word("explorerShares")];
  const rows = moves.map((it, index) => {
    const play = button(it.move, () => study.play(it.move), { "data-key": index });
    const cells = [
      [play, html("small", {}, say(it.opening))],
      [it.games.toLocaleString("en")],
      [drawShares(it)],
    ];
    return html("tr", {}, ...cells.map((cell) => html("td", {}, ...cell)));
  });
  return html("table", {}, html("tr", {}, ...headings.map((it) => html("th", {}, it))), ...rows);
}

/** @param {Study} study @param {string} source @param {ExploredMove[]} moves */
function drawExamples({ step }, source, moves) {
  const examples = moves.flatMap(({ move, examples: games }) =>
    games.slice(0, 2).map((it) => ({ ...it, move })),
  );
  return examples.slice(0, EXAMPLES_SHOWN).map(({ number, black, white, date, move }) => {
    const open = async () => {
      const game = await attempt(fromSource(source, (query) => api.game({ ...query, number })));
      if (game) await openStudy(game.text, source, { step });
    };
    const players = word("versus", black || word("black"), white || word("white"));
    return button(`${move} · ${players} ${date}`, open, { class: "example" });
  });
}

/** @param {Study} study */
export async function showExplorer(study) {
  const host = byId("tab-explorer");
  const source = sourceFor(study);
  const tell = (/** @type {string} */ text) =>
    host.replaceChildren(html("p", { class: "hint" }, text));
  if (!source) return tell(word("openToExplore"));
  const { step, line } = study;
  host.ariaBusy = "true";
  const found = await attempt(
    explorerTask.run((signal) =>
      fromSource(source, (query) => api.explore({ ...query, step }, line.text, signal)),
    ),
    tell,
  );
  if (!found) return;
  host.ariaBusy = "false";
  if (found.moves.length === 0) return tell(word("unexplored"));
  const title = html(
    "p",
    { class: "hint" },
    [word(/** @type {"shelf"} */ (source)), say(found.opening)].filter(Boolean).join(" · "),
  );
  refill(host, title, drawMoves(study, found.moves), ...drawExamples(study, source, found.moves));
}
