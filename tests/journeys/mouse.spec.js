import { expect, test } from "../support/fixtures.js";
import { pointOf } from "../support/touch.js";
import { A, boardLink, C, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

const START = "00000 00111 001## 112## #####";
const FLAGGED = "00000 00111 001F# 112## #####";
const CHORDED = "00000 00111 001F1 112## #####";

async function pointAt(game, col, row) {
  const { x, y } = await pointOf(game.cell(col, row));
  await game.page.mouse.move(x, y);
}

test("a first open is safe, starts the clock and opens its 3 × 3 @firefox", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await game.expectSize(9, 9);
  await expect(game.button("Pause")).toBeDisabled();
  await game.open(4, 4);
  await expect(game.cell(4, 4)).toHaveAccessibleName("empty");
  await expect(game.status).toHaveText(/opened \d+ tiles|won/);
});

test("flags don't win, and the last safe tile does @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  for (const mine of [[3, 2], [1, 4], [4, 4]]) await game.mark(...mine);
  await expect(game.counter).toHaveText("0");
  await expect(game.status).not.toContainText("won");
  await game.button("Retry").click();
  await game.expectPosition(START);
  for (const tile of SAFE_ON_A) await game.open(...tile);
  await expect(game.status).toHaveText(/won in \d:\d\d\.\d\d/);
  await game.expectPosition("00000 00111 001F1 11222 1F11F");
  await expect(game.counter).toHaveText("0");
});

test("a loss reveals the board, and no later click can win it @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.mark(4, 2);
  await game.mark(1, 4);
  const box = await game.grid.boundingBox();
  await game.open(3, 1);
  for (const tile of SAFE_ON_A) await game.open(...tile);
  await expect(game.status).toContainText("lost");
  await game.expectPosition("00000 00111 001XW 11222 1F11*");
  await expect(game.cell(3, 3)).toHaveAccessibleName("2, not reached");
  await expect(game.button("Pause")).toBeDisabled();
  expect(await game.grid.boundingBox()).toEqual(box);
});

test("the densest board is won by its first open", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=5&height=5&mines=16");
  await game.open(2, 2);
  await game.expectPosition("FFFFF F535F F303F F535F FFFFF");
  await expect(game.status).toContainText("won");
  await expect(page.getByText("New best")).toBeHidden();
});

test("a hard board is played to a win", async ({ page }) => {
  const isMine = (col, row) => col % 3 === 2 && row < 10 && col + row > 2;
  const game = await MinesweeperPage.board(page, boardLink(30, 16, [0, 15], isMine));
  await expect(game.counter).toHaveText("99");
  const origin = await game.cell(0, 0).boundingBox();
  for (let row = 0; row < 10; row++) {
    for (let col = 0; col < 30; col++) {
      const [x, y] = [origin.x + (col + 0.5) * origin.width, origin.y + (row + 0.5) * origin.height];
      if (!isMine(col, row)) await page.mouse.click(x, y);
    }
  }
  await expect(game.status).toContainText("won");
});

test("marks cycle, the spread skips a flag, and a setting drops the question mark", async ({ page }) => {
  const game = await MinesweeperPage.board(page, C);
  for (const tile of [[4, 2], [4, 1], [4, 1]]) await game.mark(...tile);
  await expect(game.cell(4, 1)).toHaveAccessibleName("question mark");
  await game.open(4, 0);
  await game.expectPosition("02#20 03#30 03#3F 03### 02###");
  await expect(game.counter).toHaveText("4");
  await game.setting("Question marks", false);
  await game.mark(4, 2);
  await expect(game.cell(4, 2)).toHaveAccessibleName("closed");
  await game.open(4, 2);
  await expect(game.status).toContainText("won");
});

