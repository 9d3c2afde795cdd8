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

// Each address is written out, since a bundler finds no other kind.
/** @type {Record<string, URL>} */
const FONTS = {
  "Sans-latin": new URL("./fonts/Sans-latin.ttf", import.meta.url),
  "Sans-common": new URL("./fonts/Sans-common.ttf", import.meta.url),
  "Sans-rare": new URL("./fonts/Sans-rare.ttf", import.meta.url),
  "SansBold-latin": new URL("./fonts/SansBold-latin.ttf", import.meta.url),
  "SansBold-common": new URL("./fonts/SansBold-common.ttf", import.meta.url),
  "SansBold-rare": new URL("./fonts/SansBold-rare.ttf", import.meta.url),
  "Mono-latin": new URL("./fonts/Mono-latin.ttf", import.meta.url),
  "Mono-common": new URL("./fonts/Mono-common.ttf", import.meta.url),
  "Mono-rare": new URL("./fonts/Mono-rare.ttf", import.meta.url),
  "Serif-latin": new URL("./fonts/Serif-latin.ttf", import.meta.url),
  "Serif-common": new URL("./fonts/Serif-common.ttf", import.meta.url),
  "Serif-rare": new URL("./fonts/Serif-rare.ttf", import.meta.url),
  "SerifBold-latin": new URL("./fonts/SerifBold-latin.ttf", import.meta.url),
  "SerifBold-common": new URL("./fonts/SerifBold-common.ttf", import.meta.url),
  "SerifBold-rare": new URL("./fonts/SerifBold-rare.ttf", import.meta.url),
  DejaVuSans: new URL("./fonts/DejaVuSans.ttf", import.meta.url),
  "DejaVuSans-Bold": new URL("./fonts/DejaVuSans-Bold.ttf", import.meta.url),
};

/** @param {string} name */
export const fetchFont = (name) => read(FONTS[name]);
