import { backupOf, record, result } from "../support/records.js";
import { percentile } from "./report.js";
import { cell } from "./tab.js";

const GAMES = 100_000;
const ROUNDS = 7;
const LIMIT_MS = 200;
/** Each field in turn takes these values, and then its first again. */
const CHOICES = {
  filtering: { Level: ["hard"], Result: ["won"], Flags: ["none"], Player: ["here"] },
  sorting: { "Sort by": ["seconds", "stnb", "zini", "player", "level"] },
  charting: { Progress: ["stnb", "zini", "seconds_by_3bv"] },
};

/** Hard games with their measures, three in four of them won. */
function games() {
  const random = (/** @type {number} */ range) => Math.floor(Math.random() * range);
  return Array.from({ length: GAMES }, (_, id) => {
    const measures = record("replays", id, [90, 40, 60, 170, id % 2, 100 + random(50), 120, 0, 0]);
    return [result(id, { level: "hard", won: id % 4 > 0, ms: 40_000 + random(90_000) }), { ...measures, key: `measures/${measures.key}` }];
  }).flat();
}

/**
 * Runs in the page. The milliseconds from a choice until the frame that shows it is finished.
 * @param {HTMLSelectElement} select
 * @param {string | undefined} value
 */
async function timeChoice(select, value) {
  const [start, before] = [performance.now(), location.search];
  select.value = value ?? select.options[0].value;
  select.dispatchEvent(new Event("change", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (location.search === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/**
 * Runs in the page. The same for a scroll that replaces every row.
 * @param {HTMLElement} rows
 * @param {number} share
 */
async function timeJump(rows, share) {
  const first = () => rows.querySelector("li")?.ariaPosInSet;
  const [start, before] = [performance.now(), first()];
  rows.scrollTo(0, rows.scrollHeight * share);
  do await new Promise(requestAnimationFrame);
  while (first() === before);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/**
 * A long history: importing it, opening it in a fresh page, scrolling, filtering, sorting and charting it, and playing on.
 * @type {import("./main.js").Section}
 */
export async function history(open, report) {
  const tab = await open("/minesweeper/");
  const { page } = tab;
  const listed = () => page.getByText(/^100,?000 games$/).waitFor({ timeout: 200_000 });
  const buffer = Buffer.from(backupOf(games()));
  await page.getByRole("link", { name: "History" }).click();
  const start = Date.now();
  await page.getByLabel("Import").setInputFiles({ name: "backup", mimeType: "text/plain", buffer });
  await listed();
  report.note("importing 100,000 games", `${((Date.now() - start) / 1000).toFixed(1)} s`);

  const loads = [];
  const jumps = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    const shown = await page.waitForFunction(() => document.querySelector(".history-statistics dd") && performance.now());
    loads.push(Number(await shown.jsonValue()));
    await listed();
    jumps.push(await page.locator(".history-rows").evaluate(timeJump, (round + 1) / ROUNDS));
  }
  report.note("loading the history with 100,000 games", `${(percentile(loads, 50) / 1000).toFixed(2)} s`);
  const jump = percentile(jumps, 50);
  report.judge("scrolling to anywhere in 100,000 games", `under ${LIMIT_MS} ms`, `${jump.toFixed(0)} ms`, jump < LIMIT_MS);

  await page.getByText("Bests with and without flags").click();
  await page.getByRole("table").getByRole("link").first().waitFor();
  await page.getByRole("button", { name: "Filter" }).click();
  for (const [doing, fields] of Object.entries(CHOICES)) {
    const medians = [];
    for (const [label, values] of Object.entries(fields)) {
      const choices = [...values, undefined].map((value) => ({ value, times: /** @type {number[]} */ ([]) }));
      for (let round = 0; round < ROUNDS; round++) {
        for (const { value, times } of choices) times.push(await page.getByLabel(label, { exact: true }).evaluate(timeChoice, value));
      }
      medians.push(...choices.map(({ times }) => percentile(times, 50)));
    }
    const slowest = Math.max(...medians);
    report.judge(`${doing} 100,000 games, the slowest choice`, `under ${LIMIT_MS} ms`, `${slowest.toFixed(0)} ms`, slowest < LIMIT_MS);
  }

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(new URL("/minesweeper/?level=hard", page.url()).href);
  await page.getByRole("region", { name: "This sitting" }).waitFor();
  const newGame = "new game, hard, with 100,000 games";
  for (let round = 0; round < ROUNDS; round++) {
    await tab.click(cell(14, 8), cell(14, 8, { not: "closed" }));
    report.add(newGame, await tab.press("n", cell(14, 8, { is: "closed" })));
  }
  report.note(`${newGame}, main thread up to 200 ms after`, `${report.figure(newGame, "busyAfter", 50).toFixed(1)} ms`);
}
