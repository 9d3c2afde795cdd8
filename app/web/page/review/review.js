// Reviewing one game: the board, and what is shown beside it.
import { api, attempt } from "../api.js";
import { MarkTool } from "../boards/mark_tool.js";
import { showPlayers } from "../boards/players.js";
import { Stage } from "../boards/stage.js";
import { copy, toast } from "../dialogs.js";
import { byId, byIdAs, checkbox, choices, isTyping, onClick, refill } from "../dom.js";
import { figureFrom } from "../figures/sketch.js";
import { onChosen } from "../files.js";
import { LatestCall } from "../scheduling.js";
import { recall, remember } from "../memory.js";
import { onPasted } from "../records/records.js";
import { amend, route } from "../router.js";
import { onSavedElsewhere } from "../store.js";
import { named, word } from "../words.js";
import { Advisor } from "./advisor.js";
import { explorerTask, showExplorer } from "./explorer.js";
import { offerGame } from "./exports.js";
import { drawGraph } from "./graph.js";
import { adviceHints, withBranches } from "./hints.js";
import { MoveList } from "./move_list.js";
import { Notes } from "./notes.js";
import { showRemarks } from "./remarks.js";
import { openForReview, showStart } from "./start.js";
import { findStudy, keepStudy } from "./studies.js";
import { Study } from "./study.js";

/** @type {Record<string, number | undefined>} */
const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};
const TABS = /** @type {const} */ (["moves", "notes", "explorer"]);

