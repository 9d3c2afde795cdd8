// A worker that does one job at a time. It begins with the first, and again after it was stopped.
import { Queue } from "../page/scheduling.js";
import { asset } from "./assets.js";
import { keepForOffline } from "./updates.js";

/** @typedef {{heading: import("../package/engine.js").Heading, body: Blob, log?: Uint8Array}} Job */
/** @typedef {{answer: import("../package/engine.js").Answer, log: Uint8Array | null}} Done `log` if it grew. */
/** @typedef {{version: string, bytes: Uint8Array}} Log */

/** A stopped worker forgets its files, so work that is nearly done is left to finish. */
const GRACE_MILLISECONDS = 400;
const QUIET_MILLISECONDS = 2000;

/** @type {Promise<[WebAssembly.Module, string]> | undefined} */
let program;

/** @returns {Promise<[WebAssembly.Module, string]>} */
async function loadProgram() {
  const [compiled, script] = await Promise.all([
    asset("workbench.wasm").then(WebAssembly.compile),
    asset("worker.js"),
  ]);
  setTimeout(keepForOffline, QUIET_MILLISECONDS);
  // From a file:// page, a worker can only be made of a blob.
  return [compiled, URL.createObjectURL(new Blob([script], { type: "text/javascript" }))];
}

export class Crash extends Error {}

export class Helper {
  /** Of the log that it has. */
  logVersion = "";
  /** @type {Worker | null} */
  #worker = null;
  #queue = new Queue();

  /** Settles once a job would not have to wait for the program to arrive. */
  ready() {
    return this.#queue.add(async () => (this.#worker ??= await this.#start()));
  }

  /**
   * Null if it was cancelled.
   * @param {Job} job @param {Log | null} log The one that it needs.
   * @param {AbortSignal} signal @param {(fraction: number) => void} onProgress
   */
  run(job, log, signal, onProgress) {
    return this.#queue.add(async () => {
      const worker = (this.#worker ??= await this.#start());
      if (signal.aborted) return null;
      const isNews = log !== null && log.version !== this.logVersion;
      if (isNews) this.logVersion = log.version;
      worker.postMessage({ job: isNews ? { ...job, log: log.bytes } : job });
      return this.#follow(worker, signal, onProgress);
    });
  }

  async #start() {
    const [compiled, script] = await (program ??= loadProgram()).catch((error) => {
      program = undefined;
      throw error;
    });
    const worker = new Worker(script);
    worker.postMessage({ compiled });
    return worker;
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = null;
    this.logVersion = "";
  }

  /** @param {Worker} worker @param {AbortSignal} signal @param {(fraction: number) => void} onProgress */
  async #follow(worker, signal, onProgress) {
    let timer = 0;
    /** @type {Promise<Done | null>} */
    const ending = new Promise((resolve, reject) => {
      signal.onabort = () => (timer = setTimeout(() => resolve(null), GRACE_MILLISECONDS));
      worker.onerror = ({ message }) => reject(new Crash(message));
      worker.onmessage = async ({ data: { done, crash, progress, font } }) => {
        if (done) resolve(done);
        if (crash) reject(new Crash(crash));
        if (progress) onProgress(progress);
        if (font) worker.postMessage({ font, bytes: await asset(`${font}.ttf`).catch(() => null) });
      };
    });
    /** @type {Done | null} */
    let done = null;
    try {
      return (done = await ending);
    } finally {
      clearTimeout(timer);
      // Its memory never shrinks, so one that ran out begins anew too.
      if (!done || done.answer.status === 507) this.#stop();
    }
  }
}
