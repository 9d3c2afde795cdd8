// The service, on a thread of its own. helper.js is the other side.
import { Engine } from "../package/engine.js";
import glue from "../package/modules/workbench.js";

const LOG = "/bokgi-games.bokgi";

/** @type {Promise<Engine>} */
let started;
/** @type {Map<string, (bytes: ArrayBuffer | null) => void>} */
const fontsAwaited = new Map();

/** @param {string} font @returns {Promise<ArrayBuffer | null>} */
function fetchFont(font) {
  postMessage({ font });
  return new Promise((resolve) => fontsAwaited.set(font, resolve));
}

/** @param {Engine} engine */
const sizeOfLog = ({ files }) => (files.analyzePath(LOG).exists ? files.stat(LOG).size : 0);

/** @param {import("./helper.js").Job} job */
async function work({ heading, body, log }) {
  const engine = await started;
  if (log) {
    engine.callNow({ method: "POST", route: "stop", parameters: [] }, new Uint8Array());
    engine.files.writeFile(LOG, log);
  }
  const before = sizeOfLog(engine);
  let told = 0;
  const progress = (/** @type {number} */ fraction) =>
    fraction > told + 0.01 && postMessage({ progress: (told = fraction) });
  const answer = await engine.call(
    heading,
    new Uint8Array(await body.arrayBuffer()),
    fetchFont,
    progress,
  );
  postMessage({
    done: { answer, log: sizeOfLog(engine) === before ? null : engine.files.readFile(LOG) },
  });
}

addEventListener("message", ({ data }) => {
  if (data.compiled) started = Engine.start(glue, data.compiled);
  if (data.font) fontsAwaited.get(data.font)?.(data.bytes);
  if (data.job) work(data.job).catch((error) => postMessage({ crash: String(error) }));
});
