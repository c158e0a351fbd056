import { expect, expectAccessible, test } from "../support/fixtures.js";
import { A, B, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

const DENSE = "?level=custom&width=30&height=30&mines=850&mode=no-guess";

/** Holds the solver's files back until the function that it returns is called. */
async function delaySolver(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/solver-worker/, async (route) => {
    await released;
    await route.continue().catch(() => {});
  });
  return release;
}

test("a no-guess hard game is won by following hints only", async ({ page }) => {
  test.setTimeout(180_000);
  const game = await MinesweeperPage.open(page, "?level=hard&mode=no-guess");
  await game.open(3, 12);
  await expect(game.cell(3, 12)).toHaveAccessibleName("empty");
  // Inside the page, since a game takes several hundred presses.
  const end = await game.status.evaluate(async (status) => {
    while (!/won|lost|guess/.test(status.textContent)) {
      const said = new Promise((resolve) => {
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(status, { subtree: true, characterData: true });
      });
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyH", bubbles: true }));
      await said;
    }
    return status.textContent;
  });
  expect(end).toContain("won");
  await expect(page.getByText("Practice")).toBeVisible();
});

test("a hint shows where to look, walks through its reason, and opens the tile on the third press @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, B);
  const explanation = page.getByRole("group", { name: "Explanation" });
  const board = await game.grid.boundingBox();
  await game.button("Hint").click();
  await expect(explanation).toContainText("Look here");
  await expect(explanation).not.toContainText("1-2-1");
  await expect(page.getByRole("gridcell", { name: /highlighted/ })).toHaveCount(3);
  await expect(page.getByRole("gridcell", { name: /proved/ })).toHaveCount(0);

  await game.button("Next step").click();
  await expect(explanation).toContainText("This 2 needs 2 mines, and they must be among these tiles");
  await expect(explanation).not.toContainText("row");
  await expect(game.status).toContainText("This 2 at row 3, column 3 needs 2");
  await game.button("Previous step").click();
  await game.button("Hint").click();
  await expect(explanation).toContainText(/the middle tile is safe.*1-2-1/);
  await expect(game.cell(2, 1)).toHaveAccessibleName("closed, proved safe");
  await expect(game.cell(0, 1)).toHaveAccessibleName("closed, proved safe");
  await expect(game.cell(3, 1)).toHaveAccessibleName("closed, proved a mine");
  expect(await game.grid.boundingBox()).toEqual(board);
  await expectAccessible(page);

  await game.button("Hint").click();
  await expect(game.cell(2, 1)).toHaveAccessibleName("3");
  await expect(page.getByRole("gridcell", { name: /highlighted|proved/ })).toHaveCount(0);
  await expect(explanation).toBeHidden();
});

test("a verdict points at the mine, its proof ends there, and a lost chord names its flag", async ({ page }) => {
  let game = await MinesweeperPage.board(page, "16x16.8.8.MgCAIgIZAAAYACgwQghCAwgAQAAADASAAAKAEECCAo4");
  await game.open(11, 13);
  await game.expectVerdict("numbers showed");
  await expect(page.getByRole("gridcell", { name: /highlighted|proved/ })).toHaveAccessibleName("exploded mine, highlighted");
  await game.button("Next step").click();
  await expect(page.getByRole("gridcell", { name: /not reached|^mine|exploded/ })).toHaveCount(0);
  while (await game.button("Next step").isEnabled()) await game.button("Next step").press("Enter");
  await expect(game.cell(11, 13)).toHaveAccessibleName(/^closed, proved a mine/);

  game = await MinesweeperPage.board(page, A);
  await game.expectSize(5, 5);
  await game.mark(4, 2);
  await game.open(3, 1);
  await expect(game.status).toHaveText(/lost.*flag was in the wrong place.*row 3, column 5/);
});

test("a wrong flag is pointed out, and doesn't mislead the probabilities @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.mark(4, 2);
  await game.button("Probabilities").click();
  await expect(game.cell(3, 2)).toHaveAccessibleName("closed, 100% mine");
  const closed = (await game.names()).flat().filter((name) => name.includes("%"));
  expect(closed.map((name) => Number(name.match(/\d+/)))).toEqual([100, 0, 0, 33, 33, 67, 0, 33, 33]);
  await game.button("Hint").click();
  await expect(game.status).toHaveText(/This flag is wrong.*row 3, column 5/);
});

