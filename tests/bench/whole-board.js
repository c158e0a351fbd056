import { custom, lattice } from "./boards.js";
import { cell } from "./tab.js";

const ROUNDS = 20;

/**
 * What passes over every tile: a first open that clears nearly all, a new game, and a loss.
 * @type {import("./main.js").Section}
 */
export async function wholeBoard(open, report) {
  const sparse = { "100 × 100": await open(custom(100, 100, 10)), "500 × 500": await open(custom(500, 500, 10)) };
  const dense = await open(lattice(500, 500));

  // Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    /** @type {typeof report.add} */
    const add = (name, sample) => void (round > 0 && report.add(name, sample));
    for (const [size, tab] of Object.entries(sparse)) {
      add(`first open, ${size}, 10 mines`, await tab.click(cell(5, 5), cell(5, 5, { not: "closed" })));
      add(`new game, ${size}`, await tab.press("n", cell(5, 5, { is: "closed" })));
    }
    add("loss, 500 × 500", await dense.click(cell(4, 4), cell(7, 7, { is: "mine" })));
    await dense.page.getByRole("button", { name: /^Retry/ }).first().click();
    await dense.page.locator(cell(4, 4, { is: "closed" })).waitFor();
  }

  const limits = {
    "first open, 100 × 100, 10 mines": 2,
    "first open, 500 × 500, 10 mines": 4,
    "loss, 500 × 500": 4,
    "new game, 500 × 500": 2,
  };
  for (const [name, limit] of Object.entries(limits)) report.judgeFrames(name, [name], limit);
}
