// The service worker, which keeps one version of the site. pack.py says which.

/** @type {{version: string, files: string[]}} */
const SITE = JSON.parse("@SITE@");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const PREFIX = `bokgi ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;
const PATIENCE_MILLISECONDS = 3000;

async function keepAll() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "no-cache" }), ...SITE.files]);
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page comes from the host if it can, and names the files of its own version. @param {Request} request */
async function answer(request) {
  const isPage = /^(index\.html)?([?#]|$)/.test(
    request.url.slice(worker.registration.scope.length),
  );
  const kept = await caches.match(isPage ? "./" : request, { cacheName: CACHE });
  if (!kept) return fetch(request);
  if (!isPage) return kept;
  const fresh = fetch(request.url, {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
  });
  return fresh.then(
    (it) => (it.ok ? it : kept),
    () => kept,
  );
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
