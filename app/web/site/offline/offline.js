// The service worker. It serves one whole version of the site, and a newer one takes its place
// only once that is whole too. pack.py says which version this is.

/** The files are in the order of need. @type {{version: string, files: {address: string, integrity: string}[]}} */
const SITE = JSON.parse("@SITE@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const PREFIX = `bokgi ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** In any version. A tab that was opened before an update still needs the files of its own. @param {RequestInfo} request */
async function kept(request) {
  for (const cacheName of await ownCaches()) {
    const response = await caches.match(request, { cacheName });
    if (response) return response;
  }
  return undefined;
}

/** The host may be in the middle of an upload, or a network's login page may answer for it. */
async function fetchPage() {
  const response = await fetch("./", { cache: "no-cache" });
  const text = await response.text();
  // No hash, since some hosts add to every page.
  const isWhole = text.includes(`content="${SITE.version}"`) && text.includes("</html>");
  if (!response.ok || !isWhole) throw new Error("the host has another version, or a part of one");
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** One by one, so that the page's own requests get through. What an earlier try fetched stays. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  for (const { address, integrity } of SITE.files) {
    if (await cache.match(address)) continue;
    await cache.put(address, (await kept(address)) ?? (await fetch(address, { integrity })));
  }
  await cache.put("./", await fetchPage());
  await worker.skipWaiting();
}

/** All but this version and the last whole one before it. */
async function forgetOthers() {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const pages = await Promise.all(others.map((cacheName) => caches.match("./", { cacheName })));
  const previous = others.filter((_, index) => pages[index]).at(-1);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = /^(index\.html)?([?#]|$)/.test(
    request.url.slice(worker.registration.scope.length),
  );
  return (
    (isPage ? await caches.match("./", { cacheName: CACHE }) : await kept(request)) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", ({ source }) => source?.postMessage(SITE.version));