/** @implements {View} */
export class ReviewView {
  /** @type {Study | null} */
  #study = null;
  #latest = new LatestCall();
  #advisor = new Advisor(() => this.#showAdvice());
  #stage = new Stage(
    byId("review-stage"),
    (event) => this.#study?.play(event),
    (place) => this.#mark(place),
  );
  #marker = new MarkTool(byId("review-marks"));
  #notes = new Notes();
  #slider = byIdAs("slider", HTMLInputElement);
  #tab = "moves";
  #shows = recall("review", { showHints: true, showNumbers: true });
  take = openForReview;

  constructor() {
    onChosen("review-files", openForReview);
    onPasted("review-paste", openForReview);
    byId("previous").addEventListener("click", () => this.#move(-1));
    byId("next").addEventListener("click", () => this.#move(1));
    byId("next-mistake").addEventListener("click", () => this.#goToMistake());
    this.#slider.addEventListener("input", () => this.#study?.goTo(this.#slider.valueAsNumber));
    document.addEventListener("keydown", (event) => this.#press(event), { capture: true });
    /** @param {string} id @param {(study: Study) => unknown} act */
    const onStudy = (id, act) => onClick(id, () => this.#study && act(this.#study));
    onStudy("review-undo", (study) => study.undo());
    onStudy("review-unmark", (study) => study.edit({ unmark: true }, "noted"));
    onStudy("review-copy", (study) => copy(study.kept.text));
    onStudy("review-download", ({ line, kept, variation, step }) =>
      offerGame(line, kept.text, variation, step),
    );
    onStudy("to-figure", (study) => figureFrom(study.place));
    onSavedElsewhere(async (key) => {
      const kept = this.#study?.kept;
      if (key === `study.${kept?.id}` && (await findStudy(kept?.id ?? ""))?.text !== kept?.text)
        this.show(route().place);
    });
  }

  /** @param {Record<string, string>} place */
  async show(place) {
    const isOvertaken = this.#latest.begin();
    byId("review").ariaBusy = String(place.id !== this.#study?.kept.id);
    const study = place.id ? await this.#open(place.id, Number(place.variation) || 0) : null;
    if (isOvertaken() || route().view !== "review" || route().place.id !== place.id) return;
    this.#study = study;
    byId("review").ariaBusy = "false";
    byId("review").classList.toggle("choosing", !study);
    if (!study) return showStart();
    this.#tab = TABS.find((it) => it === place.tab) ?? "moves";
    this.#showControls(study);
    study.goTo(Number(place.step) || 0);
  }

  hide() {
    this.#study = null;
    this.#advisor.rest();
    explorerTask.cancel();
  }

  /** @param {string} id @param {number} wanted A variation, which may be gone by now. */
  async #open(id, wanted) {
    const kept = await findStudy(id);
    if (!kept) return toast(word("noSuchStudy")) ?? null;
    const branch =
      wanted > 0 ? await attempt(api.line({ variation: wanted }, kept.text), () => {}) : undefined;
    const line = branch ?? (await attempt(api.line({}, kept.text)));
    if (!line) return null;
    const { kind, black, white, event, date } = line;
    if (!kept.heading)
      await keepStudy(Object.assign(kept, { heading: { kind, black, white, event, date } }));
    /** @type {Study} */
    const study = new Study(
      kept,
      line,
      branch ? wanted : 0,
      (change) => study === this.#study && this.#showStep(change),
    );
    return study;
  }

  /** @param {number} steps */
  #move(steps) {
    const study = this.#study;
    if (study && study.step !== (steps < 0 ? 0 : study.lastStep)) study.goTo(study.step + steps);
  }

  /** The steps that they led to. */
  get #mistakes() {
    const turns = (this.#study && this.#advisor.ofGame(this.#study)?.turns) ?? [];
    return turns.filter((turn) => turn.is_mistake).map(({ step }) => step + 1);
  }

  #goToMistake() {
    const step = this.#mistakes.find((it) => it > (this.#study?.step ?? 0)) ?? this.#mistakes[0];
    this.#goInGame(step);
  }

  /** @param {number} step */
  #goInGame(step) {
    if (this.#study?.variation === 0) this.#study.goTo(step);
    else this.#study?.enter(0, step);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const steps = KEY_STEPS[event.key];
    if (!steps || event.altKey || !this.#study || isTyping(event)) return;
    if (this.#stage.hasKeys && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#move(steps);
  }

  /** @param {string} place */
  #mark(place) {
    const mark = this.#marker.markAt(place, this.#study?.scene?.marks ?? []);
    if (mark) this.#study?.edit({ mark }, "noted");
    else this.#showAdvice();
  }

  /** @param {Study} study */
  #showControls({ line }) {
    const tabs = TABS.filter((it) => it !== "explorer" || line.kind !== "alkkagi");
    const choose = (/** @type {string} */ tab) => {
      amend("review", { tab: (this.#tab = tab) });
      this.#showStep("noted");
    };
    refill(byId("review-tabs"), choices("review-tab", tabs.map(named), this.#tab, choose));
    const switches = /** @type {const} */ (["showHints", "showNumbers"]).slice(
      0,
      line.kind === "omok" ? 2 : 1,
    );
    const draw = (/** @type {"showHints" | "showNumbers"} */ key) =>
      checkbox(word(key), this.#shows[key], (isOn) => {
        remember("review", (this.#shows = { ...this.#shows, [key]: isOn }));
        this.#showStep("noted");
      });
    refill(byId("switches"), ...switches.map(draw));
    this.#marker.show();
  }

  /** @param {import("./study.js").Change} change */
  #showStep(change) {
    const study = this.#study;
    if (!study) return;
    const { scene, line, step, lastStep } = study;
    this.#slider.max = String(lastStep);
    this.#slider.value = String(step);
    byId("count").textContent = `${step} / ${lastStep}`;
    byIdAs("review-undo", HTMLButtonElement).hidden = study.past.length === 0;
    for (const tab of TABS) byId(`tab-${tab}`).hidden = tab !== this.#tab;
    for (const id of ["review-stage", "review-players"]) byId(id).hidden = !scene;
    this.#notes.show(study, change !== "noted");
    if (this.#tab === "explorer") showExplorer(study);
    if (scene) {
      const showing = {
        active: scene.step.next !== null,
        picks: this.#tab === "notes",
        animated: change === "advanced",
        numbered: this.#shows.showNumbers,
        lingers: true,
      };
      this.#stage.show(scene, showing, () => showPlayers(byId("review-players"), line, scene));
    }
    this.#advisor.consult(study);
    this.#showAdvice();
  }

  #showAdvice() {
    const study = this.#study;
    if (!study) return;
    const { scene, line, step } = study;
    const turns = this.#advisor.ofGame(study)?.turns ?? [];
    const advises = scene && this.#shows.showHints;
    const hints = withBranches(
      line,
      step,
      advises ? adviceHints(scene, this.#advisor.ofPosition(study)) : [],
    );
    this.#stage.hint(this.#tab === "notes" ? this.#marker.hints : hints);
    showRemarks(study, this.#advisor);
    const stepInGame = Math.min(step, study.way.at(-2)?.from ?? step);
    byId("graph").replaceChildren(
      ...(turns.length > 1
        ? [drawGraph(line.kind, turns, stepInGame, (it) => this.#goInGame(it))]
        : []),
    );
    byIdAs("next-mistake", HTMLButtonElement).disabled = this.#mistakes.length === 0;
    new MoveList(study, this.#mistakes).showIn(byId("tab-moves"));
  }
}
