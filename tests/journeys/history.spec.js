import { readFile } from "node:fs/promises";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { HistoryPage, SAMPLE_BACKUP, SAMPLE_CSV } from "./pages/history.js";
import { backupOf, keyOf, NOON, record, result } from "../support/records.js";
import { stored } from "./pages/database.js";

const DAY = 86_400_000;

async function withSample(page) {
  const history = await new HistoryPage(page).open();
  await history.importFile(SAMPLE_BACKUP);
  await expect(history.games).toHaveCount(9);
  return history;
}

test("each level has its own figures, bests and chart", async ({ page }) => {
  const history = await new HistoryPage(page).openWith([
    result(1, { level: "hard", ms: 200_000 }),
    result(2, { ms: 50_000 }),
    result(3, { ms: 30_120 }),
    result(4, { won: false, ms: 1000 }),
    result(5, { ms: 40_000 }),
  ]);
  const figures = { Games: "4", Wins: "3", "Win rate": "75%", Best: "0:30.12", Streak: "1", "Best streak": "2" };
  for (const [name, value] of Object.entries(figures)) await expect(history.figure(name)).toHaveText(value);
  await expect(history.bests).toContainText(["0:30.12", "0:40.00", "0:50.00"]);
  await expect(page.getByRole("img", { name: "From 0:50.00 on 25 Dec 2026 to 0:40.00" })).toBeVisible();
  await expect(history.games.first()).toHaveText(/Easy Won 0:40.00 12:05 3BV\s20 · 3BV\/s\s0.50 · Efficiency\s80%/);

  await page.getByLabel("Level and mode").selectOption("Hard");
  await expect(history.figure("Best")).toHaveText("3:20.00");
});

test("50,000 games scroll with few of them drawn, and any date can be reached", async ({ page }) => {
  test.slow();
  const games = Array.from({ length: 50_000 }, (_, id) => result(id, { at: NOON - (id * DAY) / 50, ms: 9000 + id }));
  const history = await new HistoryPage(page).open();
  await history.import(backupOf(games));
  await expect(history.status).toContainText("50,000 games added", { timeout: 200_000 });
  await expect(history.figure("Games")).toHaveText("50,000");
  await expect(history.count).toHaveText("50,000 games");

  await history.scrollToEnd();
  await expect(history.games.last()).toHaveAttribute("aria-posinset", "50000");
  expect(await history.games.count()).toBeLessThan(50);
  await history.button("Filter").click();
  await history.field("To").fill("2025-01-01");
  await expect(history.games.first()).toContainText(/1 January 2025.*23:/);
  await history.field("From").fill("2025-01-01");
  await expect(history.count).toHaveText("50 games");
  await history.field("To").fill("2020-01-01");
  await expect(history.games).toHaveCount(0);
  await expect(history.count).toHaveText("No games to show");
});

test("games stand under their day and sitting, and a look at one keeps the place in the list", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  const evening = Array.from({ length: 200 }, (_, id) => result(id, { won: id % 4 === 0 }));
  const history = await new HistoryPage(page).openWith([...evening, result(300), result(301, { at: NOON + DAY })]);
  await expect(page.locator(".history-sitting")).toHaveText([/^Today.*1 game/, /^Yesterday.*17:00 · 1 game/, "12:00–15:19 · 200 games · 50 wins"]);

  await history.scrollToEnd();
  const review = page.locator('[aria-posinset="200"]').getByRole("link", { name: "Review" });
  await review.click();
  await page.getByRole("link", { name: "All games" }).click();
  await expect(review).toBeInViewport();

  await review.focus();
  for (let row = 199; row >= 175; row--) {
    await expect(page.locator(`[aria-posinset="${row}"]`)).toBeAttached();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await expect(page.locator(`[aria-posinset="${row}"] a`)).toBeFocused();
  }
});

