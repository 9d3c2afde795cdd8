// The large files. They are packed with gzip, since a host may not do that; in the single file they
// are in the page itself.

const folder = document.querySelector("meta[name=assets]")?.getAttribute("content");

/** @param {string} name */
export async function asset(name) {
  const inline = document.getElementById(name)?.textContent;
  const response = await fetch(inline ? `data:;base64,${inline}` : `${folder}/${name}.bin`);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Has the rest of the site fetched, so that it works offline. */
export function keepForOffline() {
  // It is refused on plain HTTP and in some private windows, and the page works all the same.
  if (folder) navigator.serviceWorker?.register("offline.js").catch(console.warn);
}
