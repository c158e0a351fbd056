import { backupOf, result } from "../support/records.js";
import { percentile } from "./report.js";

const GAMES = 50_000;
const ROUNDS = 7;

/**
 * A long history: importing it, opening it in a fresh page, and turning its pages.
 * @type {import("./main.js").Section}
 */
export async function history(open, report) {
  const tab = await open("/minesweeper/");
  const { page } = tab;
  const listed = () => page.getByText(/of 50,?000/).waitFor({ timeout: 200_000 });
  const buffer = Buffer.from(backupOf(Array.from({ length: GAMES }, (_, id) => result(id, { ms: 9000 + id }))));
  await page.getByRole("link", { name: "History" }).click();
  const start = Date.now();
  await page.getByLabel("Import").setInputFiles({ name: "backup", mimeType: "text/plain", buffer });
  await listed();
  report.note("importing 50,000 games", `${((Date.now() - start) / 1000).toFixed(1)} s`);

  const loads = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    const shown = await page.waitForFunction(() => document.querySelector(".history-statistics dd") && performance.now());
    loads.push(Number(await shown.jsonValue()));
    await listed();
    const older = page.getByRole("button", { name: "Older" });
    await older.focus();
    report.add("next page of 50,000 games", await tab.press("Enter", "[aria-disabled=false][title=Newer]"));
  }
  report.note("loading the history with 50,000 games", `${(percentile(loads, 50) / 1000).toFixed(2)} s`);
}
