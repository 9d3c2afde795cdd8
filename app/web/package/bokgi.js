// The package's functions. index.d.ts says what each does.
import { BokgiError, describe, filesOf, request, textOf, unpack } from "./calls.js";
import { fetchFont, painter, referee } from "./loading.js";

export { BokgiError };

/** @typedef {typeof import("./index.js")} Api */
/** @typedef {import("./index.js").ReadOptions} ReadOptions */

const READ_OPTIONS = ["from", "encoding", "game", "rule", "size", "language", "onProblem"];
const REPEATABLE = ["caption", "mark", "panel"];
const PICTURE_FORMATS = ["png", "svg", "pdf", "gif"];

/** A misspelt option must not pass for the default. @param {object} options @param {string[]} own */
function check(options, ...own) {
  const unknown = Object.keys(options).find(
    (name) => !READ_OPTIONS.includes(name) && !own.includes(name),
  );
  if (unknown)
    throw new TypeError(
      `there is no option "${unknown}"; there are ${[...own, ...READ_OPTIONS].join(", ")}`,
    );
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
}

/** The answer's files. @param {import("./engine.js").Answer} answer @param {ReadOptions} options */
function settle(answer, { language, onProblem }) {
  const { files, problems } = unpack(answer, language);
  const error = problems.find(({ severity }) => severity === "error");
  if (Object.keys(files).length === 0 || (error && !onProblem))
    throw new BokgiError(
      problems.length > 0 ? describe(error ?? problems[0]) : "there is no game",
      problems,
    );
  for (const problem of problems)
    (onProblem ?? ((it) => console.warn(`bokgi: ${describe(it)}`)))(problem);
  return files;
}

/** @param {string} route @param {import("./index.js").Input} input @param {ReadOptions} options @param {string[]} own */
async function call(route, input, options, ...own) {
  const asked = request(route, check(options, ...own), await filesOf(input));
  return settle((await referee()).callNow(...asked), options);
}

/** @param {Uint8Array} bytes @returns {import("./index.js").Output} */
const outputOf = (bytes) => ({ bytes, text: () => textOf(bytes) });

/** @type {Api["validate"]} */
export async function validate(input, options = {}) {
  const { json } = await call(
    "validate",
    input,
    { ...options, onProblem: options.onProblem ?? (() => {}) },
    "checkPhysics",
  );
  return JSON.parse(textOf(json));
}

/** @type {Api["replay"]} */
export async function replay(input, options = {}) {
  const { lines } = await call("replay", input, options, "variation", "paths");
  return JSON.parse(`[${textOf(lines).trimEnd().replaceAll("\n", ",")}]`);
}

/** @type {Api["convert"]} */
export async function convert(input, options) {
  if (!options?.to) throw new TypeError('convert needs the format, as in { to: "sgf" }');
  const { file, ...companions } = await call("convert", input, options, "to");
  return { ...outputOf(file), companions };
}

/** @type {Api["score"]} */
export async function score(input, options = {}) {
  if (!Array.isArray(options.tiebreaks ?? []))
    throw new TypeError("tiebreaks is an array of names");
  if (!Array.isArray(options.points ?? []))
    throw new TypeError("points is an array, as in [3, 1, 3]");
  const settings = { ...options, points: options.points?.join(",") };
  return JSON.parse(
    textOf(
      (await call("score", input, settings, "points", "tiebreaks", "knockout", "checkPhysics"))
        .json,
    ),
  );
}

/** @type {Api["calibrate"]} */
export async function calibrate(input, options = {}) {
  return JSON.parse(textOf((await call("calibrate", input, options)).json));
}

/** As the command line has them: lastMove: false is --last-move=false. @param {[string, unknown]} option */
function wordsOf([name, value]) {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (Array.isArray(value) && name === "step") return [`${flag}=${value.join(",")}`];
  if (Array.isArray(value) && !REPEATABLE.includes(name))
    throw new TypeError(`${name} takes one value, not an array`);
  return [value]
    .flat()
    .flatMap((it) =>
      it === undefined || it === null ? [] : it === true ? [flag] : [`${flag}=${it}`],
    );
}

/**
 * The reverse, in a refusal: --last-move is lastMove. What the caller wrote as a value stays.
 * @param {string} message @param {object} options
 */
const withOptionNames = (message, options) =>
  message.replace(/--([a-z][a-z-]*)/g, (flag, name) =>
    Object.values(options).join().includes(flag)
      ? flag
      : name.replace(/-([a-z])/g, (/** @type {string} */ it) => it[1].toUpperCase()),
  );

/** @type {Api["render"]} */
export async function render(input, { format = "png", index, ...options } = {}) {
  if (!PICTURE_FORMATS.includes(format))
    throw new TypeError(`format is one of ${PICTURE_FORMATS.join(", ")}`);
  if (index === 0) throw new RangeError("index counts from 1");
  const isForReading = (/** @type {[string, unknown]} */ [name]) => READ_OPTIONS.includes(name);
  const read = Object.fromEntries(Object.entries(options).filter(isForReading));
  const words = Object.entries(options)
    .filter((it) => !isForReading(it))
    .flatMap(wordsOf);
  const asked = request("render", { ...check(read), format, index, words }, await filesOf(input));
  const answer = await (await painter()).call(...asked, fetchFont);
  try {
    return outputOf(settle(answer, options).picture);
  } catch (error) {
    if (error instanceof BokgiError && error.problems.length === 0)
      error.message = withOptionNames(error.message, options);
    throw error;
  }
}

/** @type {Api["Recorder"]} */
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
  static async resume(input, options = {}) {
    const recorder = new this(await referee(), options);
    recorder.#record(check(options), await filesOf(input));
    return recorder;
  }

  /** @param {string} events */
  play(events) {
    this.#record({ play: String(events), from: "text" }, [
      { name: "", bytes: new TextEncoder().encode(this.text) },
    ]);
    return this.step;
  }

  /** @param {Record<string, unknown>} options @param {import("./calls.js").File[]} files */
  #record(options, files) {
    const settings = { ...options, ...this.#voice };
    const { text, json } = settle(
      this.#engine.callNow(...request("record", settings, files)),
      settings,
    );
    this.text = textOf(text);
    this.step = JSON.parse(textOf(json));
  }
};
