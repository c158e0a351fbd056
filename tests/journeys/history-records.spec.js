import { expect, test } from "../support/fixtures.js";
import { HistoryPage } from "./pages/history.js";
import { MinesweeperPage } from "./pages/minesweeper.js";
import { keyOf, NOON, result } from "../support/records.js";
import { savedLayout, stored } from "./pages/database.js";

/** Time stands still, and the boards are the same on every run. */
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: NOON });
  await page.clock.pauseAt(NOON + 3_600_000);
  await page.addInitScript(() => {
    crypto.getRandomValues = (bytes) => {
      sessionStorage.draws = Number(sessionStorage.draws ?? 0) + 1;
      return bytes.fill(0).fill(Number(sessionStorage.draws), 0, 1).fill(7, 1, 2);
    };
  });
});

/** Makes the first open, lets `ms` pass, and learns the layout from the save. */
async function begin(game, ms) {
  await game.open(4, 4);
  await game.page.clock.runFor(ms);
  return savedLayout(game.page);
}

async function closedAmong(game, tiles) {
  const names = await game.names();
  return tiles.find(([col, row]) => names[row][col].startsWith("closed"));
}

async function win(game, { safe }) {
  for (let tile; (tile = await closedAmong(game, safe)); ) await game.open(...tile);
  await expect(game.status).toContainText("won");
}

test("a quick loss is no best time, and a first win is celebrated", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=easy");
  await game.open(...(await begin(game, 1000)).mines[0]);
  await expect(game.status).toContainText("lost");
  await game.button("New game").click();
  await win(game, await begin(game, 30_000));
  await expect(page.getByText("New best")).toBeVisible();

  const history = await new HistoryPage(page).open();
  await expect(history.figure("Games")).toHaveText("2");
  await expect(history.figure("Wins")).toHaveText("1");
  await expect(history.bests).toHaveText([/^0:30.00/]);
});

test("a game dropped after its first open is played and not won", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=easy");
  await begin(game, 4000);
  await game.button("New game").click();
  await game.open(4, 4);
  await expect.poll(() => stored(page, ["results"])).toHaveLength(1);
  await page.getByRole("link", { name: "History" }).click();
  const history = new HistoryPage(page);
  await history.button("Show 1 unfinished game").click();
  await expect(history.games).toHaveText([/Easy Unfinished 0:04.00/]);
  await expect(history.figure("Win rate")).toHaveText("0%");
});

test("playing on after Undo keeps the loss and the history, and sets no record", async ({ page }) => {
  const earlier = [result(1), result(2), result(3)];
  const history = await new HistoryPage(page).openWith(earlier);
  const game = await MinesweeperPage.open(page, "?level=easy");
  const layout = await begin(game, 1000);
  await game.open(...layout.mines[0]);
  await game.button("Undo").click();
  await page.clock.runFor(1000);
  await game.open(...(await closedAmong(game, layout.safe)));
  await page.getByRole("link", { name: "Flip & Flag" }).click();
  await page.reload();
  expect((await stored(page, ["results"])).filter(({ key }) => key <= keyOf(3))).toEqual(earlier);

  await MinesweeperPage.open(page);
  await game.button("Resume").click();
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await win(game, layout);
  await expect(page.getByText("New best")).toHaveCount(0);

  await history.open();
  await expect(history.games).toHaveText([/Practice Won 0:02/, /Easy Lost 0:01/, /Won/, /Won/, /Won/]);
  await expect(history.figure("Games")).toHaveText("4");
  await expect(history.figure("Best")).toHaveText("0:30.00");
});