test("a chord with the wrong count opens nothing, and presses its neighbours while held", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const atRest = await game.cell(4, 2).screenshot();
  await pointAt(game, 3, 1);
  await page.mouse.down();
  expect(await game.cell(4, 2).screenshot()).not.toEqual(atRest);
  await page.mouse.up();
  expect(await game.cell(4, 2).screenshot()).toEqual(atRest);
  await game.expectPosition(START);
  await game.mark(3, 2);
  await game.mark(3, 3);
  await game.open(2, 2);
  await game.mark(3, 2);
  await game.open(3, 1);
  await game.expectPosition("00000 00111 001?# 112F# #####");
});

for (const button of ["left", "middle"]) {
  test(`the ${button} button chords on a number @firefox`, async ({ page }) => {
    const game = await MinesweeperPage.board(page, A);
    await game.mark(3, 2);
    await game.cell(3, 1).click({ button });
    await game.expectPosition(CHORDED);
  });
}

for (const onRelease of [false, true]) {
  test(`both buttons chord in every order, acting on ${onRelease ? "release" : "press"}`, async ({ page }) => {
    const game = await MinesweeperPage.board(page, A);
    await game.setting("Left click on a number chords", false);
    await game.setting("Act on release", onRelease);
    const orders = [["left", "right"], ["right", "left"]];
    for (const [downs, ups] of orders.flatMap((downs) => orders.map((ups) => [downs, ups]))) {
      await game.button("Retry").click();
      await game.mark(3, 2);
      await game.open(3, 1);
      await game.expectPosition(FLAGGED);
      await pointAt(game, 0, 0);
      await page.mouse.down();
      await page.mouse.up();
      await pointAt(game, 3, 1);
      for (const button of downs) await page.mouse.down({ button });
      await page.mouse.up({ button: ups[0] });
      await pointAt(game, 0, 4);
      await page.mouse.up({ button: ups[1] });
      await game.expectPosition(CHORDED);
    }
  });
}

test("flag, keep holding, slide onto a number and press left", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.setting("Left click on a number chords", false);
  await pointAt(game, 3, 2);
  await page.mouse.down({ button: "right" });
  await pointAt(game, 3, 1);
  await page.mouse.down();
  await game.expectPosition(CHORDED);
});

test("a two-button chord counts as one click", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/result-measures", "clicks"));
  const game = await MinesweeperPage.board(page, A);
  await game.mark(3, 2);
  await pointAt(game, 3, 1);
  for (const button of ["left", "right"]) await page.mouse.down({ button });
  for (const button of ["left", "right"]) await page.mouse.up({ button });
  await game.open(4, 4);
  await expect(page.getByRole("term").filter({ has: game.button("Clicks") }).locator("+ dd")).toHaveText("3");
});

test("the mouse acts on press, or lands where it is released", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await pointAt(game, 4, 2);
  await page.mouse.down();
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
  await page.mouse.up();

  await game.setting("Act on release", true);
  await pointAt(game, 3, 2);
  await page.mouse.down();
  await page.mouse.move(5, 500);
  await page.mouse.up();
  await pointAt(game, 3, 2);
  await page.mouse.down();
  await pointAt(game, 3, 3);
  await page.mouse.up();
  await game.expectPosition("00000 00111 001#1 1122# #####");
});

test("there is no dead pixel between tiles, and no browser menu", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const { x, y } = await game.cell(4, 4).boundingBox();
  for (const [across, down] of [[-1, -1], [0, -1], [-1, 0], [0, 0]]) {
    await page.mouse.click(x + across + 0.5, y + down + 0.5, { button: "right" });
  }
  await game.expectPosition("00000 00111 001## 112FF ###FF");
  await expect(game.counter).toHaveText("-1");
  const menu = (cell) => cell.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect(await game.cell(0, 0).evaluate(menu)).toBe(false);
});

test("Ctrl+click marks on a Mac", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  const game = await MinesweeperPage.board(page, A);
  await game.cell(3, 2).click({ modifiers: ["Control"] });
  await game.expectPosition(FLAGGED);
});
