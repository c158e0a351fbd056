import { execFileSync } from "node:child_process";
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { backupLines, record, result } from "../support/records.js";

const GAMES = 100_000;
/** About that of a hard game. */
const REPLAY_BYTES = 2050;
const LIMIT_MB = 200;

function* games() {
  for (let id = 0; id < GAMES; id++) yield result(id);
  for (let id = 0; id < GAMES; id++) yield record("replays", id, Array.from({ length: REPLAY_BYTES }, () => Math.floor(Math.random() * 128)));
}

/**
 * A very large backup, in and out. It has a profile on disk, since a private one keeps its database in memory.
 * @type {import("./main.js").Section}
 */
export async function backup(open, report) {
  const address = (await open("/minesweeper/")).page.url();
  const folder = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
  const file = join(folder, "backup.txt");
  await writeFile(file, backupLines(games()));
  const size = `${Math.round((await stat(file)).size / 2 ** 20)} MiB`;

  /** @type {Record<string, (page: import("@playwright/test").Page) => Promise<unknown>>} */
  const jobs = {
    async importing(page) {
      await page.getByLabel("Import").setInputFiles(file);
      await page.getByText("Backup imported").waitFor();
    },
    async exporting(page) {
      const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export backup" }).click()]);
      await download.path();
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    const { seconds, longestTask, page, browser } = await measure(join(folder, "profile"), new URL("/history/", address).href, job);
    const measured = `${page} MB (the browser's own process, ${browser} MB); ${seconds} s, longest task ${longestTask} ms`;
    report.judge(`${name} a backup of 100,000 games, ${size}`, `the page grows by under ${LIMIT_MB} MB`, measured, page < LIMIT_MB);
  }
  await rm(folder, { recursive: true });
}

/**
 * @param {string} profile
 * @param {string} address
 * @param {(page: import("@playwright/test").Page) => Promise<unknown>} job
 */
async function measure(profile, address, job) {
  const context = await chromium.launchPersistentContext(profile, { ...chromiumOptions(), serviceWorkers: "block" });
  const page = await context.newPage();
  page.setDefaultTimeout(600_000);
  await page.goto(address);
  await page.getByRole("button", { name: "Export backup" }).waitFor();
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
  const sampling = setInterval(() => (growth = resident().map((now, nth) => Math.max(growth[nth], Math.round(now - before[nth])))), 200);
  await job(page);
  clearInterval(sampling);
  const [seconds, longestTask] = [Math.round((Date.now() - start) / 1000), await longest.evaluate(({ ms }) => ms)];
  await context.close();
  return { seconds, longestTask, page: growth[0], browser: growth[1] };
}
