// The Minesweeper page is simple on a phone, and shows what applies.

import { expect, expectAccessible, LAPTOP, PHONE, test } from "../support/fixtures.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

const HARD = boardLink(30, 16, [0, 0], (col, row) => col === 3 && row % 3 !== 1);
const EASY = boardLink(9, 9, [0, 0], (col, row) => col === 3 && row % 3 !== 1);

const hiddenPixels = (game) => game.grid.evaluate((grid) => [grid.scrollWidth - grid.clientWidth, grid.scrollHeight - grid.clientHeight]);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first game of hard has the whole board in view, between two rows of at most 8 controls", async ({ page }) => {
    const game = await MinesweeperPage.open(page, "?level=hard");
    await expect(page.locator(".first-lesson")).toBeAttached();
    await game.open(8, 8);
    await expect(game.button("Pause")).toBeEnabled();
    await expect.poll(() => hiddenPixels(game)).toEqual([0, 0]);
    await expect.poll(() => game.tileSize()).toBeGreaterThanOrEqual(23);
    const controls = page.locator(":is(a, button, input, select):visible");
    const middles = await controls.evaluateAll((all) => all.map((control) => control.getBoundingClientRect()).map(({ y, height }) => Math.round(y + height / 2)));
    expect(middles.length).toBeLessThanOrEqual(8);
    expect(new Set(middles).size).toBe(2);
  });

  test("neither a hint nor a loss moves a small board, which sits low", async ({ page }) => {
    const game = await MinesweeperPage.board(page, EASY);
    const before = await game.grid.boundingBox();
    expect(before.y).toBeGreaterThan(PHONE.viewport.height * 0.45);
    await game.press("Hint");
    await expect(page.locator(".coach")).toBeVisible();
    expect(await game.grid.boundingBox()).toEqual(before);
    await game.open(3, 0);
    await expect(page.locator(".result .coach")).toBeVisible();
    expect(await game.grid.boundingBox()).toEqual(before);
  });

  test("the result leaves all of hard in view, after Undo and a second loss too", async ({ page }) => {
    const game = await MinesweeperPage.board(page, HARD);
    for (const col of [0, 2]) {
      await game.cell(col, 3).dispatchEvent("click");
      await expect(page.locator(".result .coach")).toBeVisible();
      await expect.poll(() => hiddenPixels(game)).toEqual([0, 0]);
      await game.button("Undo").press("Enter");
      await expect.poll(() => game.tileSize()).toBe(24);
    }
  });

  test("the menu pauses the game, and what is chosen in it acts on the game as it goes on", async ({ page }) => {
    const game = await MinesweeperPage.board(page, A);
    await game.open(4, 2);
    await game.openMenu();
    await expect(game.cell(4, 2)).toHaveAccessibleName(/paused/);
    await expectAccessible(page);
    await game.button("Probabilities").click();
    await expect(game.cell(3, 2)).toHaveAccessibleName(/100% mine/);
    await expect(game.button("Pause")).toBeEnabled();

    await game.press("Medium");
    await game.expectSize(16, 16);
    await game.openMenu();
    await game.noGuessing.check();
    await expect(page).toHaveURL(/level=medium&mode=no-guess$/);
    await page.getByRole("link", { name: "History" }).click();
    await expect(page.getByRole("banner")).toBeVisible();
  });

  test("Settings has nothing for a mouse or a keyboard", async ({ page }) => {
    const game = await MinesweeperPage.open(page);
    await game.press("Settings");
    await expect(page.getByLabel("Long press")).toBeVisible();
    await expect(page.getByRole("dialog").getByText(/mouse|click|keys/i)).toHaveCount(0);
  });
});

test("Settings has nothing for touch on a laptop, nothing that the page has, and nothing of another game", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  const dialog = page.getByRole("dialog");
  await game.press("Settings");
  await expect(dialog.getByLabel("Act on release")).toBeVisible();
  await expect(dialog.getByText(/Long press|Sounds|Tournament/)).toHaveCount(0);
  await page.goto("/cards/");
  await game.button("Settings").click();
  await expect(dialog.getByLabel("Theme")).toBeVisible();
  await expect(dialog.getByText("Tile size")).toHaveCount(0);
});

test("each way to play sets its rules at one press, and the details follow", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=easy&mode=no-guess&grade=2");
  await game.press("Rules");
  await expect(game.button("No guessing")).toHaveAttribute("aria-pressed", "true");
  for (const [way, rules] of [["Pure skill", "&mode=no-guess&luck=off"], ["Tournament", "&first=safe"], ["No guessing", "&mode=no-guess"], ["Classic", ""]]) {
    await game.button(way).click();
    await expect(page).toHaveURL(`/minesweeper/?level=easy${rules}`);
    await expect(page.getByRole("dialog").getByRole("button", { pressed: true })).toHaveText(way);
    await expect(page.getByLabel("No luck")).toBeChecked({ checked: way === "Pure skill" });
  }
});

for (const [name, screen] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${name}, after a loss`, () => {
    test.use(screen);

    test("the verdict moves none of the result's buttons", async ({ page, context }) => {
      let answer;
      const held = new Promise((resolve) => (answer = resolve));
      await context.route("**/solver-worker_bg.wasm", (route) => held.then(() => route.continue()));
      const game = await MinesweeperPage.board(page, A);
      await game.open(3, 2);
      await expect(game.button("Challenge")).toBeVisible();
      const boxes = () => Promise.all(["Undo", "Review", "Challenge"].map((name) => game.button(name).boundingBox()));
      const before = await boxes();
      answer();
      await expect(game.button("Find the safe move")).toBeVisible();
      expect(await boxes()).toEqual(before);
    });
  });
}
