// Keeps one whole release in a cache of its own, and answers from it.

/** @typedef {Record<string, string>} Files Each path with the hash of its content. */

/**
 * Filled in by `cargo xtask dist`.
 * @type {{ name: string, pages: string[], files: Files, onDemand: Files }}
 */
const RELEASE = { name: "", pages: [], files: {}, onDemand: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which may hold other sites, or this one twice.
const PREFIX = `flip-and-flag ${scope} `;
const CACHE = PREFIX + RELEASE.name;
/** An entry that marks a player who has imported a file, and so wants the importer kept. */
const WANTS_ON_DEMAND = "wants-on-demand";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.activate) event.waitUntil(worker.skipWaiting());
  if (event.data.showing === RELEASE.name) event.waitUntil(dropOtherReleases());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(request.mode === "navigate" ? answerPage(request) : answerFile(request));
});

/** Fails if any file is missing or of another release. The browser then keeps the worker that it had. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([keep(cache, RELEASE.files), ...RELEASE.pages.map((page) => keepPage(cache, page))]);
  if (await caches.match(WANTS_ON_DEMAND)) await keepOnDemand(cache);
}

/**
 * @param {Cache} cache
 * @param {Files} files
 */
function keep(cache, files) {
  const requests = Object.entries(files).map(
    ([path, integrity]) => new Request(path, { integrity, cache: path.startsWith("assets/") ? "default" : "no-cache" }),
  );
  return cache.addAll(requests);
}

/** @param {Cache} cache */
async function keepOnDemand(cache) {
  await keep(cache, RELEASE.onDemand);
  await cache.put(WANTS_ON_DEMAND, new Response());
}

/**
 * A page is known by its release's name rather than by a hash, as some hosts add to the HTML that they serve.
 * @param {Cache} cache
 * @param {string} page
 */
async function keepPage(cache, page) {
  const response = await fetch(page, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE.name)) throw new Error(`${page} is not of release ${RELEASE.name}`);
  // A new response, since one that was redirected can't answer a navigation.
  await cache.put(page, new Response(html, { headers: response.headers }));
}

/** @param {Request} request */
async function answerPage(request) {
  const route = new URL(request.url).pathname.replace(/(\/index\.html|\/)?$/, "/");
  const page = await caches.match(route, { cacheName: CACHE, ignoreVary: true });
  if (page) return page;
  try {
    return await fetch(request);
  } catch {
    // Any page will do: the app reads the address, and says that it is not found.
    return (await caches.match(scope, { cacheName: CACHE, ignoreVary: true })) ?? Response.error();
  }
}

/** @param {Request} request */
async function answerFile(request) {
  const path = request.url.slice(scope.length);
  const cache = await caches.open(CACHE);
  // A tab of an older release finds its own files in that release's cache.
  const kept =
    (await cache.match(request, { ignoreVary: true })) ?? (await caches.match(request, { ignoreVary: true }));
  if (kept) return kept;
  if (!(path in RELEASE.onDemand)) return fetch(request);
  // With no room to keep them, the files still come from the network.
  await keepOnDemand(cache).catch(() => {});
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Called by a tab of this release. If it is the only tab, and no update is under way, no other cache is needed. */
async function dropOtherReleases() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  // The importer may have been first used after this release was installed.
  if (others.length > 0 && (await caches.match(WANTS_ON_DEMAND))) await keepOnDemand(await caches.open(CACHE));
  await Promise.all(others.map((name) => caches.delete(name)));
}
