// Fields and files as one body: a line of JSON, and then the files' bytes.

/** @param {object} fields @param {NamedFile[]} files */
export function pack(fields, files = []) {
  const listed = files.map(({ name, content, answers }) => ({ name, size: content.size, answers }));
  const line = JSON.stringify({ ...fields, files: listed });
  return new Blob([line, "\n", ...files.map(({ content }) => content)]);
}

/** @param {Blob} body @returns {Promise<NamedFile[]>} */
export async function unpack(body) {
  const bytes = new Uint8Array(await body.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {{files: {name: string, size: number}[]}} */
  const { files } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return files.map(({ name, size }) => ({
    name,
    content: new Blob([bytes.subarray(end, (end += size))]),
  }));
}
