import { readFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Asia/Seoul" });

/** Already 2 March in Seoul. */
const NOW = new Date("2027-03-01T20:00:00Z");

async function share(game) {
  await game.button("Share").click();
  await expect(game.page.getByText("Copied").first()).toBeAttached();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a shared link opens the same board, and sharing makes the game practice", async ({ page, browser }) => {
  const game = await MinesweeperPage.open(page, "?level=hard");
  await game.open(7, 7);
  const link = await share(game);
  await game.mark(29, 15);
  await expect(page.getByText("Practice")).toBeVisible();
  const friend = new MinesweeperPage(await browser.newPage());
  await friend.page.goto(link);
  await friend.mark(29, 15);
  await friend.expectPosition(await game.position());
  await friend.page.close();
});

test("the system's share sheet is used where there is one", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  const game = await MinesweeperPage.board(page, A);
  await game.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toBe(page.url());
});

test("a long link is offered as a file, which Import opens", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=120&height=120&mines=3000");
  await game.open(3, 3);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Share").click()]);
  const link = (await readFile(await download.path(), "utf8")).trim();
  await page.getByRole("link", { name: "History" }).click();
  await page.getByLabel("Import").setInputFiles(await download.path());
  await game.expectSize(120, 120);
  expect(page.url()).toBe(link);
});

test("the daily goes by the player's calendar, and earlier days can be played", async ({ page }) => {
  await page.clock.setFixedTime(NOW);
  const game = await MinesweeperPage.open(page);
  await game.button("Daily").click();
  await expect(page).toHaveURL(/\?daily=2027-03-02$/);
  await game.expectSize(16, 16);
  const today = await game.position();
  expect(today).toContain("0");
  await game.chooseDay("1 Mar");
  await expect(page).toHaveURL(/\?daily=2027-03-01$/);
  await expect.poll(() => game.position()).not.toBe(today);
  await MinesweeperPage.open(page, "?daily=2027-03-03");
  await expect(game.alert).toContainText("future");
});

test("a daily solved on its day starts a streak, and its result spoils nothing", async ({ page, browser, baseURL }) => {
  // Another player loses it first, and so learns where the mines are.
  const scout = await MinesweeperPage.open(await browser.newPage({ baseURL }), "?daily=2026-01-15");
  while (!/lost/.test(await scout.status.textContent())) await scout.grid.getByLabel("closed").first().click();
  const rows = (await scout.position()).split(" ");
  await scout.page.close();

  await page.clock.setFixedTime(new Date("2026-01-15T03:00:00Z"));
  const game = await MinesweeperPage.open(page, "?daily=2026-01-15");
  await game.grid.evaluate((grid, tiles) => {
    grid.querySelectorAll("[role=gridcell]").forEach((cell, nth) => /\d/.test(tiles[nth]) && cell.click());
  }, rows.join(""));
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await page.locator(".daily-result").getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Flip & Flag 2026-01-15 ✅ \d:\d\d\.\d\d 🔥1 http\S+\?daily=2026-01-15$/);
});
