// The tournament's workbook, which is all of its state, and the ones before it.
import { api } from "../api.js";
import { Queue, freshId, inTurn } from "../scheduling.js";
import { Refusal } from "../refusal.js";
import { load, save } from "../store.js";
import { word } from "../words.js";

/** @typedef {{version: string, workbooks: Blob[]}} Kept The latest is last. */

const UNDOS = 50;

/** @param {Tournament} event */
export const workbookOf = ({ workbook }) =>
  new Blob([Uint8Array.from(atob(workbook), (it) => it.charCodeAt(0))]);

/** @param {Blob} content @returns {NamedFile} */
export const asFile = (content) => ({ name: "tournament.xlsx", content });

/** @param {Tournament} event */
export const lastRound = ({ games }) => Math.max(0, ...games.map(({ round }) => round));

/** Everything here throws Refusal. */
export class Book {
  /** @type {Tournament | null} */
  event = null;
  /** @type {Kept} */
  #kept = { version: "", workbooks: [] };
  #queue = new Queue();

  get canUndo() {
    return this.#kept.workbooks.length > 1;
  }

  /** What is kept, in the page's language. */
  load() {
    return this.#queue.add(() => this.#read());
  }

  /** @param {object} change As the service takes it. @param {NamedFile[]} records */
  change(change, records = []) {
    return this.#inTurn(async () => {
      const current = this.#kept.workbooks.slice(-1).map(asFile);
      await this.#take(await api.event({ ...change, kept: true }, [...current, ...records]));
    });
  }

  /** Undo brings back the one before. @param {Tournament} event */
  replace(event) {
    return this.#inTurn(() => this.#take(event));
  }

  undo() {
    return this.#inTurn(async () => {
      if (!this.canUndo) return;
      await this.#keep(this.#kept.workbooks.slice(0, -1));
      await this.#read();
    });
  }

  async #read() {
    this.#kept = await load("tournament", this.#kept);
    const latest = this.#kept.workbooks.at(-1);
    this.event = latest ? await api.event({ kept: true }, [asFile(latest)]) : null;
  }

  /** A change is of the tournament as the user saw it. @param {() => Promise<void>} work */
  #inTurn(work) {
    const checked = async () => {
      if ((await load("tournament", this.#kept)).version === this.#kept.version) return work();
      await this.#read();
      throw new Refusal(word("changedElsewhere"), 409);
    };
    return this.#queue.add(() => inTurn("tournament", checked));
  }

  /** @param {Tournament} event */
  async #take(event) {
    await this.#keep([...this.#kept.workbooks, workbookOf(event)].slice(-UNDOS));
    this.event = event;
  }

  /** @param {Blob[]} workbooks */
  #keep(workbooks) {
    return save("tournament", (this.#kept = { version: freshId(), workbooks }));
  }
}
