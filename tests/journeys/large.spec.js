import { expect, test } from "../support/fixtures.js";
import { pointOf } from "../support/touch.js";
import { boardLink, MinesweeperPage } from "./pages/minesweeper.js";

const LARGE = "?level=custom&width=100&height=100&mines=2000";

/** Which sides of the view show the board's border: top, right, bottom and left. */
async function borderedSides(game) {
  const picture = (await game.grid.screenshot()).toString("base64");
  return game.page.evaluate(async (picture) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const border = getComputedStyle(document.querySelector(".sheet")).borderTopColor;
    const isBorder = ([x, y]) => `rgb(${pen.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})` === border;
    return [[width / 2, 1], [width - 2, height / 2], [width / 2, height - 2], [1, height / 2]].map(isBorder);
  }, picture);
}

test("500 × 500 with one mine is won at once", async ({ page }) => {
  const game = await MinesweeperPage.board(page, boardLink(500, 500, [0, 0], (col, row) => col + row === 998));
  await game.expectSize(500, 500);
  await expect(game.status).toContainText("won");
  expect(await page.getByRole("gridcell").count()).toBeLessThanOrEqual(901);
});

test("the border is drawn only where the board ends", async ({ page }) => {
  const game = await MinesweeperPage.open(page, LARGE);
  await game.grid.evaluate((grid) => grid.scrollTo(700, 700));
  expect(await borderedSides(game)).toEqual([false, false, false, false]);
  await game.grid.evaluate((grid) => grid.scrollTo(0, 0));
  expect(await borderedSides(game)).toEqual([true, false, false, true]);
});

test("100 × 100 is won after scrolling and zooming @firefox", async ({ page }) => {
  // Eight mines wall in the tile at (90,80).
  const isMine = (col, row) => Math.max(Math.abs(col - 90), Math.abs(row - 80)) === 1;
  const game = await MinesweeperPage.board(page, boardLink(100, 100, [0, 0], isMine));
  await game.button("Zoom in").click();
  await game.grid.evaluate((grid) => grid.scrollTo(400, 600));
  await game.button("Next unfinished").click();
  expect(await game.focused()).toEqual([88, 78]);
  await page.keyboard.press("-");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(game.cell(90, 80)).toBeInViewport({ ratio: 0.9 });
  await game.open(90, 80);
  await expect(game.status).toContainText("won");
});

test("the window of cells follows the scroll, and keeps the focused one", async ({ page }) => {
  const game = await MinesweeperPage.open(page, LARGE);
  await game.mark(2, 2);
  await page.mouse.wheel(1000, 1200);
  await expect(game.cell(50, 60)).toBeInViewport();
  await expect(game.cell(2, 2)).toBeFocused();
  expect(await page.getByRole("gridcell").count()).toBeLessThanOrEqual(901);
  await expect(game.counter).toBeInViewport();
  await game.mark(50, 60);
  await expect(game.cell(50, 60)).toHaveAccessibleName("flag");
  await page.keyboard.press("Control+End");
  await expect(game.cell(99, 99)).toBeInViewport({ ratio: 0.9 });
});

test("Ctrl and the wheel zoom about the pointer, and the size is remembered", async ({ page }) => {
  const game = await MinesweeperPage.open(page, LARGE);
  const before = await pointOf(game.cell(20, 15));
  await game.mark(20, 15);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => game.tileSize()).toBe(30);
  const after = await pointOf(game.cell(20, 15));
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(2);
  await page.reload();
  await expect.poll(() => game.tileSize()).toBe(30);
  await game.setting("Tile size", "48");
  await expect.poll(() => game.tileSize()).toBe(48);
});

test("zoom goes out to the whole of 500 × 500, and the overview takes you anywhere", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=500&height=500&mines=40000");
  await game.button("Whole board").click();
  expect(await game.grid.evaluate((grid) => grid.scrollHeight - grid.clientHeight)).toBeLessThanOrEqual(1);
  await game.button("Whole board").click();
  await page.getByRole("img", { name: "Overview map" }).click();
  await expect(game.cell(250, 250)).toBeInViewport();
  await page.setViewportSize({ width: 1000, height: 600 });
  await expect(game.cell(250, 250)).toBeInViewport();
});

test.describe("at a pixel ratio of 1.25", () => {
  test.use({ deviceScaleFactor: 1.25 });

  test("the canvas has one pixel for each of the screen's", async ({ page }) => {
    const game = await MinesweeperPage.open(page, "?level=hard");
    const spare = (canvas) => canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width;
    expect(await game.grid.locator("canvas").evaluate(spare)).toBeCloseTo(0, 1);
  });
});
