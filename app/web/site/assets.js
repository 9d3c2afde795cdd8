// The large files. They are packed with gzip, since a host may not do that; in the single file they
// are in the page itself.

/** Each file's address has its hash in it, so that no cache can mix two versions. @type {Record<string, string> | null} */
const addresses = JSON.parse(document.getElementById("assets")?.textContent ?? "null");

export const isSingleFile = addresses === null;

/** @param {string} name */
export async function asset(name) {
  const response = await fetch(
    addresses?.[name] ?? `data:;base64,${document.getElementById(name)?.textContent}`,
  );
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
