import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";

/**
 * The time and memory of a job on the history, analysis or card page. The profile is on disk, since a private one keeps its database in memory.
 * @param {string} profile
 * @param {string} address
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} job
 */
export async function measure(profile, address, job) {
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), serviceWorkers: "block" });
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(address);
  await page.getByRole("button", { name: /^(Export backup|Decks)/ }).or(page.getByRole("gridcell")).first().waitFor();
  const longest = await page.evaluateHandle(() => {
    const longest = { ms: 0 };
    new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (longest.ms = Math.max(longest.ms, duration)))).observe({ type: "longtask" });
    return longest;
  });
  const session = await /** @type {import("@playwright/test").Browser} */ (context.browser()).newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const resident = () =>
    ["renderer", "browser"].map((kind) => {
      const ids = processInfo.filter(({ type }) => type === kind).map(({ id }) => id);
      const kibibytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" }).trim().split(/\s+/);
      return kibibytes.reduce((sum, size) => sum + (Number(size) * 1024) / 1e6, 0);
    });

  const [before, start] = [resident(), Date.now()];
  let growth = [0, 0];
  const sampling = setInterval(() => (growth = resident().map((now, nth) => Math.max(growth[nth], Math.round(now - before[nth])))), 100);
  await job(page);
  clearInterval(sampling);
  const [seconds, longestTask] = [Math.round((Date.now() - start) / 100) / 10, await longest.evaluate(({ ms }) => ms)];
  await context.close();
  return { seconds, longestTask, page: growth[0], browser: growth[1] };
}