test("a small chance is never shown as none, and a hint admits a guess", async ({ page }) => {
  const game = await MinesweeperPage.board(page, boardLink(30, 30, [1, 1], (col, row) => col === row && col % 29 === 0));
  await game.button("Probabilities").click();
  await expect(game.cell(0, 1)).toHaveAccessibleName("closed, 12% mine");
  await expect(game.cell(9, 9)).toHaveAccessibleName("closed, 0.1% mine");
  await game.button("Hint").click();
  await expect(game.status).toHaveText(/Nothing is certain.*risk is 0\.1%/);
  await game.open(0, 0);
  await expect(game.status).toHaveText(/lost.*had to guess.*12%.*outlined tile it was only 0\.1%/);
});

test("a loss gets its verdict, and Undo goes on as practice", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.setting("After a loss", true);
  await game.open(3, 2);
  await game.expectVerdict("numbers showed.*Outlined at row 3, column 4");
  await game.expectPosition("00000 00111 001X# 112## #####");
  await game.button("Undo").click();
  await game.expectPosition("00000 00111 001## 112## #####");
  await game.open(1, 4);
  await expect(game.status).toHaveText(/lost.*didn't need to guess.*67%/);
  await game.button("Show all mines").click();
  await game.expectPosition("00000 00111 001*1 11222 1X11*");
  await game.button("Next step").click();
  await game.button("Next step").click();
  await expect(page.getByRole("gridcell", { name: /proved safe/ })).toHaveCount(1);
});

test.describe("in German", () => {
  test.use({ locale: "de-DE" });

  test("a loss has its time with a decimal comma, and its reason", async ({ page }) => {
    await page.goto(`/minesweeper/#board=${A}`);
    await expect(page.getByRole("gridcell", { name: /^2/ })).toBeVisible();
    await page.locator('[aria-rowindex="3"] > [aria-colindex="4"]').click();
    await expect(page.getByRole("status")).toHaveText(/0:00,\d\d.*Die Zahlen verrieten hier eine Mine/);
  });
});

test("input made while a board is being found is kept, and the wait is off the clock", async ({ page }) => {
  const release = await delaySolver(page);
  const game = await MinesweeperPage.open(page, "?level=hard&mode=no-guess");
  await game.cell(0, 0).dblclick();
  await game.mark(29, 15);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.waitForTimeout(1100);
  await expect(game.clock).toHaveText("0:00");
  release();
  await expect(game.cell(0, 0)).toHaveAccessibleName("empty");
  await expect(game.cell(29, 15)).toHaveAccessibleName("flag");
});

for (const wayOut of ["New game", "Cancel"]) {
  test(`${wayOut} while a board is being found leaves a fresh board`, async ({ page }) => {
    const release = await delaySolver(page);
    const game = await MinesweeperPage.open(page, "?level=hard&mode=no-guess");
    await game.open(0, 0);
    await game.button(wayOut).click();
    release();
    await game.open(29, 15);
    await expect(game.cell(29, 15)).toHaveAccessibleName("empty");
    await expect(game.cell(0, 0)).toHaveAccessibleName("closed");
  });
}

test("after ten seconds without a board the player chooses", async ({ page }) => {
  await page.clock.install();
  const release = await delaySolver(page);
  const game = await MinesweeperPage.open(page, DENSE);
  await game.open(15, 15);
  await page.clock.fastForward(10_000);
  await game.button("Keep trying").click();
  await page.clock.fastForward(10_000);
  await game.button("Classic board").click();
  await expect(game.cell(15, 15)).toHaveAccessibleName("empty");
  await expect(page.getByText("Classic", { exact: true })).toBeVisible();

  await game.button("New game").click();
  await game.open(15, 15);
  await page.clock.fastForward(10_000);
  release();
  await game.button("Fewer mines").click();
  await expect(game.cell(15, 15)).toHaveAccessibleName("empty");
  await expect(page).toHaveURL(/mines=270&mode=no-guess/);
});

for (const file of ["_loader.js", ".wasm"]) {
  test(`with the solver's ${file} blocked, the player is told and classic play goes on`, async ({ page, server, problems }) => {
    problems.allow(/solver-worker|fetch/i);
    server.drops = (path) => path.includes("solver-worker") && path.endsWith(file);
    const game = await MinesweeperPage.open(page, "?level=hard&mode=no-guess");
    await game.open(5, 5);
    await expect(game.alert).toContainText("solver failed");
    await expect(game.cell(5, 5)).toHaveAccessibleName("empty");
    await game.button("Dismiss").click();
    server.drops = () => false;
    await game.button("Hint").click();
    await expect(game.status).toHaveText(/Look|Nothing is certain/);
  });
}
