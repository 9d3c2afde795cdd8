// A referee that writes down what it accepts.
import { filesOf, request, textOf, unpack } from "./calls.js";
import { refusalFor, tell } from "./jobs.js";
import { referee } from "./loading.js";
import { settingsOf } from "./settings.js";

/** @typedef {import("./index.js").ReadOptions} ReadOptions */

/** @type {typeof import("./index.js").Recorder} */
export const Recorder = class {
  #engine;
  #voice;
  text = "";
  step = /** @type {any} */ ({});

  /** @param {import("./engine.js").Engine} [engine] @param {ReadOptions} options */
  constructor(engine, { language, onProblem } = {}) {
    if (!engine)
      throw new TypeError("use await Recorder.start(game) or await Recorder.resume(record)");
    this.#engine = engine;
    this.#voice = { language, onProblem };
  }

  /** @param {string} game @param {import("./index.js").Settings} settings */
  static async start(game, { language, onProblem, ...keys } = {}) {
    const recorder = new this(await referee(), { language, onProblem });
    const given = Object.entries(keys).filter(([, value]) => value !== undefined && value !== null);
    recorder.#record({ game, keys: given.map(([key, value]) => [key, String(value)]) }, []);
    return recorder;
  }

  /** @param {import("./index.js").Input} input @param {ReadOptions} options */
  static async resume(input, { language, onProblem, ...given } = {}) {
    const { settings } = await settingsOf("read", given);
    const recorder = new this(await referee(), { language, onProblem });
    recorder.#record({ settings }, await filesOf(input));
    return recorder;
  }

  /** @param {string} events */
  play(events) {
    this.#record({ play: String(events), settings: [["from", "text"]] }, [
      { name: "", bytes: new TextEncoder().encode(this.text) },
    ]);
    return this.step;
  }

  /** @param {Record<string, unknown>} fields @param {import("./calls.js").File[]} inputs */
  #record(fields, inputs) {
    const { language } = this.#voice;
    const answer = this.#engine.callNow(...request("record", { ...fields, language }, inputs));
    const { files, problems } = unpack(answer, language);
    if (!files.text) throw refusalFor(problems);
    tell(problems, this.#voice);
    this.text = textOf(files.text);
    this.step = JSON.parse(textOf(files.json));
  }
};
