// Safari and Firefox throw when the address is changed too often, and the router doesn't expect it. Here a change
// that is refused waits, with any that follow it, until the browser takes changes again.
(() => {
  const RETRY_MS = 500;
  const write = { pushState: history.pushState.bind(history), replaceState: history.replaceState.bind(history) };
  /** @type {{ method: keyof typeof write, details: Parameters<History["pushState"]> }[]} */
  let waiting = [];
  let timer = 0;

  function flush() {
    clearTimeout(timer);
    try {
      for (; waiting.length > 0; waiting.shift()) write[waiting[0].method](...waiting[0].details);
    } catch {
      timer = window.setTimeout(flush, RETRY_MS);
    }
  }

  for (const method of /** @type {const} */ (["pushState", "replaceState"])) {
    history[method] = (...details) => {
      const last = waiting.at(-1);
      // A change of the state alone keeps the address that is waiting.
      if (last && method === "replaceState") last.details = [details[0], "", details[2] ?? last.details[2]];
      else if (waiting.push({ method, details }) === 1) flush();
    };
  }
  // The player has gone to another step of the history, which they are not about.
  addEventListener("popstate", () => (waiting = []));
})();
