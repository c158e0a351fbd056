// The least that shows each part of the site to work, for journeys about how the site is delivered.

import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/** A 5 × 5 board with mines at (3,2), (1,4) and (4,4). */
export const SMALL_BOARD = "minesweeper/#board=5x5.0.0.AAQEgA";
const SAFE_TILES = [[4, 2], [3, 3], [4, 3], [0, 4], [2, 4], [3, 4]];

/**
 * @param {Page} page
 * @param {number} column Counted from 0, as is the row.
 * @param {number} row
 */
export function tile(page, column, row) {
  return page.locator(`[role=row][aria-rowindex="${row + 1}"] [role=gridcell][aria-colindex="${column + 1}"]`);
}

/** @param {Page} page Showing the small board. */
export async function winSmallBoard(page) {
  for (const [column, row] of SAFE_TILES) await tile(page, column, row).click();
  await expect(page.getByRole("status").filter({ hasText: /won/i })).toHaveCount(1);
}

/** @param {Page} page Showing the small board, as yet unplayed. */
export async function expectSolverToWork(page) {
  await page.getByRole("button", { name: /^Probabilities/ }).click();
  await expect(tile(page, 4, 2)).toHaveAccessibleName(/, 0% mine/);
}

/** @param {Page} page Showing the history. */
export async function expectImporterToWork(page) {
  // An MBF board: 8 × 8, with two mines.
  const buffer = Buffer.from([8, 8, 0, 2, 1, 1, 6, 5]);
  await page.getByLabel(/^Import/).setInputFiles({ name: "board.mbf", mimeType: "application/octet-stream", buffer });
  await expect(page.getByRole("grid", { name: "Minefield" })).toHaveAttribute("aria-colcount", "8");
}

/**
 * Firefox logs an error if a page is left while the service worker is giving it a style sheet.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
export async function moveOn(page, address) {
  await page.waitForFunction(() => {
    const loaded = [...document.styleSheets].map(({ href }) => href).join();
    return ["cards", "learn", "analyse", "history", "shared"].every((part) => loaded.includes(`/${part}.css`));
  });
  await page.goto(address);
}
