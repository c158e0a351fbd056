// The Rules dialog: No luck, graded boards and the first open.

import { expect, expectAccessible, test } from "../support/fixtures.js";
import { savedLayout, stored } from "./pages/database.js";
import { MinesweeperPage } from "./pages/minesweeper.js";

const CROWDED = "?level=custom&width=5&height=5&mines=12&first=safe&luck=off";

/** Until the first open shows a number in the middle, so that no tile is safe and none is a certain mine. */
async function startWithAGuess(game) {
  await game.open(2, 2);
  while (!/^[1-7]/.test(await game.cell(2, 2).getAttribute("aria-label"))) {
    await game.button("New game").click();
    await expect(game.cell(2, 2)).toHaveAccessibleName("closed");
    await game.open(2, 2);
  }
}

test("each set of rules has its own address and game, and is remembered", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=medium");
  await game.open(7, 7);
  const classic = await game.position();
  await game.button("Rules").click();
  await page.getByLabel("No luck").check();
  await expect(page).toHaveURL(/level=medium&luck=off$/);
  await page.getByLabel("Logic").selectOption("2");
  await expect(page).toHaveURL(/level=medium&mode=no-guess&grade=2&luck=off$/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(game.noGuessing).toBeChecked();
  await game.open(7, 7);
  await expect(game.cell(7, 7)).toHaveAccessibleName("empty");

  await MinesweeperPage.open(page, "?level=hard");
  await expect(page).toHaveURL(/level=hard&mode=no-guess&grade=2&luck=off$/);
  await game.setting("First open", "safe", "Rules");
  await expect(page).toHaveURL(/level=hard&luck=off&first=safe$/);

  await MinesweeperPage.open(page, "?level=medium&luck=on&grade=9");
  await expect(game.alert).toContainText("The grade “9” is unknown");
  await game.button("Resume").click();
  await game.expectPosition(classic);
});

test("a size that can't give a grade says so, and the player chooses", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=5&height=5&mines=1&mode=no-guess&grade=4");
  await game.open(0, 0);
  await expect(game.status).toContainText("No board that needs this logic");
  await expect(game.cell(0, 0)).toHaveAccessibleName(/^closed/);
  await game.button("Any logic").click();
  await expect(game.cell(0, 0)).toHaveAccessibleName("empty");
  await expect(page.locator(".tag", { hasText: "Any logic" })).toBeVisible();
});

test("under No luck the safest tile always wins, and the win counts the guesses spared", async ({ page }) => {
  const game = await MinesweeperPage.open(page, CROWDED);
  await startWithAGuess(game);
  await game.button("Is any tile safe").click();
  await expect(game.status).toContainText("No tile is provably safe");
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();

  // A tile that hides a mine now, so only moving the mines can spare it.
  const [mine] = (await savedLayout(page)).mines;
  await game.open(...mine);
  await expect(game.cell(...mine)).toHaveAccessibleName(/^(empty|\d)/);
  await expect.poll(async () => (await savedLayout(page)).safe).toContainEqual(mine);
  await page.reload();
  await game.button("Resume").click();
  await game.button("Probabilities").click();
  for (;;) {
    await expect(page.locator("[aria-label*='% mine'], .result").first()).toBeVisible();
    const chances = (await game.names()).flat().map((name) => Number(/([\d.]+)% mine/.exec(name)?.[1] ?? Infinity));
    if (Math.min(...chances) === Infinity) break;
    const safest = chances.indexOf(Math.min(...chances));
    const tile = [safest % 5, Math.floor(safest / 5)];
    await game.open(...tile);
    await expect(game.cell(...tile)).toHaveAccessibleName(/^(empty|\d)/);
  }
  await expect(game.status).toContainText("won");
  await expect(page.getByText(/^\d+ forced guess(es were| was) spared/)).toBeVisible();
});

test("under No luck a needless guess loses, though its tile had no mine, and Retry is an ordinary board", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=hard&mode=no-guess&luck=off");
  // On a rare board the far corner is a sealed group, where a guess is spared.
  await game.fixMines();
  await game.open(0, 0);
  await expect(game.cell(0, 0)).toHaveAccessibleName("empty");
  await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
  await game.open(...(await savedLayout(page)).safe.at(-1));
  await expect(game.status).toContainText("lost");
  await game.button("Retry").click();
  await expect(page.getByText("Ordinary board")).toBeVisible();
});

test("under No luck a solver that fails says so, and the game is kept", async ({ page, server, problems }) => {
  problems.allow(/solver-worker/);
  server.drops = (path) => path.includes("solver-worker");
  const game = await MinesweeperPage.open(page, CROWDED);
  await startWithAGuess(game);
  await game.open(0, 0);
  await expect(game.alert).toContainText("that move wasn't played");
  await expect(game.cell(0, 0)).toHaveAccessibleName("closed");

  server.drops = () => false;
  await game.open(0, 0);
  await expect(game.cell(0, 0)).toHaveAccessibleName(/^(empty|\d)/);
  await expect(game.alert).toHaveCount(0);
});

test("neither a resumed game nor a link changes the chosen rules", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=medium");
  await game.open(7, 7);
  await game.noGuessing.click();
  await expect(page).toHaveURL(/mode=no-guess$/);
  for (const comeBack of [() => MinesweeperPage.open(page), () => page.reload()]) {
    await comeBack();
    await expect(game.button("Resume")).toBeVisible();
    await expect(page).toHaveURL(/level=medium&mode=classic$/);
    await expect(page.getByText("Other rules")).toBeVisible();
    await expect(game.noGuessing).toBeChecked();
  }

  await MinesweeperPage.open(page, "?level=easy&luck=off");
  await page.reload();
  await expect(game.noGuessing).not.toBeChecked();
  await game.button("Hard").click();
  await expect(page).toHaveURL(/level=hard&luck=off$/);
  await MinesweeperPage.open(page, "?level=easy");
  await expect(page).toHaveURL(/level=easy&mode=no-guess$/);
});
