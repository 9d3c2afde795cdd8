// The order that requests go in.

export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * While no other tab does work of that name. A page on plain HTTP has no locks, and goes ahead.
 * @template Answer
 * @param {string} name @param {() => Promise<Answer>} work @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export const inTurn = (name, work, signal) =>
  navigator.locks?.request(`bokgi.${name}`, { signal }, work) ?? work();

/**
 * Heavy work, of which only the latest counts. A browser has six connections to a server for all
 * its tabs, so they all take turns in four lanes, and a move never waits for one.
 */
export class Lane {
  #name;
  #latest = new AbortController();

  /** @param {"download" | "game" | "position" | "records"} name */
  constructor(name) {
    this.#name = name;
    window.addEventListener("pagehide", () => this.cancel());
  }

  cancel() {
    this.#latest.abort();
  }

  /**
   * Undefined if it was cancelled, or other work came after it.
   * @template Answer
   * @param {(signal: AbortSignal) => Promise<Answer>} work
   * @returns {Promise<Answer | undefined>}
   */
  async run(work) {
    this.cancel();
    const { signal } = (this.#latest = new AbortController());
    try {
      const answer = await inTurn(this.#name, () => work(signal), signal);
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }
}

/** Changes, each of which builds on the one before. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @template Answer @param {() => Promise<Answer>} work */
  add(work) {
    const done = this.#last.then(work, work);
    this.#last = done;
    return done;
  }
}
