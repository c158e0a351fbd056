import { FileServer } from "../support/server.js";
import { BARE_PAGE } from "./boards.js";
import { cell } from "./tab.js";

const HARD = "/minesweeper/?level=hard";
const MOVES = ["first open", "flag", "new game"];
const [WARM_UP, ROUNDS] = [3, 40];

/**
 * What a competitive player does most, with reduced motion, beside a bare page's press. BENCH_BASELINE may name the `dist` folder
 * of an earlier release, which then takes turns with this one.
 * @type {import("./main.js").Section}
 */
export async function hard(open, report) {
  const baseline = process.env.BENCH_BASELINE ? await new FileServer(process.env.BENCH_BASELINE).start() : undefined;
  const bare = await open(BARE_PAGE);
  const tabs = new Map([["hard", await open(HARD)]]);
  if (baseline) tabs.set("hard, baseline", await open(baseline.origin + HARD));
  for (const { page } of tabs.values()) await page.emulateMedia({ reducedMotion: "reduce" });

  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    /** @type {typeof report.add} */
    const add = (name, sample) => void (round >= WARM_UP && report.add(name, sample));
    add("press, a bare page beside hard", await bare.click("p", `[title="${round + 1}"]`));
    for (const [name, tab] of tabs) {
      add(`first open, ${name}`, await tab.click(cell(14, 8), cell(14, 8, { not: "closed" })));
      const closed = tab.page.getByRole("gridcell", { name: "closed" }).first();
      add(`flag, ${name}`, await tab.click(closed, "[role=gridcell][aria-label^=flag]", "right"));
      add(`new game, ${name}`, await tab.press("n", cell(14, 8, { is: "closed" })));
    }
  }
  await baseline?.stop();

  for (const move of MOVES) {
    const [own, earlier] = [...tabs.keys()].map((name) => report.figure(`${move}, ${name}`, "busyAfter", 50));
    const [subject, measured] = [`${move} on hard, main thread up to 200 ms after`, `${own.toFixed(1)} ms`];
    if (!baseline) report.note(subject, measured);
    else report.judge(subject, "0.7 of the baseline's", `${measured}, against ${earlier.toFixed(1)} ms`, own <= 0.7 * earlier);
  }
}
