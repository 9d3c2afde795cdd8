// Reviewing: the list of games, and the board and the words for the one that is open.
import { button, byId, byIdAs, html } from "./dom.js";
import { showExports } from "./exports.js";
import { drawGraph } from "./graph.js";
import { recall } from "./memory.js";
import { showPlayers } from "./players.js";
import { GameList } from "./game_list.js";
import { Stage } from "./stage.js";
import { Study } from "./study.js";
import { say, word } from "./words.js";

/** @typedef {import("./study.js").Place} Place */

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

/** @param {ReviewedMove | undefined} turn */
function leadInWords(turn) {
  if (!turn) return "";
  const margin = Math.round(Math.abs(turn.lead));
  const lead =
    margin === 0 ? word("even") : `${word(turn.lead > 0 ? "black" : "white")} +${margin}`;
  return word(turn.is_proof ? "provenLead" : "estimatedLead", lead);
}

export class ReviewView {
  #study = new Study((change) =>
    change === "analysed" ? this.#showWords() : this.#showLine(change === "advanced"),
  );
  #stage = new Stage(byId("review-stage"), (event) => this.#study.tryOut(event, this.#step));
  #list = new GameList((text) => this.open(text));
  #slider = byIdAs("slider", HTMLInputElement);

  constructor() {
    byId("previous").addEventListener("click", () => this.#move(-1));
    byId("next").addEventListener("click", () => this.#move(1));
    this.#slider.addEventListener("input", () => this.#study.goTo(this.#slider.valueAsNumber));
    byId("another").addEventListener("click", () => this.#browse(true));
    byId("back-to-study").addEventListener("click", () => this.#browse(false));
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
  }

  /** Returns whether the command line named games to review. */
  async start() {
    const given = await this.#list.findGiven();
    const place = recall("study", /** @type {Place | null} */ (null), "sessionStorage");
    if (place && (await this.#study.open(place))) byId("game-list").hidden = true;
    else if (given.length === 1) await this.#list.pick(given[0].number);
    return given.length > 0;
  }

  /** @param {string} text */
  async open(text) {
    if (await this.#study.open({ text, variation: 0, trial: null, step: 0 })) this.#browse(false);
  }

  show() {
    this.#browse(!byId("game-list").hidden);
  }

  get #step() {
    return this.#study.place?.step ?? 0;
  }

  /** @param {boolean} isBrowsing */
  #browse(isBrowsing) {
    byId("game-list").hidden = !isBrowsing;
    byId("study").hidden = isBrowsing;
    byId("back-to-study").hidden = !this.#study.line;
    window.scrollTo(0, 0);
    if (isBrowsing) this.#list.show();
    else this.#showLine(false);
  }

  /** @param {number} steps */
  #move(steps) {
    this.#study.goTo(Math.max(0, Math.min(this.#step + steps, Number(this.#slider.max))));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const steps = KEY_STEPS[event.key];
    if (!steps || event.altKey || byId("review").hidden || !byId("game-list").hidden) return;
    if (this.#stage.hasKeys && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(steps);
  }

  /** @param {boolean} animated */
  #showLine(animated) {
    const { line } = this.#study;
    if (!line) return;
    const scene = line.scenes.at(this.#step);
    const last = Math.max(0, line.scenes.length - 1);
    this.#slider.max = String(last);
    this.#slider.value = String(this.#step);
    byId("count").textContent = `${this.#step} / ${last}`;
    byId("line-problems").replaceChildren(
      ...line.problems.map((problem) => html("p", {}, say(problem))),
    );
    // A game with no legal start has only its problem to show.
    for (const id of ["review-stage", "review-players", "review-exports"]) byId(id).hidden = !scene;
    this.#showWords();
    if (!scene) return;
    this.#stage.show(scene, { active: scene.step.next !== null, animated }, () =>
      showPlayers(byId("review-players"), line, scene),
    );
    showExports(byId("review-exports"), scene.kind, () => ({
      kind: scene.kind,
      text: this.#study.line?.text ?? "",
      step: this.#step,
    }));
  }

  #showWords() {
    const { line, analysis } = this.#study;
    if (!line) return;
    const scene = line.scenes.at(this.#step);
    const turns = analysis?.turns ?? [];
    const played = turns.find((turn) => turn.step === this.#step - 1);
    const now = turns.find((turn) => turn.step === this.#step);
    const remarks = [
      say(played?.remark),
      now === turns.at(-1) && line.kind !== "othello" ? say(now?.remark) : "",
      line.kind === "othello" ? leadInWords(now) : "",
    ];
    const isUnplaced = scene?.kind === "alkkagi" && Object.values(scene.standing).includes(null);
    const declared =
      this.#step === line.scenes.length - 1 && !scene?.result ? say(line.declared) : "";
    byId("commentary").textContent = say(scene?.commentary);
    byId("comment").textContent = [scene?.comment, declared && word("declared", declared)]
      .filter(Boolean)
      .join("\n");
    byId("remark").textContent =
      analysis === undefined
        ? word("analysing")
        : isUnplaced
          ? word("unplaced")
          : remarks.join(" ").trim();
    byId("verdict").textContent = say(analysis?.verdict);
    byId("graph").replaceChildren(
      ...(turns.length > 1 ? [drawGraph(turns, this.#step, (step) => this.#study.goTo(step))] : []),
    );
    byId("about").textContent =
      `${[line.event, line.date, say(analysis?.opening), say(analysis?.physics)].filter(Boolean).join(" · ")}\n${word("reviewHow")}`.trim();
    this.#showOtherLines(played);
  }

  /** @param {ReviewedMove | undefined} played */
  #showOtherLines(played) {
    const { line, place } = this.#study;
    if (!line || !place) return;
    const others = line.forks
      .filter((fork) => fork.step === place.step - 1 || fork.step === place.step)
      .map(({ variation, step, move }) =>
        button(word("variation", `${step + 1}. ${move}`), () =>
          this.#study.open({ ...place, variation, step: step + 1 }),
        ),
      );
    if (played?.better.length)
      others.unshift(
        button(word("better"), () => this.#study.tryOut(played.better.join("\n"), played.step)),
      );
    if (place.trial || place.variation > 0) {
      const home = place.trial ? { trial: null, step: place.trial.from } : { variation: 0 };
      others.push(button(word("backToLine"), () => this.#study.open({ ...place, ...home })));
    }
    byId("lines").replaceChildren(...others);
  }
}
