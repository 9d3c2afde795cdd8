// From JavaScript's values to the library's options.
import { filesOf } from "./calls.js";
import { options as table } from "./operations.js";

/** @typedef {import("./calls.js").File} File */

/** @param {string} keyword @param {string} name */
function requirePlainName(keyword, name) {
  if (name.startsWith("/") || name.split("/").includes(".."))
    throw new TypeError(`${keyword} names a file among the result's files, and is no path`);
  return name;
}

/**
 * As it would be typed on the command line. A file goes into `files`, and is known by its name.
 * @param {string} keyword @param {import("./operations.js").Option} option @param {any} value @param {File[]} files
 */
async function textOf(keyword, { type, only }, value, files) {
  if (type === "numbers" || type === "names") return [value].flat().join(",");
  if (Array.isArray(value)) throw new TypeError(`${keyword} takes one value, not an array`);
  if (type === "switch") return String(value || false);
  if (type === "output") return requirePlainName(keyword, String(value));
  if (type === "file" || (type === "position" && typeof value !== "string")) {
    const [{ name, bytes }] = await filesOf(value, keyword);
    // Two options may be given files of one name.
    const leaf = name.slice(name.lastIndexOf("/") + 1) || keyword;
    files.push({ name: files.some((it) => it.name === leaf) ? `${keyword} ${leaf}` : leaf, bytes });
    return files[files.length - 1].name;
  }
  if (value instanceof Date)
    return [value.getFullYear(), value.getMonth() + 1, value.getDate()]
      .map((it) => String(it).padStart(2, "0"))
      .join("-");
  return only && value === true ? only : String(value);
}

/** A misspelt option must not pass for the default. @param {string} job @param {Record<string, any>} given */
export async function settingsOf(job, given) {
  /** @type {[string, string][]} */
  const settings = [];
  /** @type {File[]} */
  const files = [];
  for (const [keyword, value] of Object.entries(given)) {
    if (!Object.hasOwn(table[job], keyword))
      throw new TypeError(
        `there is no option "${keyword}"; there are ${Object.keys(table[job]).join(", ")}, language, onProblem`,
      );
    const option = table[job][keyword];
    if (value === undefined || value === null || (option.only && value === false)) continue;
    for (const item of option.repeats
      ? [value].flat().filter((it) => it !== undefined && it !== null)
      : [value])
      settings.push([option.name, await textOf(keyword, option, item, files)]);
  }
  const outputs = Object.values(table[job])
    .filter(({ type }) => type === "output")
    .map(({ name }) => name);
  const folders = settings
    .filter(([name, value]) => outputs.includes(name) && !value.includes("{"))
    .map(([, value]) => value.slice(0, value.replace(/\/+$/, "").lastIndexOf("/") + 1));
  return { settings, files, folders: folders.filter(Boolean) };
}
