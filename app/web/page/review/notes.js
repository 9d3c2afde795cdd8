// Writing the comment of the step on the screen.
import { toast } from "../dialogs.js";
import { byIdAs, whenSettled } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Refusal } from "../refusal.js";
import { freshId } from "../scheduling.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {{id: string, place: Place, comment: string, run: string}} Draft */

/** The moves that lead to the step, which no renumbering of variations changes. @param {Study} study */
const keyOf = ({ id, line, step }) =>
  JSON.stringify([id, line.scenes.slice(1, step + 1).map((it) => it.commentary.en)]);

export class Notes {
  #area = byIdAs("note", HTMLTextAreaElement);
  /** @type {Study | null} */
  #study = null;
  /** Typed, and not yet in the game, by their places. They outlast a reload. @type {Map<string, Draft>} */
  #drafts = new Map(recall("drafts", [], "sessionStorage"));
  /** @type {Map<Draft, Promise<void>>} */
  #underWay = new Map();
  /** What is typed at one sitting is one step for Undo. */
  #run = freshId();

  constructor() {
    const write = whenSettled(() => this.writeAll());
    this.#area.addEventListener("input", () => {
      if (!this.#study) return;
      const { id, place } = this.#study;
      this.#drafts.set(keyOf(this.#study), {
        id,
        place,
        comment: this.#area.value,
        run: this.#run,
      });
      this.#rememberDrafts();
      write();
    });
    this.#area.addEventListener("blur", () => {
      this.#run = freshId();
      this.writeAll();
    });
  }

  /** @param {Study} study @param {import("./study.js").Change} change */
  show(study, change) {
    this.#study = study;
    const comment = this.#drafts.get(keyOf(study))?.comment ?? study.scene?.comment ?? "";
    const isTyping = change === "noted" && document.activeElement === this.#area;
    if (!isTyping && comment !== this.#area.value) this.#area.value = comment;
    if (change === "noted" || change === "reread") return;
    this.#run = freshId();
    this.writeAll();
  }

  /** Settles once all that was typed is in the game, or could not be put there. */
  async writeAll() {
    const study = this.#study;
    for (const [key, draft] of this.#drafts) {
      if (draft.id === study?.id && !this.#underWay.has(draft))
        this.#underWay.set(draft, this.#write(study, key, draft));
    }
    await Promise.all(this.#underWay.values());
  }

  /** It is tried again later unless its variation is gone. @param {Study} study @param {string} key @param {Draft} draft */
  async #write(study, key, draft) {
    let isDone = true;
    try {
      await study.make({ comment: draft.comment }, "noted", draft.place, draft.run);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      isDone = error.status === 422;
      toast(isDone ? `${error.message}\n${draft.comment}` : error.message);
    }
    this.#underWay.delete(draft);
    if (isDone && this.#drafts.get(key) === draft) this.#drafts.delete(key);
    this.#rememberDrafts();
  }

  #rememberDrafts() {
    remember("drafts", [...this.#drafts], "sessionStorage");
  }
}
