// Black's lead through a game: the more of the strip is dark, the better Black stands.
import { pointIn, svg } from "../dom.js";
import { word } from "../words.js";

const [WIDTH, HEIGHT] = [480, 68];
const [LEFT, TOP, BOTTOM] = [62, 4, 54];

/** A round number that holds every lead. @param {ReviewedMove[]} turns */
function reachOf(turns) {
  const widest = Math.max(0, ...turns.map(({ lead }) => Math.abs(lead)));
  return [1, 2, 5, 10, 20, 40, 64].find((it) => it >= widest) ?? Math.ceil(widest);
}

/** @param {Kind | null} kind @param {number} reach @param {number} last @param {(step: number) => number} xOf */
function drawScale(kind, reach, last, xOf) {
  /** @param {Side} side */
  const end = (side) =>
    kind === "omok" ? word("provenWin", word(side)) : `${word(side)} +${reach}`;
  /** @param {number} y @param {string} text */
  const level = (y, text) => svg("text", { x: LEFT - 4, y, "text-anchor": "end" }, text);
  const stride = [1, 5, 10, 20, 50].find((it) => last / it <= 8) ?? 100 * Math.ceil(last / 800);
  const steps = Array.from({ length: Math.floor(last / stride) + 1 }, (_, index) => index * stride);
  return [
    level(TOP + 8, end("black")),
    level((TOP + BOTTOM) / 2 + 3, kind === "omok" ? "" : "0"),
    level(BOTTOM - 1, end("white")),
    ...steps.map((step) =>
      svg("text", { x: xOf(step), y: HEIGHT - 3, "text-anchor": "middle" }, String(step)),
    ),
  ];
}

/** Without turns it is an empty frame of the same size. @param {Kind | null} kind @param {ReviewedMove[]} turns @param {number} step @param {(step: number) => void} onStep */
export function drawGraph(kind, turns, step, onStep) {
  const last = Math.max(1, turns.at(-1)?.step ?? 0);
  const reach = reachOf(turns);
  const span = WIDTH - LEFT - 8;
  const xOf = (/** @type {number} */ at) => LEFT + (span * at) / last;
  const yOf = (/** @type {number} */ lead) => TOP + ((BOTTOM - TOP) * (1 - lead / reach)) / 2;
  const outline = turns.map((turn) => `L${xOf(turn.step)} ${yOf(turn.lead)}`).join("");
  const mistakes = turns.flatMap((turn, index) =>
    turn.grade ? [{ ...(turns[index + 1] ?? turn), grade: turn.grade }] : [],
  );
  const graph = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("lead") },
    svg("rect", { x: LEFT, y: TOP, width: span, height: BOTTOM - TOP }),
    svg("path", { class: "lead", d: `M${LEFT} ${BOTTOM}${outline}V${BOTTOM}` }),
    svg("path", { class: "level", d: `M${LEFT} ${yOf(0)}h${span}` }),
    svg("path", { class: "now", d: `M${xOf(Math.min(step, last))} ${TOP}V${BOTTOM}` }),
    ...mistakes.map((turn) =>
      svg("circle", {
        class: turn.grade,
        cx: xOf(turn.step),
        cy: yOf(turn.lead),
        r: turn.grade === "slip" ? 1.6 : 3,
      }),
    ),
    ...(turns.length > 1 ? drawScale(kind, reach, last, xOf) : []),
  );
  if (turns.length > 1)
    graph.addEventListener("click", (event) =>
      onStep(Math.round((last * (pointIn(graph, event)[0] - LEFT)) / span)),
    );
  return graph;
}
