import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { keepPressesApart } from "./presses.js";
import { DIST, FileServer } from "./server.js";

export { expect };
export { expectAccessible } from "./axe.js";
export { LAPTOP, PHONE } from "./browsers.js";
export { Fingers } from "./touch.js";
export { setTabHidden } from "./visibility.js";

/** Its log of a request that is under way when the page is left. One that the service worker can't answer has other words. */
const CANCELLED_IN_FIREFOX = /A ServiceWorker intercepted the request and encountered an unexpected error/;

/**
 * @typedef {object} Fixtures
 * @property {FileServer} server Serves `dist/` to this journey alone.
 * @property {string} scratch An empty folder outside the checkout.
 * @property {{ allow: (pattern: RegExp) => void }} problems Lets a journey name the errors that it provokes.
 */

/** @type {import("@playwright/test").Fixtures<Fixtures, {}, import("@playwright/test").PlaywrightTestArgs & import("@playwright/test").PlaywrightTestOptions>} */
const fixtures = {
  server: async ({}, use) => {
    if (!existsSync(DIST)) throw new Error("There is no site to test: run `cargo xtask dist`");
    const server = await new FileServer(DIST).start();
    await use(server);
    await server.stop();
  },

  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
    await use(folder);
    await rm(folder, { recursive: true });
  },

  page: ({ page }, use) => {
    keepPressesApart(page.locator("html"));
    return use(page);
  },

  baseURL: ({ server }, use) => use(server.origin),

  // Fails the journey on any console error, uncaught error or request to another origin, in any of its tabs.
  problems: [
    async ({ context, baseURL }, use) => {
      /** @type {string[]} */
      const seen = [];
      /** @type {RegExp[]} */
      const allowed = [CANCELLED_IN_FIREFOX];
      context.on("console", (message) => {
        if (message.type() === "error") seen.push(`console: ${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (error) => seen.push(`uncaught: ${error.error().message}`));
      context.on("request", (request) => {
        const { origin, protocol } = new URL(request.url());
        if (origin !== baseURL && protocol !== "data:") seen.push(`left the origin: ${request.url()}`);
      });
      await use({ allow: (pattern) => void allowed.push(pattern) });
      expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
};

export const test = base.extend(fixtures);
