import { expect, test } from "../support/fixtures.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function tabToBoard(game) {
  const isOnBoard = () => game.page.evaluate(() => document.activeElement.role === "gridcell");
  for (let presses = 0; presses < 30 && !(await isOnBoard()); presses++) await game.page.keyboard.press("Tab");
  expect(await isOnBoard()).toBe(true);
}

test("a game is won by keyboard alone, and the status says what each move did @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await tabToBoard(game);
  await press(page, "End ArrowLeft ArrowDown ArrowDown f");
  await expect(game.status).toHaveText("flag, 2 left");
  await press(page, "ArrowUp Space");
  await expect(game.status).toHaveText("opened 1 tile");
  await press(page, "ArrowDown ArrowDown Enter");
  await expect(game.status).toHaveText("2");
  await press(page, "ArrowRight Enter PageDown Home Enter ArrowRight ArrowRight Enter ArrowRight Enter");
  await expect(game.status).toContainText("won");
});

test("a hard board is won by keyboard", async ({ page }) => {
  const isMine = (col, row) => col % 3 === 2 && row < 10 && col + row > 2;
  const game = await MinesweeperPage.board(page, boardLink(30, 16, [0, 15], isMine));
  await tabToBoard(game);
  await press(page, "Control+Home");
  for (let row = 0; row < 10; row++) {
    for (let col = 0; col < 30; col++) await press(page, isMine(col, row) ? "ArrowRight" : "Enter ArrowRight");
    await press(page, "Home ArrowDown");
  }
  await expect(game.status).toContainText("won");
});

test("the board is one tab stop, and its focus survives a dialog and a new game @firefox", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=medium");
  await tabToBoard(game);
  await press(page, "ArrowRight ArrowDown Enter Tab");
  await expect(game.grid.locator(":focus")).toHaveCount(0);
  await press(page, "Shift+Tab ?");
  await expect(page.getByRole("dialog")).toContainText("Next unfinished number");
  await expect(game.cell(1, 1)).toHaveAttribute("aria-label", "closed, paused");
  await press(page, "Escape");
  await expect(game.cell(1, 1)).toHaveAccessibleName("empty");
  await press(page, "F2");
  await expect(game.cell(1, 1)).toHaveAccessibleName("closed");
  await expect(game.cell(1, 1)).toBeFocused();
});

test("letters work in any layout, only in the game, and a held key repeats only moves", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.button("Settings").focus();
  await press(page, "n");
  await game.expectSize(5, 5);
  await game.open(4, 2);
  await press(page, "ArrowLeft");
  await game.cell(3, 2).dispatchEvent("keydown", { code: "KeyF", key: "ㄹ" });
  await game.cell(3, 2).dispatchEvent("keydown", { code: "KeyF", key: "ㄹ", repeat: true });
  await game.cell(3, 2).dispatchEvent("keydown", { code: "ArrowDown", key: "ArrowDown", repeat: true });
  await game.expectPosition("00000 00111 001F1 112## #####");
  expect(await game.focused()).toEqual([3, 3]);

  await press(page, "p f");
  await expect(game.button("Resume")).toBeVisible();
  await game.expectPosition("##### ##### ##### ##### #####");
  await press(page, "Enter");
  await game.expectPosition("00000 00111 001F1 112## #####");
});

test("R reads the neighbours, and U finds the next unfinished number", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await tabToBoard(game);
  await press(page, "u");
  expect(await game.focused()).toEqual([2, 1]);
  await press(page, "End r");
  await expect(game.status).toHaveText(
    "row 2, column 5: 1. Above empty. Below closed. Below left closed. Left 1. Above left empty.",
  );
});

test("a screen reader's bare click acts as a tap", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.cell(4, 2).evaluate((cell) => cell.click());
  await game.button("Flag mode").click();
  await game.cell(3, 2).dispatchEvent("click", { detail: 1 });
  await game.expectPosition("00000 00111 001F1 112## #####");
});
