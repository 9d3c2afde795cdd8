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
  NanumGothic: new URL("./fonts/NanumGothic.ttf", import.meta.url),
  NanumGothicBold: new URL("./fonts/NanumGothicBold.ttf", import.meta.url),
  NanumGothicCoding: new URL("./fonts/NanumGothicCoding.ttf", import.meta.url),
  NanumMyeongjo: new URL("./fonts/NanumMyeongjo.ttf", import.meta.url),
  NanumMyeongjoBold: new URL("./fonts/NanumMyeongjoBold.ttf", import.meta.url),
  DejaVuSans: new URL("./fonts/DejaVuSans.ttf", import.meta.url),
  "DejaVuSans-Bold": new URL("./fonts/DejaVuSans-Bold.ttf", import.meta.url),
};

/** @param {string} name */
export const fetchFont = (name) => read(FONTS[name]);
