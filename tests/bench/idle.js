import { lattice } from "./boards.js";
import { cell } from "./tab.js";

const SECONDS = 6;

/** @type {import("./main.js").Section} */
export async function idle(open, report) {
  const tab = await open(lattice(30, 16));
  await tab.page.locator(cell(2, 2)).click();
  await watch(tab, "idle, with the clock running", report);
  await tab.page.getByRole("button", { name: /^Pause/ }).click();
  await watch(tab, "paused", report);
}

/**
 * @param {import("./tab.js").Tab} tab
 * @param {string} name
 * @param {import("./report.js").Report} report
 */
async function watch({ page }, name, report) {
  const browser = /** @type {import("@playwright/test").Browser} */ (page.context().browser());
  // Time for the last move's save and animations.
  await page.waitForTimeout(2500);
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(() => console.timeStamp("start"));
  await page.waitForTimeout(SECONDS * 1000 + 200);
  /** @type {{ name: string, ts: number }[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;

  const start = events.find((event) => event.name === "TimeStamp");
  if (!start) throw new Error("The trace has nothing from the page");
  const within = events.filter(({ ts }) => ts > start.ts && ts <= start.ts + SECONDS * 1e6);
  const count = (/** @type {string[]} */ ...names) => within.filter((event) => names.includes(event.name)).length;
  const [frames, wakeUps] = [count("FireAnimationFrame"), count("TimerFire", "FireIdleCallback")];
  const running = await page.evaluate(() => document.getAnimations().filter((one) => one.playState === "running").length);
  report.judge(
    name,
    "no animation frames; at most one wake-up a second",
    `${frames} frames, ${running} animations and ${wakeUps} wake-ups in ${SECONDS} s`,
    frames === 0 && running === 0 && wakeUps <= SECONDS,
  );
}
