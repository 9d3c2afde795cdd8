// Writing the comment of the step on the screen.
import { byIdAs, whenSettled } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {{id: string, variation: number, step: number, comment: string}} Draft */

/** @param {Study} study */
const placeOf = ({ kept, variation, step }) => `${kept.id} ${variation} ${step}`;

export class Notes {
  #area = byIdAs("note", HTMLTextAreaElement);
  /** @type {Study | null} */
  #study = null;
  /** Typed, and not yet in the game, by their places. They outlast a reload. @type {Map<string, Draft>} */
  #drafts = new Map(recall("comments", [], "sessionStorage"));
  /** @type {Set<Draft>} */
  #underWay = new Set();

  constructor() {
    const write = whenSettled(() => this.#writeAll());
    this.#area.addEventListener("input", () => {
      if (!this.#study) return;
      const { kept, variation, step } = this.#study;
      this.#drafts.set(placeOf(this.#study), {
        id: kept.id,
        variation,
        step,
        comment: this.#area.value,
      });
      remember("comments", [...this.#drafts], "sessionStorage");
      write();
    });
    this.#area.addEventListener("blur", () => this.#writeAll());
  }

  /** @param {Study} study @param {boolean} hasMoved */
  show(study, hasMoved) {
    this.#study = study;
    if (hasMoved || document.activeElement !== this.#area)
      this.#area.value = this.#drafts.get(placeOf(study))?.comment ?? study.scene?.comment ?? "";
    if (hasMoved) this.#writeAll();
  }

  #writeAll() {
    for (const [place, draft] of this.#drafts) {
      if (draft.id === this.#study?.kept.id && !this.#underWay.has(draft))
        this.#write(this.#study, place, draft);
    }
  }

  /** @param {Study} study @param {string} place @param {Draft} draft */
  async #write(study, place, draft) {
    this.#underWay.add(draft);
    const isWritten = await study.edit(draft, "noted");
    this.#underWay.delete(draft);
    if (isWritten && this.#drafts.get(place) === draft) this.#drafts.delete(place);
    remember("comments", [...this.#drafts], "sessionStorage");
  }
}
