// The Minesweeper daily across tabs, retries and midnight, and what it earns.

import { expect, expectAccessible, test } from "../support/fixtures.js";
import { dailyResult } from "../support/records.js";
import { HistoryPage } from "./pages/history.js";
import { DAILY, MinesweeperPage, openTiles, safeTilesOfDaily } from "./pages/minesweeper.js";

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

const NOON = new Date("2026-01-15T12:00:00Z");

async function share(game) {
  await game.page.evaluate(() => navigator.clipboard.writeText(""));
  await game.button("Share").click();
  await expect(game.page.getByText("Copied").first()).toBeAttached();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a hint in one tab leaves the other no flawless day", async ({ page, context, browser, baseURL }) => {
  const safe = await safeTilesOfDaily(browser, baseURL);
  await context.clock.setFixedTime(NOON);
  const second = await MinesweeperPage.open(page, DAILY);
  const first = await MinesweeperPage.open(await context.newPage(), DAILY);
  await first.button("Hint").click();
  await second.button("Play here").click();
  await expect(first.button("Play here")).toBeVisible();
  await expect(second.button("Play here")).toBeHidden();
  await openTiles(second, safe);
  await expect(page.locator(".daily-headline")).toHaveText("Streak: 1 day");
});

test("Retry keeps a solved day's result, and Share never gives its mines", async ({ page, browser, baseURL }) => {
  const safe = await safeTilesOfDaily(browser, baseURL);
  await page.clock.setFixedTime(NOON);
  const game = await MinesweeperPage.open(page, DAILY);
  expect(await share(game)).toBe(page.url());
  await openTiles(game, safe);
  await expect(game.status).toContainText("won");

  await page.clock.setFixedTime(new Date("2026-01-15T11:55:00Z"));
  await game.button("Retry").click();
  await openTiles(game, safe.slice(0, 1));
  await expect(page.getByText("Another try")).toBeVisible();
  expect(await share(game)).toMatch(/✅ \S+ 🔥1 \S+daily=2026-01-15$/);
  await game.button("Your result").click();
  await expect(game.status).toContainText("won");
  await expect(page.locator(".daily-headline")).toHaveText("Streak: 1 day Flawless");
});

test("a daily left unplayed over midnight says that it is no longer for the streak", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-01-15T23:50:00Z") });
  await MinesweeperPage.open(page, DAILY);
  await expect(page.getByText("A first try without help")).toBeVisible();
  await page.clock.fastForward("20:00");
  await expect(page.getByText("Not for the streak")).toBeVisible();
  await expect(page.getByText("A first try without help")).toBeHidden();
});

test("a missed day is made up from the calendar, which earns the medal and mends no streak", async ({ page, browser, baseURL }) => {
  const safe = await safeTilesOfDaily(browser, baseURL);
  await page.clock.setFixedTime(new Date("2026-01-17T16:18:00Z"));
  await new HistoryPage(page).openWith(["08", "09", 10, 11, 12, 13, 14, 16, 17].map((day) => dailyResult(`2026-01-${day}`)));
  await page.goto("/");
  await expect(page.getByText("1 more day for bronze")).toBeVisible();
  await page.getByRole("link", { name: "Make up 15 Jan" }).click();
  const game = new MinesweeperPage(page);
  await game.expectSize(16, 16);
  await openTiles(game, safe);
  const result = page.locator(".daily-result");
  await expect(result).toContainText(/Streak: 2 days Made up.*Bronze medal · 10 more days for silver.*Next one in 7 h 42 min/);
  await result.getByRole("button", { name: "Share" }).click();
  await expect(result).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/2026-01-15 ✅ \S+ http\S+daily=2026-01-15$/);

  await result.getByRole("button", { name: "Calendar" }).click();
  await expect(page.getByRole("link", { name: "15 Jan 2026, made up" })).toBeVisible();
  await expect(page.getByRole("button", { name: "January 2026 · Bronze medal" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Make up 7 Jan" }).click();
  await expect(page).toHaveURL(/daily=2026-01-07/);
  await expect(page.getByRole("dialog")).toBeHidden();
});
