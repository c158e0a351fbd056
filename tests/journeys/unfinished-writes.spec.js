// Progress that is on show survives a page that closes before the database has taken it.

import { expect, test } from "../support/fixtures.js";
import { backupOf, keyOf, record } from "../support/records.js";
import { stored } from "./pages/database.js";
import { HistoryPage } from "./pages/history.js";
import { LearnPage } from "./pages/learn.js";

const JOURNAL = "flip-and-flag/journal/1/";

const journal = (page) => page.evaluate((prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), JOURNAL);

/** Until the page is left, its writes wait behind a transaction that never ends. */
function holdUpWrites(page) {
  return page.evaluate(async () => {
    const request = indexedDB.open("flip-and-flag");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction("replays", "readwrite").objectStore("replays");
    await new Promise((resolve) => {
      const ask = () => (store.get("").onsuccess = () => resolve(ask()));
      ask();
    });
  });
}

test("a puzzle that is solved just before a reload counts", async ({ page }) => {
  const desk = await LearnPage.at(page, "?puzzle=run");
  await desk.puzzle();
  await holdUpWrites(page);
  await desk.solve();
  await expect(page.getByText("Solved: 1")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Solved: 1")).toBeVisible();
  await expect.poll(() => journal(page)).toEqual([]);
});

test("a change that was left unstored is in the next backup", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  // The first two stickers.
  const [key, { bytes }] = [`stickers/${keyOf(0)}`, record("replays", 0, [3])];
  await page.evaluate(([name, bytes]) => localStorage.setItem(name, String.fromCharCode(...bytes)), [JOURNAL + key, bytes]);
  const records = [{ shelf: "replays", key, bytes }];
  expect(String(await history.download("Export backup"))).toBe(String(backupOf(records)));
  await expect.poll(() => stored(page, ["replays"])).toEqual(records);
});
