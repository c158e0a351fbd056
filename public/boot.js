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

  /** @type {Record<string, Record<string, string>>} Each language's few messages, and its file. */
  const languages = JSON.parse(document.getElementById("languages")?.textContent ?? "");
  const tags = Object.keys(languages);
  const wanted = navigator.languages.flatMap((own) => tags.filter((tag) => `${own}-`.startsWith(`${tag}-`)));
  root.lang = setting("language", tags) ?? wanted[0] ?? "en";
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = setting("theme", ["light", "dark", "contrast", "classic"]) ?? systemTheme;

  // The app would ask for its language only once its wasm has arrived.
  const { file } = languages[root.lang];
  const href = document.querySelector("meta[name=app-folder]")?.getAttribute("content") + file;
  if (file) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "fetch", crossOrigin: "", href }));

  /** @param {string} name */
  const say = (name) => (languages[root.lang] ?? languages.en)[name];

  /**
   * The app then doesn't start. Such a browser may have no dialogs, and reloading wouldn't help.
   * @param {string} cause
   */
  const refuse = (cause) => {
    root.dataset.failure = cause;
    document.addEventListener("DOMContentLoaded", () => {
      const message = Object.assign(document.createElement("p"), { className: "sorry", textContent: say(cause) });
      message.setAttribute("role", "alert");
      document.querySelector(".loading")?.replaceWith(message);
    });
  };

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
  // These came last, of all that the styles and the app need.
  const isRecent = CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
  if (!isRecent) return refuse("too-old");
  if (typeof WebAssembly !== "object") return refuse("unsupported");
  addEventListener("error", (event) => onError(event, event.error), true);
  addEventListener("unhandledrejection", (event) => onError(event, event.reason));
  addEventListener("app-failed-to-load", () => fail("load"));
  addEventListener("app-crashed", () => fail("crash"));
})();
