// Finished lessons, the rating, runs and slips over reloads, tabs, devices and days.

import { expect, test } from "../support/fixtures.js";
import { backupOf, keyOf, record } from "../support/records.js";
import { store } from "./pages/database.js";
import { HistoryPage } from "./pages/history.js";
import { LearnPage } from "./pages/learn.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

async function importBackup(page, backup) {
  const history = await new HistoryPage(page).open();
  await history.import(backup);
  await expect(history.status).toContainText("Your progress was brought up to date");
}

async function send(from, to) {
  await importBackup(to, await (await new HistoryPage(from).open()).download("Export backup"));
}

test("a reload keeps the run and the puzzle, and what a second device adds comes back", async ({ page, browser, baseURL }) => {
  const solveAndReload = async (page, series) => {
    const desk = await LearnPage.at(page, `?puzzle=${series}`);
    await desk.solve();
    await desk.button("Next puzzle").click();
    const puzzle = await desk.puzzle();
    await page.reload();
    expect(await desk.puzzle()).toBe(puzzle);
    return desk;
  };
  await solveAndReload(page, "run");
  await expect(page.getByText("Solved: 1")).toBeVisible();
  const earlier = await (await solveAndReload(page, "rated")).rating();

  const device = await browser.newContext({ baseURL });
  const other = await device.newPage();
  await send(page, other);
  await solveAndReload(other, "run");
  const later = await (await solveAndReload(other, "rated")).rating();
  expect(later).toBeGreaterThan(earlier);
  await send(other, page);
  await device.close();
  expect(await (await LearnPage.at(page)).rating()).toBe(later);
  await expect(page.getByText("Best 2")).toBeVisible();
});

test("what release 1.1 kept as settings carries over, from this browser and from a backup", async ({ page }) => {
  await page.addInitScript(() => {
    const old = { "puzzle-rating": "80000 25000 60000", "puzzle-run": "5", "lesson-numbers": "done" };
    for (const [name, value] of Object.entries(old)) localStorage.setItem(`flip-and-flag/1/${name}`, value);
  });
  expect(await (await LearnPage.at(page)).rating()).toBe(800);
  const old = { "puzzle-rating": "95000 12000 60000", "puzzle-run": "3", "lesson-chords": "done" };
  const settings = Object.entries(old).map(([key, value]) => ({ shelf: "settings", key, bytes: [...Buffer.from(value)] }));
  await importBackup(page, backupOf(settings));
  expect(await (await LearnPage.at(page)).rating()).toBe(950);
  await expect(page.getByText("Best 5")).toBeVisible();
  await expect(page.getByText("Boards done: 8 of 100")).toBeVisible();
});

test("two tabs' answers both stand, and an open page has the new day's slips", async ({ page, context }) => {
  await context.clock.install({ time: new Date(2027, 0, 1, 23, 40) });
  const game = await MinesweeperPage.board(page, A);
  await game.open(0, 4);
  await game.open(3, 2);
  await expect(game.status).toContainText("lost");
  const first = await LearnPage.at(page, "?puzzle=mistakes");
  await expect(page.getByText("Due: 2")).toBeVisible();
  const stale = await LearnPage.at(await context.newPage(), "?puzzle=mistakes");
  await stale.puzzle();

  for (let slip = 0; slip < 2; slip++) {
    await first.solve(3);
    await first.button("Next puzzle").click();
  }
  await expect(first.status).toContainText("Nothing is due");
  await stale.solve(3);
  await stale.page.reload();
  await expect(stale.status).toContainText("Nothing is due");

  await context.clock.fastForward("30:00");
  await expect(page.getByText("Due: 2")).toBeVisible();
  await first.puzzle();
});

test("progress that can't be read is named, and no rated puzzle is played without it", async ({ page }) => {
  await (await LearnPage.at(page, "?puzzle=rated")).puzzle();
  await page.goto("/analyse/");
  await store(page, [{ ...record("replays", 0, [], 99), key: `learning/${keyOf(0)}` }]);
  const desk = await LearnPage.at(page);
  await expect(desk.alert).toContainText("saved by a newer version");
  await expect(page.getByText("Start the journey")).toBeHidden();
  await page.getByRole("link", { name: "At your level" }).click();
  await expect(desk.status).toContainText("saved by a newer version");
});
