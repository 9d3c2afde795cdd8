// One game under review: which line of it is on the screen, at which step, and its analysis.
import { api, attempt } from "./api.js";
import { remember } from "./memory.js";

/**
 * @typedef {object} Place
 * @property {string} text The game, with its variations.
 * @property {number} variation
 * @property {{text: string, from: number} | null} trial Moves of the reviewer's own, and the step that they leave the record at.
 * @property {number} step
 */

export class Study {
  /** @type {Place | null} */
  place = null;
  /** @type {Line | null} */
  line = null;
  /** By the text of the line. Null if the server could give none. @type {Map<string, Analysis | null>} */
  #analyses = new Map();
  #isAnalysing = false;
  #onChange;

  /** @param {(change: "jumped" | "advanced" | "analysed") => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Undefined while it is being made. */
  get analysis() {
    return this.#analyses.get(this.line?.text ?? "");
  }

  /** @param {Place} place */
  async open(place) {
    const line = await attempt(
      place.trial
        ? api.line({}, place.trial.text)
        : api.line({ variation: place.variation }, place.text),
    );
    if (line) this.#take(place, line, "jumped");
    return line !== undefined;
  }

  /** @param {number} step */
  goTo(step) {
    if (!this.place || !this.line?.scenes[step] || step === this.place.step) return;
    this.#take(
      { ...this.place, step },
      this.line,
      step === this.place.step + 1 ? "advanced" : "jumped",
    );
  }

  /** @param {string} events In the text notation. @param {number} step That they follow. */
  async tryOut(events, step) {
    const { place, line: before } = this;
    if (!place || !before) return;
    const line = await attempt(api.line({ step, play: events }, before.text));
    if (!line || this.line !== before) return;
    // Guessing the record's own move is no reason to leave it.
    const [tried, recorded] = [line, before].map(({ scenes }) =>
      JSON.stringify(scenes[step + 1]?.step),
    );
    if (tried === recorded && line.scenes.length === step + 2)
      return this.#take({ ...place, step: step + 1 }, before, "advanced");
    const trial = { text: line.text, from: Math.min(step, place.trial?.from ?? step) };
    this.#take({ ...place, trial, step: step + 1 }, line, "advanced");
  }

  /** @param {Place} place @param {Line} line @param {"jumped" | "advanced"} change */
  #take(place, line, change) {
    if (place.text !== this.place?.text) this.#analyses.clear();
    this.place = { ...place, step: Math.max(0, Math.min(place.step, line.scenes.length - 1)) };
    this.line = line;
    remember("study", this.place, "sessionStorage");
    this.#onChange(change);
    this.#analyse();
  }

  /** One at a time, so that quick moves do not pile up searches. */
  async #analyse() {
    if (this.#isAnalysing) return;
    this.#isAnalysing = true;
    while (this.line && this.analysis === undefined) {
      const { text } = this.line;
      this.#analyses.set(text, (await attempt(api.analysis(text))) ?? null);
      this.#onChange("analysed");
    }
    this.#isAnalysing = false;
  }
}
