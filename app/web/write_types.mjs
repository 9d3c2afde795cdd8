// node write_types.mjs PACKAGE: writes the built package's operations.js and operations.d.ts, from
// the table of operations in its own module.
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Option
 * @property {string} name @property {string} keyword @property {string} type @property {string} default
 * @property {{en: string}} help @property {string[]} choices @property {boolean} takes_only_choices
 * @property {boolean} repeats @property {boolean} needs_system
 */

/** @type {Record<string, string>} */
const TYPES = {
  switch: "boolean",
  "switch-or-range": "boolean | string",
  integer: "number",
  real: "number",
  text: "string",
  date: "string | number | Date",
  range: "number | string",
  numbers: "number | number[] | string",
  names: "string[]",
  position: "File",
  file: "File",
  output: "string",
};

/** @param {Option} option */
const keywordOf = ({ keyword }) => keyword.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** @param {Option} option */
const onlyChoiceOf = ({ choices, takes_only_choices: isClosed }) =>
  isClosed && choices.length === 1 ? choices[0] : undefined;

/** @param {Option} option */
function typeOf(option) {
  if (onlyChoiceOf(option)) return "boolean";
  const choices = option.choices.map((it) => JSON.stringify(it));
  const type = choices.join(" | ") || TYPES[option.type];
  return option.repeats ? `${type} | (${type})[]` : type;
}

/** @param {Option} option */
function fieldOf(option) {
  const help =
    option.help.en.replaceAll("*/", "* /") + (option.default ? ` @default ${option.default}` : "");
  return `    /** ${help} */\n    ${keywordOf(option)}?: ${typeOf(option)} | null;\n`;
}

/** @param {Option} option */
const entryOf = (option) => [
  keywordOf(option),
  { name: option.name, type: option.type, repeats: option.repeats, only: onlyChoiceOf(option) },
];

const folder = resolve(process.argv[2]);
const engine = await (await import(pathToFileURL(join(folder, "loading.js")).href)).painter();
/** @param {string} route */
function ask(route) {
  const { bytes } = engine.callNow({ method: "POST", route, parameters: [] }, new Uint8Array());
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @type {{name: string, options: Option[]}[]} */
const jobs = [...ask("/api/operations"), { name: "read", options: ask("input-options") }];
for (const job of jobs) job.options = job.options.filter((it) => !it.needs_system);

const HEAD = "// Made by write_types.mjs, from the library's table of operations.\n";
const table = Object.fromEntries(
  jobs.map(({ name, options }) => [name, Object.fromEntries(options.map(entryOf))]),
);
writeFileSync(
  join(folder, "operations.js"),
  `${HEAD}export const options = ${JSON.stringify(table)};\n`,
);
writeFileSync(
  join(folder, "operations.d.ts"),
  `${HEAD}type Content = string | ArrayBuffer | ArrayBufferView | Blob;
/** A file's content, and never its path. */
type File = Content | { name: string; content: Content };

export interface Options {
${jobs.map(({ name, options }) => `  ${name}: {\n${options.map(fieldOf).join("")}  };\n`).join("")}}
`,
);
