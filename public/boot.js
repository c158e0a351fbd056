// Runs before the first paint: sets the theme and language, and speaks up if the app can't.
(() => {
  const root = document.documentElement;

  /** @param {string} name @param {string[]} known */
  const setting = (name, known) => {
    try {
      return known.find((value) => value === localStorage.getItem(`flip-and-flag/1/${name}`));
    } catch {
      return undefined; // Storage is blocked.
    }
  };

  const languages = ["en", "ko"];
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => languages.includes(tag));
  root.lang = setting("language", languages) ?? wanted ?? "en";
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = setting("theme", ["light", "dark", "contrast", "classic"]) ?? systemTheme;

  // These are not in the app's table of words, since they are for when the app isn't there.
  /** @type {Record<string, [string, string]>} */
  const words = {
    unsupported: [
      "Flip & Flag needs WebAssembly, which this browser lacks or has turned off.",
      "Flip & Flag를 하려면 WebAssembly가 필요한데, 이 브라우저에서는 지원하지 않거나 꺼져 있어요.",
    ],
    load: [
      "The game failed to load. Check your connection, then reload. Your saved games are safe.",
      "게임을 불러오지 못했어요. 인터넷 연결을 확인하고 새로 고침해 주세요. 저장된 게임은 그대로 있어요.",
    ],
    crash: [
      "Something went wrong and the game stopped. Reload to pick up where you left off.",
      "문제가 생겨 게임이 멈췄어요. 새로 고침하면 하던 곳부터 이어서 할 수 있어요.",
    ],
    reload: ["Reload", "새로 고침"],
  };
  /** @param {string} name */
  const say = (name) => words[name][root.lang === "ko" ? 1 : 0];

  /** @param {string} cause */
  const fail = (cause) => {
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => fail(cause));
      return;
    }
    if (root.dataset.failure) return;
    root.dataset.failure = cause;
    const message = Object.assign(document.createElement("p"), { role: "alert", textContent: say(cause) });
    const reload = Object.assign(document.createElement("button"), { className: "button primary", textContent: say("reload") });
    reload.addEventListener("click", () => location.reload());
    const box = Object.assign(document.createElement("dialog"), { className: "failure", ariaLabel: say(cause) });
    box.append(message, reload);
    document.body.append(box);
    box.showModal();
  };

  // The app removes the shell as it starts, so until then a script's error is one of loading.
  /** @param {Event} event @param {unknown} error */
  const onError = (event, error) => {
    const isScript = event.target === window || event.target instanceof HTMLScriptElement;
    if (isScript && document.getElementById("shell")) fail("load");
    // Wasm can stop without a panic, as when it runs out of memory.
    else if (error instanceof WebAssembly.RuntimeError) fail("crash");
  };
  if (typeof WebAssembly !== "object") return fail("unsupported");
  addEventListener("error", (event) => onError(event, event.error), true);
  addEventListener("unhandledrejection", (event) => onError(event, event.reason));
  addEventListener("app-crashed", () => fail("crash"));
})();