test("the CSV has every game, and a player's name as text", async ({ page }) => {
  const history = await withSample(page);
  const [rows, released] = [await history.download("Export CSV"), await readFile(SAMPLE_CSV)].map((file) => String(file).split("\r\n"));
  // The released columns come first, as they were but for the version.
  expect(rows.map((row, nth) => row.slice(1, released[nth].length))).toEqual(released.map((row) => row.slice(1)));
  const [names, first] = rows.map((row) => row.split(","));
  expect(["left", "right", "chords"].map((name) => first[names.indexOf(name)])).toEqual(["7", "0", "0"]);
});

test("a game opens with its measures, and its board can be shared and exported", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const history = await withSample(page);
  await history.button("Show 2 unfinished games").click();
  await expect(history.games).toHaveCount(11);
  await history.games.last().getByRole("link", { name: "Review" }).click();
  await expect(page).toHaveURL(new RegExp(`/history/\\?game=${keyOf(1)}`));
  const figures = { "3BV": "7", "3BV/s": "0.23", Clicks: "7", Efficiency: "100%", Openings: "1", Islands: "2" };
  for (const [name, value] of Object.entries(figures)) await expect(history.figure(name)).toHaveText(value);

  expect([...(await history.download("Export MBF"))]).toEqual([5, 5, 0, 3, 3, 2, 1, 4, 4, 4]);
  await history.button("Share board").click();
  await expect(history.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/\/minesweeper\/#board=5x5\.0\.0\.AAQEgA$/);

  await page.getByRole("link", { name: "All games" }).click();
  await expect(history.count).toHaveText("11 games");
});

test("a board too wide for MBF says so, and is shared as a file that Import opens", async ({ page }) => {
  const bits = [1, ...Array(300 * 48 * 0.125 - 1).fill(0)];
  const replay = record("replays", 1, [1, 300, 48, bits.length, ...bits, 0, 1, 0, 0, 6, 0]);
  const history = await new HistoryPage(page).openWith([result(1), replay]);
  await page.goto(`/history/?game=${keyOf(1)}`);
  await history.button("Export MBF").click();
  await expect(history.alert).toContainText("at most 255");

  await history.import(await history.download("Share board"));
  await expect(page).toHaveURL(/\/minesweeper\/#board=300x48\.6\.0\.AQAA/);
});

test("a game is deleted only after a confirmation", async ({ page }) => {
  const history = await withSample(page);
  const before = await stored(page);
  const remove = history.games.filter({ hasText: "Imported" }).getByRole("button", { name: "Delete" });
  await remove.click();
  await history.answer("Cancel");
  expect(await stored(page)).toEqual(before);

  await remove.click();
  await history.answer("Delete");
  await expect(history.status).toHaveText("Deleted 1 game.");
  await expect(remove).toHaveCount(0);
  expect(await stored(page)).toEqual(before.filter(({ key }) => key !== keyOf(8)));

  await page.goto(`/history/?game=${keyOf(8)}`);
  await expect(history.alert).toContainText("isn't in this browser's history");
});

test("deleting everything leaves the games in progress", async ({ page }) => {
  const history = await withSample(page);
  const inProgress = await stored(page, ["saves", "clocks"]);
  await history.button("Delete all").click();
  await expect(page.getByRole("dialog")).toContainText("11 games");
  await history.answer("Delete");
  await expect(history.empty).toBeVisible();
  expect(await stored(page)).toEqual(inProgress);
});

for (const [granted, answer] of [
  [true, "agreed to keep"],
  [false, "declined"],
]) {
  test(`the browser is asked to keep the data, and has ${answer}`, async ({ page }) => {
    await page.addInitScript((granted) => (navigator.storage.persist = async () => granted), granted);
    const history = await new HistoryPage(page).open();
    await history.button("Ask the browser to keep it").click();
    await expect(granted ? history.status : history.alert).toContainText(answer);
    await expect(history.button("Ask the browser to keep it")).toHaveCount(granted ? 0 : 1);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the page fits, and is accessible when empty, full and asking", async ({ page }) => {
    const history = await new HistoryPage(page).open();
    await expectAccessible(page);
    const games = Array.from({ length: 30 }, (_, id) => result(id, { ms: 60_000 - id * 900, won: id % 4 > 0 }));
    await history.openWith([...games, record("results", 99, [], 2)]);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await history.button("Delete all").click();
    await expectAccessible(page);
  });
});
