// Takes the place of the page's transport.js: the service runs in workers, and there is no server.
import { freshId, inTurn } from "../page/scheduling.js";
import { load, save } from "../page/store.js";
import { word } from "../page/words.js";
import { Crash, Helper } from "./helper.js";

export const isInPage = true;

/** A move has a worker to itself, and so never waits. */
const helpers = {
  table: new Helper(),
  quick: new Helper(),
  records: new Helper(),
  slow: new Helper(),
  other: new Helper(),
};
/** @type {Map<string, AbortController>} */
const jobs = new Map();

/** @param {string} route @param {URLSearchParams} parameters */
function helperFor(route, parameters) {
  if (route.startsWith("table") || route === "about") return helpers.table;
  if (route === "shelf" || ["shelf", "log"].includes(parameters.get("source") ?? ""))
    return helpers.records;
  if (!parameters.has("job")) return helpers.quick;
  return route === "guide/preview" || (route === "analysis" && !parameters.has("step"))
    ? helpers.slow
    : helpers.other;
}

const storedLog = () => load("log", { version: "", bytes: new Uint8Array() });

/**
 * One tab at a time, from the log as it is stored. A move is stored before it is answered.
 * @param {(log: import("./helper.js").Log) => ReturnType<Helper["run"]>} run
 */
async function atTable(run) {
  // Another tab's move must not wait for this one's download.
  await helpers.table.ready();
  return inTurn("table", async () => {
    const done = await run(await storedLog());
    if (done?.log)
      await save("log", { version: (helpers.table.logVersion = freshId()), bytes: done.log });
    return done;
  });
}

/** @param {number} status @param {string} why In the page's language. @returns {Reply} */
const refusal = (status, why) => ({
  status,
  content: new Blob([JSON.stringify({ error: { en: why, ko: why } })]),
  note: "",
});

/** @param {import("./helper.js").Done | null} done @returns {Reply} */
function replyOf(done) {
  if (!done) return refusal(422, word("cancelled"));
  const { status, bytes, type, note } = done.answer;
  return status === 507
    ? refusal(status, word("noMemory"))
    : { status, content: new Blob([bytes], { type }), note };
}

/** @type {Deliver} */
export async function deliver(route, parameters, body, onProgress = () => {}) {
  const name = parameters.get("job") ?? "";
  if (route === "cancel") return jobs.get(name)?.abort() ?? null;
  const controller = new AbortController();
  jobs.set(name, controller);
  const heading = {
    method: body === null ? "GET" : "POST",
    route: `/api/${route}`,
    parameters: [...parameters],
  };
  const helper = helperFor(route, parameters);
  const run = (/** @type {import("./helper.js").Log | null} */ log) =>
    helper.run({ heading, body: new Blob([body ?? ""]) }, log, controller.signal, onProgress);
  try {
    if (helper === helpers.table) return replyOf(await atTable(run));
    return replyOf(await run(parameters.get("source") === "log" ? await storedLog() : null));
  } catch (error) {
    if (!(error instanceof Crash)) return console.warn(error) ?? null;
    return /memory|alloc/i.test(error.message)
      ? refusal(507, word("noMemory"))
      : refusal(500, word("crashed", error.message));
  } finally {
    jobs.delete(name);
  }
}
