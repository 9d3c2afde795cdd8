// Writing the comment of the step on the screen.
import { byIdAs, whenSettled } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {{id: string, variation: number, step: number, comment: string}} Draft */

export class Notes {
  #area = byIdAs("note", HTMLTextAreaElement);
  /** @type {Study | null} */
  #study = null;
  /** Typed, and not yet in the game. It outlasts a reload. @type {Draft | null} */
  #draft = recall("comment", null, "sessionStorage");

  constructor() {
    const write = whenSettled(() => this.write());
    this.#area.addEventListener("input", () => {
      if (!this.#study) return;
      const { kept, variation, step } = this.#study;
      this.#draft = { id: kept.id, variation, step, comment: this.#area.value };
      remember("comment", this.#draft, "sessionStorage");
      write();
    });
    this.#area.addEventListener("blur", () => this.write());
  }

  async write() {
    const draft = this.#draft;
    if (!draft || draft.id !== this.#study?.kept.id) return;
    this.#draft = null;
    await this.#study.edit(draft, "noted");
    remember("comment", this.#draft, "sessionStorage");
  }

  /** @param {Study} study @param {boolean} hasMoved */
  show(study, hasMoved) {
    this.#study = study;
    if (hasMoved || document.activeElement !== this.#area)
      this.#area.value = study.scene?.comment ?? "";
    if (hasMoved) this.write();
  }
}
