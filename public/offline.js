// Installs the service worker, and tells the app when a new release is ready. Nothing reloads until the app
// answers `release-ready` with `release-accept`.

// The page's own `load` comes long before the wasm has arrived.
const appFetched = new Promise((resolve) => addEventListener("app-fetched", resolve));

async function watchReleases() {
  const workers = navigator.serviceWorker;
  let controlled = workers.controller !== null;
  let accepted = false;

  function offer() {
    document.documentElement.dataset.release = "ready";
    dispatchEvent(new Event("release-ready"));
  }

  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab accepted. This one plays on from the old release's cache until its player accepts too.
    else if (controlled) offer();
    controlled = true;
  });

  const showing = document.querySelector("meta[name=release]")?.getAttribute("content");
  // Filling the cache would take the connection from the first download.
  if (!controlled) await appFetched;
  await workers.register("sw.js");
  const registration = await workers.ready;

  function offerOnceInstalled() {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed") offer();
    });
  }

  if (registration.waiting) offer();
  offerOnceInstalled();
  registration.addEventListener("updatefound", offerOnceInstalled);

  addEventListener("release-accept", () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage({ activate: true });
    else location.reload();
  });

  document.addEventListener("visibilitychange", () => {
    // A look that fails is simply made again the next time.
    if (document.visibilityState === "visible" && navigator.onLine) registration.update().catch(() => {});
  });

  registration.active?.postMessage({ showing });
}

// Where service workers are missing or refused (plain HTTP, some private windows), the site still works online.
addEventListener("load", () => watchReleases().catch(() => {}));
