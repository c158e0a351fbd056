import { expect, setTabHidden, test } from "../support/fixtures.js";
import { stored } from "./pages/database.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

async function submitCustom(page, values) {
  for (const [nth, name] of ["Width", "Height", "Mines"].entries()) {
    await page.getByRole("textbox", { name }).fill(values[nth]);
  }
  await page.keyboard.press("Enter");
}

/** A medium game with its clock running, and its position. */
async function playing(page) {
  const game = await MinesweeperPage.open(page, "?level=medium");
  await game.open(8, 8);
  await expect(game.button("Pause")).toBeEnabled();
  return [game, await game.position()];
}

test("each level keeps its own game, in each mode, and the address follows @firefox", async ({ page }) => {
  const [game, position] = await playing(page);
  await game.button("Hard").click();
  await game.expectSize(30, 16);
  await expect(game.counter).toHaveText("99");
  await expect(page).toHaveURL(/minesweeper\/\?level=hard$/);
  await game.noGuessing.click();
  await expect(page).toHaveURL(/\?level=hard&mode=no-guess$/);
  await game.button("Medium").click();
  await expect(page).toHaveURL(/\?level=medium&mode=no-guess$/);
  await expect(game.button("Retry")).toBeDisabled();
  await game.noGuessing.click();
  await game.button("Resume").click();
  await game.expectPosition(position);
});

test("a changed address is followed without a reload, and a board comes before a level", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=hard");
  await page.evaluate((link) => {
    window.isSamePage = true;
    location.hash = `board=${link}`;
  }, A);
  await game.expectSize(5, 5);
  await page.goBack();
  await game.expectSize(30, 16);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await MinesweeperPage.open(page);
  await game.expectSize(30, 16);
});

test("a replaced game can be brought back until the new one's first open", async ({ page }) => {
  const [game, position] = await playing(page);
  await game.button("New game").click();
  await game.button("New game").click();
  await game.button("Bring back").click();
  await game.button("Resume").click();
  await game.expectPosition(position);

  await game.button("Retry").click();
  await expect(game.button("Bring back")).toBeVisible();
  await game.button("New game").click();
  await page.reload();
  await expect(game.button("Bring back")).toBeVisible();
  await game.open(0, 0);
  await expect(game.button("Bring back")).toBeHidden();
  await expect.poll(() => stored(page, ["results"])).not.toHaveLength(0);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("main")).toContainText(/dropped|given up|unfinished/i);
});

test("too many mines get a message beside the field, and the game stays", async ({ page }) => {
  const [game, position] = await playing(page);
  await game.button("Custom").click();
  for (const mines of ["17", "21", "99"]) {
    await submitCustom(page, ["5", "5", mines]);
    await expect(page.getByRole("textbox", { name: "Mines" })).toHaveAccessibleDescription(/from 1 to 16/);
    await game.expectPosition(position);
  }
  await submitCustom(page, ["501", "5", "2,999"]);
  await expect(page.getByRole("textbox", { name: "Mines" })).toHaveAccessibleDescription(/width × height − 9/);
  await submitCustom(page, [" １２ ", "7", "２１"]);
  await game.expectSize(12, 7);
  await expect(page).toHaveURL(/level=custom&width=12&height=7&mines=21$/);
  await MinesweeperPage.open(page, "?level=easy");
  await game.button("Custom").click();
  await expect(page.getByRole("textbox", { name: "Width" })).toHaveValue("12");
  await expect(page.getByText("Density: 25.0%")).toBeVisible();
});

for (const [address, cause] of [
  ["?level=nightmare", /level “nightmare” is unknown/],
  ["?level=easy&mode=<b>zen", /mode “<b>zen” is unknown/],
  ["?level=custom&width=501&height=5&mines=1", /Width must be .* 5 to 500/],
  ["?daily=2026-02-30", /real date/],
  ["?daily=9999-01-01", /future/],
  ["#board=5x5.0.0.AAQE", /too short/],
  ["#board=5x5.3.2.AAQEgA", /first open is a mine/],
  [`#board=5x5.0.0.${"A".repeat(100_000)}`, /too long/],
]) {
  test(`${address.slice(0, 44)} names its fault above a game that works`, async ({ page }) => {
    const game = await MinesweeperPage.open(page, address);
    await expect(game.alert).toHaveText(cause);
    await game.open(4, 4);
    await expect(game.cell(4, 4)).toHaveAccessibleName("empty");
  });
}

test("a bad parameter is named even when a board outranks it", async ({ page }) => {
  const game = await MinesweeperPage.open(page, `?level=x#board=${A}`);
  await expect(game.alert).toHaveText(/level “x” is unknown/);
  await game.expectSize(5, 5);
});

test("the clock waits for the player's own open, stops out of sight, and passes 999", async ({ page }) => {
  await page.clock.install();
  const game = await MinesweeperPage.board(page, A);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.mark(3, 2);
  await page.clock.runFor(5000);
  await expect(game.clock).toHaveText("0:00");
  await game.open(4, 2);
  await page.clock.runFor(3100);
  await setTabHidden(page, true);
  await page.clock.runFor(60_000);
  await setTabHidden(page, false);
  await game.expectPosition("##### ##### ##### ##### #####");
  await game.button("Resume").click();
  await expect(game.clock).toHaveText("0:03");
  await page.clock.fastForward(1_000_000);
  await expect(game.clock).toHaveText("16:43");
  await game.setting("Hide the clock", true);
  await expect(game.clock).not.toHaveText(/\d/);
  await game.open(4, 4);
  await expect(game.clock).toHaveText("16:43");
  await expect(game.status).toContainText("16:43.10");
});

test("an unknown address has a way home", async ({ page, problems }) => {
  problems.allow(/404/);
  await page.goto("/no/such/page");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /^Minesweeper/ })).toBeVisible();
});

for (const address of ["?level=hard", "?level=custom&width=20&height=20&mines=100"]) {
  test(`Custom, pressed while a link loads, leaves the address of the game on show: ${address}`, async ({ page }) => {
    const game = await MinesweeperPage.open(page, address);
    await game.open(0, 0);
    await game.button("Pause").click();
    await game.button("Custom").evaluate(async (button, link) => {
      history.pushState(null, "", `/minesweeper/#board=${link}`);
      dispatchEvent(new PopStateEvent("popstate"));
      // Effects run in microtasks, and storage can't answer until a later task.
      for (let turn = 0; turn < 20; turn++) await null;
      button.click();
    }, A);
    await expect(page).toHaveURL(`/minesweeper/${address}`);
    await page.reload();
    await expect(game.button("Resume")).toBeVisible();
  });
}
