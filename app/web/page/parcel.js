// Fields and files as one body: a line of JSON, and then the files' bytes.

/** @param {object} fields @param {(NamedFile & {in_folder?: boolean})[]} files */
export function pack(fields, files = []) {
  const listed = files.map(({ name, content, answers, in_folder }) => ({
    name,
    size: content.size,
    answers,
    in_folder,
  }));
  const line = JSON.stringify({ ...fields, files: listed });
  return new Blob([line, "\n", ...files.map(({ content }) => content)]);
}

/** Throws if the sizes do not add up. @param {Blob} body @returns {Promise<[any, NamedFile[]]>} */
export async function unpackWithFields(body) {
  const bytes = new Uint8Array(await body.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {{files: {name: string, size: number}[]}} */
  const fields = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = fields.files.map(({ name, size }) => {
    if (!Number.isInteger(size) || size < 0) throw new RangeError(`${size} is no size`);
    return { name, content: new Blob([bytes.subarray(end, (end += size))]) };
  });
  if (end !== bytes.length) throw new RangeError("the parcel is not whole");
  return [fields, files];
}

/** @param {Blob} body */
export const unpack = async (body) => (await unpackWithFields(body))[1];
