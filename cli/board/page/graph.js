// Black's lead through a game: the more of the strip is dark, the better Black stands.
import { pointIn, svg } from "./dom.js";
import { word } from "./words.js";

const WIDTH = 330;
const HEIGHT = 64;

/** @param {ReviewedMove[]} turns @param {number} step @param {(step: number) => void} onStep */
export function drawGraph(turns, step, onStep) {
  const last = Math.max(1, turns.at(-1)?.step ?? 0);
  const widest = 1.15 * Math.max(1, ...turns.map(({ lead }) => Math.abs(lead)));
  const xOf = (/** @type {number} */ at) => (WIDTH * at) / last;
  const yOf = (/** @type {number} */ lead) => (HEIGHT * (1 - lead / widest)) / 2;
  const outline = turns.map((turn) => `L${xOf(turn.step)} ${yOf(turn.lead)}`).join("");
  const mistakes = turns.flatMap((turn, index) =>
    turn.is_turning_point ? [turns[index + 1] ?? turn] : [],
  );
  const graph = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("lead") },
    svg("path", { class: "lead", d: `M0 ${HEIGHT}${outline}V${HEIGHT}` }),
    svg("path", { class: "level", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    svg("path", { class: "now", d: `M${xOf(step)} 0V${HEIGHT}` }),
    ...mistakes.map((turn) =>
      svg("circle", { class: "turning", cx: xOf(turn.step), cy: yOf(turn.lead), r: 3.5 }),
    ),
  );
  graph.addEventListener("click", (event) =>
    onStep(Math.round((last * pointIn(graph, event)[0]) / WIDTH)),
  );
  return graph;
}
