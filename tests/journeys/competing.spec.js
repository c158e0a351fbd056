// What competitive players ask for: their controls, their keys and their measures.

import { expect, expectAccessible, test } from "../support/fixtures.js";
import { savedLayout, stored } from "./pages/database.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

test("one press sets the Tournament preset, and Classic takes it back", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await expect(game.button("8×8")).toBeHidden();
  await game.button("Rules").click();
  await game.button("Tournament").click();
  await game.button("Close").click();
  await game.button("Settings").click();
  await expect(page.getByLabel("Act on release")).toBeChecked();
  await expect(page.getByLabel("Question marks")).not.toBeChecked();
  await expect(page.getByLabel("Left click on a number")).not.toBeChecked();
  await page.keyboard.press("Escape");
  await game.button("8×8").click();
  await game.expectSize(8, 8);
  await expect(page).toHaveURL(/width=8&height=8&mines=10&first=safe$/);
  await expect(game.clock).toHaveText("0");

  await game.button("Rules").click();
  await page.getByLabel("No luck").check();
  await expect(game.button("Tournament")).toHaveAttribute("aria-pressed", "false");
  await page.getByLabel("No luck").uncheck();
  await game.button("Classic").click();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/mines=10$/);
  await expect(game.clock).toHaveText("0:00");
});

test("rebound keys act on the tile under the pointer, and a chord can flag", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.button("Settings").click();
  await page.getByLabel("A chord flags").check();
  await page.getByLabel("Keys act on the tile").check();
  await page.getByText("Change keys").click();
  await page.getByLabel("Flag or question mark").press("+");
  await expect(game.alert).toContainText("can't be used");
  await page.getByLabel("Flag or question mark").press("d");
  await page.getByLabel("Move left").press("a");
  await page.getByLabel("Open, or chord").press("p");
  await expect(game.alert).toContainText("This key was for “Pause”");
  await expectAccessible(page);
  await page.reload();

  for (const [col, row, key] of [[2, 1, "p"], [3, 1, "Space"], [0, 4, "f"], [1, 4, "d"], [4, 4, "ArrowRight"]]) {
    await game.cell(col, row).hover();
    await page.keyboard.press(key);
  }
  await page.keyboard.press("p");
  await game.expectPosition("00000 00111 001F1 112## #F1##");
  await game.button("How to play").click();
  await expect(page.locator("kbd", { hasText: /^[AD]$/ })).toHaveText(["A", "D"]);
  await expect(page.getByRole("dialog").getByText("Pause", { exact: true })).toHaveCount(0);
});

test("the result explains the measures that the player picks, and the path outlives a reload", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const figure = (name) => page.locator(".result dl > div", { has: game.button(name) }).locator("dd");
  // It comes with the zoom buttons, when the page is idle.
  const recorderHasCome = async () => {
    await expect(game.button("Zoom in")).toBeVisible();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  };
  await recorderHasCome();
  for (const tile of SAFE_ON_A.slice(0, 3)) await game.open(...tile);
  await page.reload();
  await recorderHasCome();
  await game.cell(0, 4).hover({ force: true });
  await page.keyboard.press("p");
  for (const tile of SAFE_ON_A.slice(3)) await game.open(...tile);

  await game.button("Choose the measures").click();
  for (const name of ["Islands", "3BV/s", "Path", "Left clicks"]) await page.getByLabel(name).check();
  await page.getByLabel("Islands").uncheck();
  await page.keyboard.press("Escape");
  await game.button("3BV/s").click();
  await expect(page.getByText("the 3BV solved in each second")).toBeVisible();
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await page.reload();
  await expect(figure("Left clicks")).toHaveText("6");
  await expect(game.button("Islands")).toHaveCount(0);
  // From one tile's middle to the next, at 16 to a tile.
  await expect(figure("Path")).toHaveText(`${Math.round(16 * (Math.SQRT2 + 1 + Math.hypot(4, 1) + 2 + 1))}`);
});

test("a win says where it stands among the player's own, and the sitting keeps the score and the pace", async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 0, 15, 12) });
  const game = await MinesweeperPage.open(page, "?level=custom&width=5&height=5&mines=15&first=safe");
  for (const seconds of [10, 30, 20]) {
    await game.button("New game").click();
    await game.open(0, 0);
    await page.clock.fastForward(seconds * 1000);
    await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
    for (const tile of (await savedLayout(page)).safe) await game.cell(...tile).dispatchEvent("click");
    await expect(game.status).toContainText("won");
  }
  await expect(page.getByText(/^Your best is 0:1\d\.\d\d · No\. 2 of 3$/)).toBeVisible();

  const sitting = page.getByRole("region", { name: "This sitting" });
  await expect(sitting.getByRole("definition")).toHaveText(["3", "3", /^0:1/]);
  await expect(sitting.getByRole("listitem")).toHaveText([/^0:2/, /^0:3/, /^0:1/]);
  await game.button("New game").click();
  await game.open(0, 0);
  await page.clock.fastForward(40_000);
  await expect(sitting).toContainText(/\d s behind your best/);
  await expectAccessible(page);
  // After a long break the sitting starts afresh, and the best stays.
  await page.clock.fastForward(3_600_000);
  await page.reload();
  await expect(sitting.getByRole("definition")).toHaveText(["0", "0", "–"]);
  await expect(sitting).toContainText(/Your best 0:1/);
});

test("a loss gives the time that its pace would have taken", async ({ page }) => {
  await page.clock.install({ time: 0 });
  const game = await MinesweeperPage.board(page, A);
  await page.clock.pauseAt(600_000);
  await game.open(4, 2);
  await page.clock.runFor(10_000);
  await game.open(3, 2);
  // Two of the board's seven 3BV are solved.
  await expect(page.getByText("At this pace: 0:35")).toBeVisible();
});
