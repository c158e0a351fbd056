/**
 * Hides or shows the tab as the page sees it. A driven browser keeps every tab visible, so this has to be acted.
 * @param {import("@playwright/test").Page} page
 * @param {boolean} hidden
 */
export function setTabHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}
