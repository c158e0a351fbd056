// Runs first in each page, and keeps its errors over reloads. WebKitWebDriver has no way to read the console.
(() => {
  const note = (problem) => (sessionStorage.problems = `${sessionStorage.problems ?? ""}${problem}\0`);
  const log = console.error;
  console.error = (...details) => {
    note(`console: ${details.join(" ")}`);
    log(...details);
  };
  // WebKit fails the style sheets that are still on their way when a page is left.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  const isCancelled = ({ target }) => isLeaving && target instanceof HTMLLinkElement;
  addEventListener("error", (event) => isCancelled(event) || note(`uncaught: ${event.message ?? event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => note(`rejected: ${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => note(`refused: ${event.blockedURI}`));
  addEventListener("app-failed-to-load", () => note("failed to load"));
})();
