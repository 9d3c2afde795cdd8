// One instance of a WebAssembly module, and what it asks for during a call.

/** @typedef {{method: string, route: string, parameters: [string, string][]}} Heading */
/** @typedef {{status: number, type: string, note: string, bytes: Uint8Array}} Answer */
/** @typedef {import("./modules/referee.js").default} Glue */

/** The browser turns it upright. Null if it is no picture. @param {Uint8Array} file @param {number} longestSide */
async function decodeImage(file, longestSide) {
  // Node.js decodes none.
  const bitmap = await globalThis.createImageBitmap?.(new Blob([file])).catch(() => null);
  if (!bitmap) return null;
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(scale * bitmap.width), Math.ceil(scale * bitmap.height)];
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  if (!canvas) return null;
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.drawImage(bitmap, 0, 0, width, height);
  return canvas.getImageData(0, 0, width, height);
}

/** @param {Uint8Array} a @param {Uint8Array} b */
const areEqual = (a, b) => a.length === b.length && a.every((byte, index) => byte === b[index]);

export class Engine {
  #module;

  /** @param {Awaited<ReturnType<Glue>>} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {Glue} glue @param {WebAssembly.Module} compiled */
  static start(glue, compiled) {
    /** @type {Promise<Engine>} */
    const started = new Promise((resolve, reject) => {
      glue({
        instantiateWasm: (imports, take) => {
          WebAssembly.instantiate(compiled, imports).then((it) => take(it, compiled), reject);
        },
      }).then((module) => resolve(new Engine(module)), reject);
    });
    return started;
  }

  /** The files that the module sees, which are only in memory. */
  get files() {
    return this.#module.FS;
  }

  /**
   * For a call that needs no font and no image.
   * @param {Heading} heading @param {Uint8Array} body @param {object} helpers As host.js calls them.
   */
  callNow(heading, body, helpers = {}) {
    const module = this.#module;
    /** @type {Answer} */
    let answer = { status: 507, type: "", note: "", bytes: new Uint8Array() };
    module.host = {
      progress: () => {},
      ...helpers,
      reply: (/** @type {Answer} */ it) => (answer = it),
    };
    const head = new TextEncoder().encode(`${JSON.stringify(heading)}\0`);
    const address = module._malloc(head.length + body.length);
    if (!address) return answer;
    module.HEAPU8.set(head, address);
    module.HEAPU8.set(body, address + head.length);
    module._BokgiCall(address, address + head.length, body.length);
    module._free(address);
    return answer;
  }

  /**
   * The module cannot wait, so a call that lacked something is made again once that is here.
   * @param {Heading} heading @param {Uint8Array} body
   * @param {(name: string) => Promise<ArrayBuffer | null>} fetchFont @param {(fraction: number) => void} progress
   */
  async call(heading, body, fetchFont, progress = () => {}) {
    /** @type {Map<string, Uint8Array | null>} */
    const fonts = new Map();
    /** @type {{file: Uint8Array, pixels: ImageData | null}[]} */
    const images = [];
    /** @type {Promise<unknown>[]} */
    const awaited = [];
    const font = (/** @type {string} */ name) => {
      if (fonts.has(name)) return fonts.get(name);
      fonts.set(name, null);
      awaited.push(fetchFont(name).then((it) => fonts.set(name, it && new Uint8Array(it))));
      return null;
    };
    const image = (/** @type {Uint8Array} */ file, /** @type {number} */ longestSide) => {
      const known = images.find((it) => areEqual(it.file, file));
      if (!known)
        awaited.push(
          decodeImage(file, longestSide).then((pixels) => images.push({ file, pixels })),
        );
      return known?.pixels;
    };
    for (;;) {
      const answer = this.callNow(heading, body, { font, image, progress });
      if (awaited.length === 0) return answer;
      await Promise.all(awaited.splice(0));
    }
  }
}
