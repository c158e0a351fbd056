/** A board with mines at (3,2), (1,4) and (4,4). */
export const ROWS = [".....", ".....", "...*.", ".....", ".*..*"];

/** @typedef {[seconds: number, button: "l" | "r", column: number, row: number]} Click */

/**
 * A game as RAWVF.
 * @param {Click[]} clicks
 * @param {string[]} rows
 */
export function rawvf(clicks, rows = ROWS) {
  const events = clicks.flatMap(([seconds, button, column, row]) =>
    ["c", "r"].map((edge) => `${seconds} ${button}${edge} (${column * 16} ${row * 16})`),
  );
  return ["RawVF_Version: Rev5", "Board:", ...rows, "Events:", ...events].join("\n");
}

/**
 * Chooses a file on the history page, under a name that doesn't tell its format.
 * @param {import("@playwright/test").Page} page
 * @param {string | Buffer} content
 */
export async function importFile(page, content) {
  await page.getByLabel("Import").setInputFiles({ name: "file", mimeType: "", buffer: Buffer.from(content) });
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} column
 * @param {number} row
 */
export function tile(page, column, row) {
  return page.getByRole("grid", { name: "Minefield" }).locator(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
}
