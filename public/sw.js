// Keeps one whole release in a cache of its own, and answers from it.

/** @typedef {Record<string, string>} Files Each path with the hash of its content. */

/**
 * Filled in by `cargo xtask dist`.
 * @type {{ name: string, pages: string[], files: Files }}
 */
const RELEASE = { name: "", pages: [], files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which may hold other sites, or this one twice.
const PREFIX = `flip-and-flag ${scope} `;
const CACHE = PREFIX + RELEASE.name;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.activate) event.waitUntil(worker.skipWaiting());
  // Offline, the next tab tries again.
  if (event.data.showing === RELEASE.name) event.waitUntil(keepRelease().then(dropOtherReleases, () => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === `${scope}shared/`) return event.respondWith(receive(request));
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(request.mode === "navigate" ? answerPage(request) : answerFile(request));
});

/**
 * Puts aside the files that another app has shared, and opens the route that takes them from there.
 * @param {Request} request
 */
async function receive(request) {
  let route = "history";
  // A form on another site can post here too. The system's share sheet has no referrer.
  if (!request.referrer || request.referrer.startsWith(scope)) {
    const form = await request.formData();
    if (form.getAll("files").some((file) => file instanceof File && file.type.startsWith("image/"))) route = "analyse";
    const address = `${scope}shared/${route}`;
    await (await caches.open(address)).put(address, new Response(form));
  }
  return Response.redirect(`${scope}${route}/`, 303);
}

/**
 * Fetches whatever the cache lacks: everything at first, and later what a browser or its user has
 * removed. It fails if any file is missing or of another release, and the browser then keeps the worker that it had.
 */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  /** @param {string} path */
  const isMissing = (path) => !kept.has(new URL(path, scope).href);
  const files = Object.entries(RELEASE.files);
  await Promise.all([
    ...files.filter(([path]) => isMissing(path)).map(([path, integrity]) => keepFile(cache, path, integrity)),
    ...RELEASE.pages.filter(isMissing).map((page) => keepPage(cache, page)),
  ]);
}

/**
 * @param {Cache} cache
 * @param {string} path
 * @param {string} integrity
 */
function keepFile(cache, path, integrity) {
  /** @param {RequestCache} mode */
  const add = (mode) => cache.add(new Request(path, { integrity, cache: mode }));
  // The browser's own cache saves a second download, but may hold a "not found".
  return path.startsWith("assets/") ? add("default").catch(() => add("reload")) : add("no-cache");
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
  // A tab of an older release finds its own files in that release's cache.
  const kept =
    (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? (await caches.match(request, { ignoreVary: true }));
  if (kept) return kept;
  const response = await fetch(request);
  return response.status === 404 ? fetch(request, { cache: "reload" }) : response;
}

/** Called by a tab of this release. If it is the only tab, and no update is under way, no other cache is needed. */
async function dropOtherReleases() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}
