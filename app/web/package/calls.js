// A call as bytes: one line of JSON with its options, and then its files. The answer is the same.

/** @typedef {import("./index.js").Input} Input */
/** @typedef {import("./index.js").Problem} Problem */
/** @typedef {{name: string, bytes: Uint8Array}} File */

export class BokgiError extends Error {
  name = "BokgiError";

  /** @param {string} message @param {Problem[]} problems */
  constructor(message, problems = []) {
    super(message);
    this.problems = problems;
  }
}

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => new TextDecoder().decode(bytes);

/** @param {Input} input @param {string} name @returns {Promise<File[]>} */
export async function filesOf(input, name = "input") {
  if (Array.isArray(input))
    return (
      await Promise.all(input.map((it, index) => filesOf(it, `${name} ${index + 1}`)))
    ).flat();
  if (typeof input === "string") return [{ name, bytes: new TextEncoder().encode(input) }];
  if (input instanceof ArrayBuffer) return [{ name, bytes: new Uint8Array(input) }];
  if (ArrayBuffer.isView(input))
    return [{ name, bytes: new Uint8Array(input.buffer, input.byteOffset, input.byteLength) }];
  if (input instanceof Blob)
    return filesOf(await input.arrayBuffer(), "name" in input ? String(input.name) : name);
  if (input?.content === undefined)
    throw new TypeError(
      "bokgi takes a record as text, bytes, a Blob, {name, content}, or an array of those",
    );
  return (await filesOf(input.content)).map(({ bytes }) => ({ name: input.name ?? name, bytes }));
}

/**
 * @param {string} route @param {{language?: string} & Record<string, unknown>} fields
 * @param {File[]} inputs @param {File[]} named The files that options name.
 * @returns {[import("./engine.js").Heading, Uint8Array]}
 */
export function request(route, fields, inputs, named = []) {
  const files = [...inputs, ...named];
  const listed = files.map(({ name, bytes }) => ({ name, size: bytes.length }));
  const head = { ...fields, inputs: inputs.length, files: listed };
  const parts = [
    new TextEncoder().encode(`${JSON.stringify(head)}\n`),
    ...files.map(({ bytes }) => bytes),
  ];
  const body = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((start, part) => (body.set(part, start), start + part.length), 0);
  return [{ method: "POST", route, parameters: [["lang", fields.language ?? "en"]] }, body];
}

/** @param {Problem} problem */
export const describe = ({ file, line, message }) =>
  file ? `${file}${line ? `:${line}` : ""}: ${message}` : message;

/** Throws if it is a refusal. @param {import("./engine.js").Answer} answer @param {string} language */
export function unpack({ status, bytes }, language = "en") {
  if (status !== 200)
    throw new BokgiError(
      bytes.length > 0
        ? JSON.parse(textOf(bytes)).error[language === "ko" ? "ko" : "en"]
        : "out of memory",
    );
  let end = bytes.indexOf(10) + 1;
  /** @type {{files: {name: string, size: number}[]}} */
  const listed = JSON.parse(textOf(bytes.subarray(0, end)));
  const { problems, ...files } = Object.fromEntries(
    listed.files.map(({ name, size }) => [name, bytes.slice(end, (end += size))]),
  );
  return { files, problems: /** @type {Problem[]} */ (JSON.parse(textOf(problems))) };
}
