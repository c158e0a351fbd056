// The Minesweeper daily across tabs, retries and midnight.

import { expect, test } from "../support/fixtures.js";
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
  await expect(page.locator(".daily-bar p")).toHaveText("Solved · Streak: 1 day");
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
  await expect(page.getByText("Streak: 1 day · Flawless")).toBeVisible();
});

test("a daily left unplayed over midnight says that it is no longer for the streak", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-01-15T23:50:00Z") });
  await MinesweeperPage.open(page, DAILY);
  await expect(page.getByText("Any try begun today")).toBeVisible();
  await page.clock.fastForward("20:00");
  await expect(page.getByText("Not for the streak")).toBeVisible();
  await expect(page.getByText("Any try begun today")).toBeHidden();
});
