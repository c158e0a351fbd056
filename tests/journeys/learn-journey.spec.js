// The journey's boards and map, and dense boards.

import { expect, expectAccessible, Fingers, PHONE, test } from "../support/fixtures.js";
import { LearnPage } from "./pages/learn.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

const stars = (page, count) => page.getByRole("img", { name: `Stars: ${count} of 3`, exact: true }).first();

test("a new player is told the goal and led to a first win, and a mine only costs a star @firefox", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Take a one-minute lesson" }).click();
  const desk = new LearnPage(page);
  for (const words of ["Open all the others, and you win", "exactly one of the eight tiles", "that one is the mine"]) {
    await expect(desk.status).toContainText(words);
    await desk.button("Next").press("Enter");
  }
  await expect(desk.status).toContainText(/Press each tile with a tick.*row \d, column \d, proved safe/);
  await desk.open(2, 3);
  await expect(desk.status).toContainText(/taken back.*numbers showed/);
  await expect(desk.cell(2, 3)).toHaveAccessibleName(/^closed/);
  await desk.open(2, 4);
  await expect(desk.cell(2, 4)).toHaveAccessibleName(/^1/);

  const position = await desk.position();
  await page.reload();
  await desk.expectPosition(position);
  await expect(stars(page, 2)).toBeVisible();
  await expect(desk.status).toContainText("proved");
  await expect(desk.status).not.toContainText("Open all the others");
  await desk.clear(1);
  await expect(desk.status).toContainText("You won!");
  await desk.button("Next board").click();
  await expect(desk.status).toContainText("Count the closed tiles");
  await expect(desk.grid).toHaveCount(1);
  await page.getByRole("link", { name: "Journey and puzzles" }).click();
  await expect(page.getByRole("link", { name: "Board 1. Stars: 2 of 3" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Board 2." })).toHaveAttribute("aria-current", "step");
  await expect(page.getByRole("img", { name: "Board 3, not reached yet" })).toBeVisible();
});

test("a chapter is tested out of only without a hint, and gives its animal", async ({ page }) => {
  const desk = await LearnPage.at(page);
  await page.getByRole("link", { name: "Test out" }).click();
  await expect(desk.status).toContainText("no mistake and no hint");
  await desk.button("Hint").click();
  await desk.clear(8);
  await expect(desk.status).toContainText("To finish the chapter");
  await desk.button("Start again").click();
  await desk.clear(8);
  await expect(desk.status).toContainText("Your card: snail");
  await desk.button("Next chapter").click();
  await expect(page.getByRole("link", { name: "Play board 9" })).toBeVisible();
  await expectAccessible(page);
  await desk.button("Chapter 1: First steps. Your card: snail").click();
  await page.getByRole("link", { name: "A real game: Easy" }).click();
  await desk.expectSize(9, 9);
});

test("a pattern that keeps losing games is pointed to", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  for (let loss = 0; loss < 3; loss++) {
    await game.open(3, 2);
    await expect(game.status).toContainText("lost");
    await game.button("Retry").click();
    await expect(game.cell(3, 2)).toHaveAccessibleName(/^closed/);
  }
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await page.getByRole("link", { name: "Play its boards" }).click();
  await expect(page.getByRole("heading", { name: /^Board [23]$/ })).toBeVisible();
});

test("a coin toss is taught when it comes, and losing it costs nothing", async ({ page }) => {
  const desk = await LearnPage.at(page, "?board=95");
  await desk.clear(95, [0 * 9 + 0]);
  await expect(desk.status).toContainText("That is a coin toss");
  await desk.open(0, 1);
  await expect(desk.status).toContainText("You won!");
  await expect(stars(page, 3)).toBeVisible();
});

test("a dense board stays over a reload, is shared by two tabs, and leads to another", async ({ page, context }) => {
  const link = () => page.evaluate(() => localStorage.getItem("flip-and-flag/1/journey-dense").split(" ")[0]);
  const desk = await LearnPage.at(page, "?puzzle=dense");
  await desk.expectSize(8, 8);
  await expect(desk.counter).toHaveText(/20/);
  const [first, other] = [await link(), await LearnPage.at(await context.newPage(), "?puzzle=dense")];
  await other.grid.getByRole("gridcell", { name: "closed" }).first().press("f");
  await expect(desk.counter).toHaveText(/19/);
  await other.page.close();
  await desk.button("Start again").click();
  await page.reload();
  expect(await link()).toBe(first);
  await desk.clear(first);
  await desk.button("Next board").click();
  await expect(desk.counter).toHaveText(/20/);
  await expect(page.getByText("Solved: 1")).toBeVisible();
  expect(await link()).not.toBe(first);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an old lesson's address shows its whole pattern, then a look-alike, and the move is the player's", async ({ page }) => {
    const desk = await LearnPage.at(page, "?lesson=1-2-1");
    await expect(desk.status).toContainText("a mine in front of each 1");
    await expect(desk.grid.getByRole("gridcell", { name: /proved a mine/ })).toHaveCount(2);
    await expectAccessible(page);
    await desk.button("Next").tap();
    await expect(page.getByRole("dialog")).toContainText("the pattern no longer holds");
    await expectAccessible(page);
    await desk.button("Got it").tap();
    await desk.cell(3, 1).tap();
    await expect(desk.cell(3, 1)).toHaveAccessibleName(/^\d/);
    await new Fingers(page).hold(desk.cell(3, 0));
    await expect(desk.cell(3, 0)).toHaveAccessibleName(/^flag/);
  });
});
