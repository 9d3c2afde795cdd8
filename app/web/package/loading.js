// The package's modules and fonts, each read when it is first needed.
import { Engine } from "./engine.js";

/** A name that bundlers cannot see, since a browser has no such module. @param {string} name */
const ofNode = (name) =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`.toString());

/** @param {URL} address @returns {Promise<ArrayBuffer>} */
async function read(address) {
  if (address.protocol === "file:")
    return new Uint8Array(await (await ofNode("fs/promises")).readFile(address)).buffer;
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {() => Promise<{default: import("./engine.js").Glue}>} importGlue @param {URL} address */
function once(importGlue, address) {
  /** @type {Promise<Engine> | undefined} */
  let started;
  const start = async () => {
    // Node.js 18 has it only as a module.
    globalThis.crypto ??= (await ofNode("crypto")).webcrypto;
    const [glue, bytes] = await Promise.all([importGlue(), read(address)]);
    return Engine.start(glue.default, await WebAssembly.compile(bytes));
  };
  return () =>
    (started ??= start().catch((error) => {
      started = undefined;
      throw error;
    }));
}

export const referee = once(
  () => import("./modules/referee.js"),
  new URL("./modules/referee.wasm", import.meta.url),
);
export const painter = once(
  () => import("./modules/workbench.js"),
  new URL("./modules/workbench.wasm", import.meta.url),
);

/** @param {string} name */
export const fetchFont = (name) => read(new URL(`./fonts/${name}.ttf`, import.meta.url));
