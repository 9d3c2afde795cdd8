// One game under review: which line of it is on the screen, at which step, and changes to it.
import { api, attempt } from "../api.js";
import { Queue } from "../scheduling.js";
import { amend } from "../router.js";
import { keepStudy } from "./studies.js";

/** @typedef {"jumped" | "advanced" | "noted"} Change */

export class Study {
  kept;
  line;
  variation;
  step = 0;
  /** @type {Place[]} */
  past = [];
  /** Counts the changes that number the variations anew. What was asked before one is not done after it. */
  #shape = 0;
  #queue = new Queue();
  #onChange;

  /**
   * @param {import("./studies.js").Kept} kept @param {Line} line @param {number} variation
   * @param {(change: Change) => void} onChange
   */
  constructor(kept, line, variation, onChange) {
    this.kept = kept;
    this.line = line;
    this.variation = variation;
    this.#onChange = onChange;
  }

  /** @returns {Place} */
  get place() {
    return { text: this.kept.text, variation: this.variation, step: this.step };
  }

  /** A game with no legal start has none. */
  get scene() {
    return this.line.scenes.at(this.step);
  }

  get lastStep() {
    return Math.max(0, this.line.scenes.length - 1);
  }

  /** The branches from the line on the screen back to the game. */
  get way() {
    const branchOf = (/** @type {number | null} */ number) =>
      this.line.tree.find((it) => it.variation === number);
    const way = [];
    for (let it = branchOf(this.variation); it; it = branchOf(it.parent)) way.push(it);
    return way;
  }

  /** The variation that the step itself belongs to. */
  get owner() {
    return this.way.find(({ from }) => from < this.step)?.variation ?? 0;
  }

  /** @param {number} step */
  goTo(step) {
    this.#arrive(step, step === this.step + 1 ? "advanced" : "jumped");
  }

  /** @param {number} variation @param {number} step */
  enter(variation, step) {
    return this.#queue.add(() => this.#load({ text: this.kept.text, variation, step }));
  }

  /** @param {string} events @param {number} step That they follow. */
  play(events, step = this.step) {
    return this.edit({ step, play: events, ...(this.kept.grows && { extends: true }) }, "advanced");
  }

  /** Whether it was made. @param {object} change As the service takes it. @param {Change} shown */
  edit(change, shown) {
    const { variation, step } = this;
    const shape = this.#shape;
    return this.#queue.add(async () => {
      if (shape !== this.#shape) return false;
      const before = { text: this.kept.text, variation, step };
      const after = await attempt(api.edit({ ...before, ...change }));
      if (!after) return false;
      if (after.text !== before.text) this.past.push(before);
      await this.#keep(after.text);
      if (shown !== "noted" && after.text !== before.text) ++this.#shape;
      // A note does not bring the user back to where it was written.
      if (shown === "noted" && this.variation !== after.variation) return true;
      [this.line, this.variation] = [after.line, after.variation];
      this.#arrive(shown === "noted" ? this.step : after.step, shown);
      return true;
    });
  }

  undo() {
    return this.#queue.add(async () => {
      const place = this.past.pop();
      if (place) await this.#load(place);
      ++this.#shape;
    });
  }

  /** @param {Place} place */
  async #load({ text, variation, step }) {
    const line = await attempt(api.line({ variation }, text));
    if (!line) return;
    await this.#keep(text);
    [this.line, this.variation] = [line, variation];
    this.#arrive(step, "jumped");
  }

  /** @param {string} text */
  async #keep(text) {
    if (text !== this.kept.text)
      await keepStudy((this.kept = { ...this.kept, text, isChanged: true }));
  }

  /** @param {number} step @param {Change} change */
  #arrive(step, change) {
    this.step = Math.max(0, Math.min(step, this.lastStep));
    amend("review", { variation: this.variation || "", step: this.step || "" });
    this.#onChange(change);
  }
}
