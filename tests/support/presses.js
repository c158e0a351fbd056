/** The app takes a press this soon after another, and this near it, for the second half of a double press. */
const DOUBLE_MS = 350;
const REACH_PX = { click: 16, dblclick: 16, check: 16, uncheck: 16, tap: 32 };

/** @typedef {import("@playwright/test").Locator} Locator */

/** @type {WeakMap<import("@playwright/test").Page, { x: number, y: number, ended: number }>} */
const lastPress = new WeakMap();

/**
 * Keeps each press of a locator apart from the last, however quick the machine is. A paused clock also stops the time
 * of events, so there a journey must run it between two presses that may be near each other.
 * @param {Locator} anyLocator
 */
export function keepPressesApart(anyLocator) {
  const locators = Object.getPrototypeOf(anyLocator);
  if (locators.keepsPressesApart) return;
  locators.keepsPressesApart = true;
  for (const [name, reach] of Object.entries(REACH_PX)) {
    const press = locators[name];
    /** @this {Locator} @param {object} [options] */
    locators[name] = async function (options) {
      const place = await this.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        // Where it has to be scrolled to, or is being replaced, its place isn't known.
        return width && y >= 0 && y + height <= innerHeight ? { x: x + width / 2, y: y + height / 2 } : { x: NaN, y: NaN };
      });
      const last = lastPress.get(this.page());
      if (last && !(Math.abs(last.x - place.x) > reach || Math.abs(last.y - place.y) > reach)) {
        await new Promise((resolve) => setTimeout(resolve, last.ended + DOUBLE_MS + 10 - performance.now()));
      }
      await press.call(this, options);
      lastPress.set(this.page(), { ...place, ended: performance.now() });
    };
  }
}
