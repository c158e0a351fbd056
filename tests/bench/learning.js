import { cell } from "./tab.js";

const SAMPLES = 60;
const HARD = "30x16.15.8.WhBlcgYAEnALAAAIAiCBAyAEQQAIAVgAQAUISRACY3BgCGRQAAIBi0AGAQGkIAEAUBBEUoIAQISECSQI";

/**
 * From Next puzzle to that puzzle, for the pattern that is slowest to make; from Next board to a dense board; and from
 * an edit to its chances.
 * @type {import("./main.js").Section}
 */
export async function learning(open, report) {
  const puzzles = await open("/learn/?puzzle=2-2-2-corner");
  for (let round = 0; round < SAMPLES; round++) {
    // Next is pressed as soon as it is there, which leaves the least time to make the puzzle.
    await puzzles.page.getByRole("button", { name: "Show me" }).press("Enter");
    await puzzles.page.locator(".go-on.ready").waitFor();
    report.add("next puzzle", await puzzles.press("Enter", ".go-on:not(.ready)"));
  }
  const ms = report.figure("next puzzle", "painted", 95);
  report.judge("next puzzle", "on screen within 100 ms", `${ms.toFixed(0)} ms at the 95th percentile`, ms < 100);
  await puzzles.page.close();

  const dense = await open("/learn/?puzzle=dense");
  for (let round = 0; round < SAMPLES / 3; round++) {
    // Hints win it far sooner than a player would.
    await dense.page.locator(".go-on:not(.ready)").waitFor();
    while (!(await dense.page.locator(".go-on.ready").count())) await dense.page.keyboard.press("h");
    await dense.page.getByRole("button", { name: "Next board" }).focus();
    report.add("next dense board", await dense.press("Enter", ".go-on:not(.ready)"));
  }
  const wait = report.figure("next dense board", "painted", 95);
  report.judge("next dense board", "on screen within 100 ms", `${wait.toFixed(0)} ms at the 95th percentile`, wait < 100);
  await dense.page.close();

  const editor = await open(`/minesweeper/#board=${HARD}`);
  for (let presses = 0; presses < 300; presses++) await editor.page.keyboard.press("h", { delay: 10 });
  await editor.page.getByRole("button", { name: "Analyse" }).click();
  await editor.page.locator("[aria-label*='% mine']").first().waitFor();
  // Far from the opened tiles, a 0 makes its neighbour safe and a closed tile undoes that.
  const corner = await editor.page.evaluate(() => {
    const name = (/** @type {number} */ column, /** @type {number} */ row) =>
      document.querySelector(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`)?.ariaLabel ?? "";
    const isUntouched = (/** @type {number[]} */ [column, row]) =>
      [0, 1, 2].every((across) => [0, 1, 2].every((down) => name(Math.abs(column - across), Math.abs(row - down)).startsWith("closed")));
    return [[0, 0], [29, 0], [0, 15], [29, 15]].find(isUntouched);
  });
  if (!corner) throw new Error("Every corner of the board is opened");
  const beside = cell(Math.abs(corner[0] - 1), corner[1]);
  const focusCorner = () => editor.page.locator(cell(corner[0], corner[1])).focus();
  for (let round = 0; round < SAMPLES / 2; round++) {
    await focusCorner();
    report.add("analysis edit, hard", await editor.press("0", `${beside}[aria-label^="closed, 0%"]`));
    await focusCorner();
    report.add("analysis edit, hard", await editor.press("Delete", `${beside}:not([aria-label^="closed, 0%"])`));
  }
  report.judgeFrames("an edit on a hard analysis board, to its chances", ["analysis edit, hard"], 3);
}
