import { setTimeout as sleep } from "node:timers/promises";
import { striped } from "./boards.js";
import { percentile } from "./report.js";
import { cell } from "./tab.js";

const ROUNDS = 6;
/** A frame that comes this long after the last has missed its turn. */
const LATE_MS = 25;

/** @typedef {{ name: string, at: [number, number], shows: string, ms: number, button?: "right" }} Step `ms` outlasts its effect. */

/** @type {Step[]} */
const MOVES = [
  { name: "opening", at: [14, 0], shows: cell(14, 0, { is: "empty" }), ms: 1100 },
  { name: "flag", at: [14, 8], shows: cell(14, 8, { is: "flag" }), ms: 700, button: "right" },
  { name: "flag", at: [16, 8], shows: cell(16, 8, { is: "flag" }), ms: 700, button: "right" },
  { name: "chord", at: [15, 7], shows: cell(15, 8, { is: "2" }), ms: 800 },
];
/** @type {Step[]} */
const ENDINGS = [
  { name: "loss", at: [19, 8], shows: cell(19, 8, { is: "exploded" }), ms: 2300 },
  { name: "win", at: [20, 8], shows: cell(20, 8, { is: "2" }), ms: 2500 },
];
const NAMES = [...new Set([...MOVES, ...ENDINGS].map(({ name }) => name))];

/** @type {import("./main.js").Section} */
export async function effects(open, report) {
  /** @type {Record<string, number[]>} The main thread's time for a move and all that follows it. */
  const costs = {};
  let [idleFrames, framesSeen] = [0, 0];
  for (const [board, width, height] of /** @type {const} */ ([["hard", 30, 16], ["500 × 500", 500, 500]])) {
    for (const motion of ["on", "off"]) {
      const tab = await open(striped(width, height));
      await tab.page.emulateMedia({ reducedMotion: motion === "on" ? "no-preference" : "reduce" });
      await play(tab, async ({ name, at, shows, ms, button }) => {
        const [key, start] = [`${name}, ${board}, motion ${motion}`, await tab.busy()];
        report.add(key, await tab.click(cell(...at), shows, button));
        await sleep(ms);
        (costs[key] ??= []).push((await tab.busy()) - start);
      });
      if (motion === "on") idleFrames += await tab.page.evaluate(countRequestedFrames);
      await tab.page.close();
    }
  }

  const slowed = await open(striped(30, 16));
  /** @type {Record<string, number[]>} */
  const gaps = {};
  await play(slowed, async ({ name, at, shows, ms, button }) => {
    await slowed.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const watcher = await slowed.page.evaluateHandle(watchFrames);
    await slowed.click(cell(...at), shows, button);
    await sleep(ms);
    const seen = await watcher.evaluate((watcher) => watcher.stop());
    await slowed.session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    (gaps[name] ??= []).push(...seen);
    framesSeen += seen.length;
  });
  if (framesSeen === 0) throw new Error("No effect was drawn");

  for (const name of NAMES) {
    const [on, off] = ["on", "off"].map((motion) => report.figure(`${name}, hard, motion ${motion}`, "frames", 50));
    report.judge(`${name} on hard, with motion`, "first shown no later than without", `frame ${on}, against ${off}`, on <= off);

    const onTime = gaps[name].filter((gap) => gap < LATE_MS).length / gaps[name].length;
    const share = `${Math.floor(100 * onTime)}% of ${gaps[name].length}`;
    report.judge(`${name} on hard, CPU slowed four times`, "95% of the effect's frames on time", share, onTime >= 0.95);

    const cost = (/** @type {string} */ board) =>
      percentile(costs[`${name}, ${board}, motion on`], 50) - percentile(costs[`${name}, ${board}, motion off`], 50);
    const [hard, huge] = [cost("hard"), cost("500 × 500")];
    const measured = `${huge.toFixed(0)} ms, against ${hard.toFixed(0)} ms`;
    report.judge(`the effect of ${name}, 500 × 500`, "main thread at most 1.25 × that on hard", measured, huge <= 1.25 * hard);
  }
  report.judge("after the effects", "no animation frames", `${idleFrames} frames`, idleFrames === 0);
}

/**
 * Plays the board again and again, losing and winning by turns.
 * @param {import("./tab.js").Tab} tab
 * @param {(step: Step) => Promise<void>} make
 */
async function play({ page }, make) {
  // The effects come with a later part.
  await sleep(2000);
  for (let round = 0; round < ROUNDS; round++) {
    if (round > 0) await page.getByRole("button", { name: /^Retry/ }).click();
    await page.locator(cell(14, 0, { is: "closed" })).waitFor();
    for (const step of [...MOVES, ENDINGS[round % 2]]) await make(step);
  }
}

/** Runs in the page. Notes the time between frames while an effect is on show. */
function watchFrames() {
  /** @type {number[]} */
  const gaps = [];
  let last = 0;
  let request = requestAnimationFrame(function note(now) {
    if (document.querySelector(".motion")) gaps.push(now - last);
    last = now;
    request = requestAnimationFrame(note);
  });
  return {
    stop() {
      cancelAnimationFrame(request);
      return gaps;
    },
  };
}

/** Runs in the page. How many frames it asks for in a second. */
async function countRequestedFrames() {
  const request = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (action) => (count++, request(action));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  window.requestAnimationFrame = request;
  return count;
}
