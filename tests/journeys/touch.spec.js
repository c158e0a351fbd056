import { expect, Fingers, PHONE, test } from "../support/fixtures.js";
import { pointOf } from "../support/touch.js";
import { A, boardLink, C, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

test.use(PHONE);

const START = "00000 00111 001## 112## #####";
const LARGE = "?level=custom&width=100&height=100&mines=2000";

test("a game is won by touch alone, and the result doesn't cover the board", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const fingers = new Fingers(page);
  await fingers.hold(game.cell(3, 2));
  await fingers.tap(game.cell(3, 1));
  for (const tile of SAFE_ON_A.slice(1)) await fingers.tap(game.cell(...tile));
  await expect(game.status).toContainText("won");
  await expect(page.locator(".result")).toBeVisible();
  const [board, result] = [await game.grid.boundingBox(), await page.locator(".result").boundingBox()];
  expect(result.y + result.height).toBeLessThanOrEqual(board.y);
});

for (const sendsMenu of [false, true]) {
  test(`a long press flags once, ${sendsMenu ? "with" : "without"} a contextmenu event`, async ({ page }) => {
    const game = await MinesweeperPage.board(page, A);
    const fingers = new Fingers(page);
    await fingers.down(game.cell(3, 2));
    await expect(game.cell(3, 2)).toHaveAccessibleName("flag");
    await page.waitForTimeout(350);
    if (sendsMenu) await game.cell(3, 2).dispatchEvent("contextmenu");
    await page.waitForTimeout(1300);
    await fingers.up();
    await page.waitForTimeout(100);
    await game.expectPosition("00000 00111 001F# 112## #####");
    await expect(game.counter).toHaveText("2");
  });
}

test("a long press shows its progress, and its length can be set", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.setting("Long press", "1000");
  await game.stopClock();
  await new Fingers(page).down(game.cell(3, 2));
  await expect(page.locator(".long-press")).toBeVisible();
  await page.clock.runFor(990);
  await game.expectPosition(START);
  await page.clock.runFor(20);
  await expect(game.cell(3, 2)).toHaveAccessibleName("flag");
  await expect(page.locator(".long-press")).toBeHidden();
});

test("a finger that slides opens and marks nothing", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.stopClock();
  await new Fingers(page).drag(game.cell(4, 2), game.cell(3, 2));
  await page.clock.runFor(1100);
  await game.expectPosition(START);
});

test.describe("a finger that rests on the board", () => {
  // Too short for the whole board, which therefore scrolls.
  test.use({ viewport: { width: 390, height: 664 } });
  const WIDE = boardLink(30, 16, [0, 0], (col) => col === 2);
  const changes = {
    "is replaced by a smaller one": async (page, game) => {
      await page.evaluate((link) => (location.hash = `board=${link}`), C);
      await game.expectSize(5, 5);
    },
    "is turned": async (page, game) => {
      await page.setViewportSize({ width: 844, height: 844 });
      await game.expectSize(30, 16);
    },
    scrolls: (page, game) => game.grid.evaluate((grid) => grid.scrollBy(0, 48)),
  };
  for (const [change, make] of Object.entries(changes)) {
    for (const [gesture, milliseconds] of [["tap", 10], ["long press", 400]]) {
      test(`makes no ${gesture} if that ${change}`, async ({ page }) => {
        const game = await MinesweeperPage.board(page, WIDE);
        const fingers = new Fingers(page);
        await game.stopClock();
        await fingers.down(game.cell(12, 9));
        await make(page, game);
        const before = await game.position();
        await page.clock.runFor(milliseconds);
        await fingers.up();
        await expect(page.locator(".long-press")).toBeHidden();
        expect(await game.position()).toBe(before);
      });
    }
  }
});

test("the flag switch swaps tap and long press, still chords, and is remembered", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const fingers = new Fingers(page);
  await fingers.tap(game.button("Flag mode"));
  await expect(game.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await fingers.tap(game.cell(3, 2));
  await fingers.tap(game.cell(3, 1));
  await fingers.hold(game.cell(0, 4));
  await game.expectPosition("00000 00111 001F1 112## 1####");

  await MinesweeperPage.open(page, "?level=easy");
  await expect(game.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await fingers.tap(game.cell(4, 4));
  await expect(game.cell(4, 4)).toHaveAccessibleName("empty");
});

test("hard is sixteen across on an upright phone, and turning it keeps the game", async ({ page }) => {
  const link = boardLink(30, 16, [0, 0], (col) => col === 2);
  const game = await MinesweeperPage.board(page, link);
  await game.expectSize(16, 30);
  expect(await game.grid.evaluate((grid) => grid.scrollWidth - grid.clientWidth)).toBe(0);
  expect((await game.cell(0, 0).boundingBox()).width).toBe(24);
  await new Fingers(page).hold(game.cell(7, 2));
  await expect(game.cell(7, 2)).toHaveAccessibleName("flag");
  await page.keyboard.press("ArrowDown");
  expect(await game.focused()).toEqual([7, 3]);

  await page.setViewportSize({ width: 844, height: 390 });
  await game.expectSize(30, 16);
  await expect(game.cell(2, 7)).toHaveAccessibleName("flag");
  expect(await game.focused()).toEqual([3, 7]);
  expect(page.url()).toContain(link);
});

test("a drag scrolls and a pinch zooms, and neither plays", async ({ page }) => {
  const game = await MinesweeperPage.open(page, LARGE);
  await game.setting("Long press", "1000");
  const [fingers, middle] = [new Fingers(page), await pointOf(game.grid)];
  await fingers.drag({ x: 350, y: middle.y + 100 }, { x: 50, y: middle.y - 100 });
  await expect.poll(() => game.grid.evaluate((grid) => grid.scrollLeft)).toBeGreaterThanOrEqual(299);
  await fingers.pinch(middle, 100, 200);
  await expect.poll(() => game.tileSize()).toBeCloseTo(48, 0);
  expect(await game.position()).toMatch(/^[# ]+$/);
  await expect(game.button("Pause")).toBeDisabled();
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});
