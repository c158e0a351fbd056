import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

const RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/**
 * Checks the page as it stands, in light and in dark.
 * @param {import("@playwright/test").Page} page
 */
export async function expectAccessible(page) {
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(settle);
    // The site has no frames, so axe can do without the second tab that it would open to join their results.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(RULES).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect(found, `axe, in ${colorScheme}`).toEqual([]);
  }
}

/** Contrast measured halfway through a fade means nothing, so short animations are let finish. */
async function settle() {
  await new Promise(requestAnimationFrame);
  const short = document.getAnimations().filter((animation) => {
    return animation.playState === "running" && Number(animation.effect?.getComputedTiming().endTime) < 2000;
  });
  await Promise.allSettled(short.map((animation) => animation.finished));
}
