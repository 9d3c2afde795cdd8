// Running one of the library's jobs.
import { BokgiError, describe, filesOf, request, textOf, unpack } from "./calls.js";
import { fetchFont, painter, referee } from "./loading.js";
import { settingsOf } from "./settings.js";

/** @typedef {import("./index.js").Problem} Problem */
/** @typedef {import("./index.js").Voice} Voice */

// The small module has none of these, so it is not loaded to ask.
const DRAWING = ["render", "tutorial", "article", "analyze", "explore"];
const NEEDS_PICTURES = 501;

/** @param {Problem[]} problems */
export function refusalFor(problems) {
  const first = problems.find(({ severity }) => severity === "error") ?? problems[0];
  return new BokgiError(first ? describe(first) : "there is no game", problems);
}

/** Throws an error, unless the caller takes the problems. @param {Problem[]} problems @param {Voice} voice */
export function tell(problems, { onProblem }) {
  if (!onProblem && problems.some(({ severity }) => severity === "error"))
    throw refusalFor(problems);
  for (const problem of problems)
    (onProblem ?? ((it) => console.warn(`bokgi: ${describe(it)}`)))(problem);
}

/** What a job gave. */
export class Results {
  #parts;

  /** @param {ReturnType<typeof unpack>} answer */
  constructor({ files, problems }) {
    this.#parts = files;
    this.problems = problems;
    /** The files that it wrote. */
    this.files = Object.fromEntries(
      Object.entries(files).flatMap(([name, bytes]) =>
        name.startsWith("file:") ? [[name.slice("file:".length), bytes]] : [],
      ),
    );
  }

  /** A value for each line. @param {string} form @returns {any[]} */
  rows(form = "json") {
    return textOf(this.#parts[form])
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  /** That form; or else a page among the files, or the first. @param {string} form @returns {import("./index.js").Output} */
  output(form = "data") {
    const { files } = this;
    const names = Object.keys(files);
    const name = names.find((it) => it.endsWith(".html")) ?? names[0];
    const bytes = this.#parts[form].length === 0 && name ? files[name] : this.#parts[form];
    return { bytes, text: () => textOf(bytes), files };
  }

  /** @template {object} Value @param {Value} value */
  withFiles(value) {
    return Object.keys(this.files).length > 0 ? { ...value, files: this.files } : value;
  }
}

/**
 * @param {string} job @param {import("./index.js").Input} input
 * @param {Voice & Record<string, any>} options @param {string[]} forms Of the result.
 */
export async function run(job, input, { language, onProblem, ...given }, ...forms) {
  const { settings, files, folders } = await settingsOf(job, given);
  const fields = { settings, folders, language, wanted: [...forms, "data"] };
  const asked = request(job, fields, await filesOf(input), files);
  let answer = DRAWING.includes(job) ? null : (await referee()).callNow(...asked);
  if (!answer || answer.status === NEEDS_PICTURES)
    answer = await (await painter()).call(...asked, fetchFont);
  const results = new Results(unpack(answer, language));
  tell(results.problems, { onProblem });
  return results;
}
