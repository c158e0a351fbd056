import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/**
 * Checks the page as it stands, in light and in dark.
 * @param {Page} page
 */
export async function expectAccessible(page) {
  await expect(page.locator(".part-loading")).toHaveCount(0);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(settle);
    expect(await axeViolations(page), `axe, in ${colorScheme}`).toEqual([]);
  }
}

/** @param {Page} page */
export async function axeViolations(page) {
  // Loading axe takes longer than running it, so a page gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${readFileSync(AXE, "utf8")};0`);
  return page.evaluate(async (runOnly) => {
    const { axe } = /** @type {Window & { axe?: any }} */ (window);
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, RULES);
}

/** Runs in the page. What is measured halfway through a fade means nothing, so short animations are let finish. */
export async function settle() {
  // A real frame, in which the page hears of a new colour scheme. A set clock fakes `requestAnimationFrame`.
  await new Promise((resolve) => new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement));
  const short = document.getAnimations().filter((animation) => {
    return animation.playState === "running" && Number(animation.effect?.getComputedTiming().endTime) < 2000;
  });
  await Promise.allSettled(short.map((animation) => animation.finished));
}
