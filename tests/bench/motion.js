import { setTimeout as sleep } from "node:timers/promises";
import { pointOf } from "../support/touch.js";
import { halfPlayed } from "./boards.js";
import { percentile } from "./report.js";

const ROUNDS = 5;
const STEPS = 90;
const CONTROL = 2;

/**
 * The turn of the wheel at each step. Both go out for half the steps and then come back.
 * @type {Record<string, ((sign: number) => { deltaY: number, modifiers?: number }) | undefined>}
 */
const MOTIONS = {
  idle: undefined,
  scrolling: (sign) => ({ deltaY: 60 * sign }),
  // 45 steps of 8% reach the whole board.
  zooming: (sign) => ({ deltaY: 8 * sign, modifiers: CONTROL }),
};

/** @type {import("./main.js").Section} */
export async function motion(open, report) {
  const { page, session } = await open(halfPlayed());
  const grid = page.getByRole("grid");
  const middle = await pointOf(grid);
  /** @type {Record<string, number[]>} */
  const rates = { idle: [], scrolling: [], zooming: [] };

  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, wheel] of Object.entries(MOTIONS)) {
      const counter = await grid.evaluateHandle(countFrames);
      const sent = [];
      for (let step = 0; step < STEPS; step++) {
        // Sent on time whether or not the page keeps up, as a hand would.
        const turn = wheel?.(step < STEPS / 2 ? 1 : -1);
        if (turn) sent.push(session.send("Input.dispatchMouseEvent", { type: "mouseWheel", deltaX: 0, ...middle, ...turn }));
        await sleep(16);
      }
      await Promise.all(sent);
      const { rate, moved } = await counter.evaluate((counter) => counter.stop());
      if (moved !== (name !== "idle")) throw new Error(`The board ${moved ? "moved" : "stood still"} while ${name}`);
      rates[name].push(rate);
      await sleep(200);
    }
  }

  const idle = percentile(rates.idle, 50);
  for (const name of ["scrolling", "zooming"]) {
    const rate = percentile(rates[name], 50);
    const measured = `${Math.round((100 * rate) / idle)}% (${rate.toFixed(0)} of ${idle.toFixed(0)} a second)`;
    report.judge(`${name} a half-played 500 × 500`, "at least 90% of an idle page's frames", measured, rate >= 0.9 * idle);
  }
}

/**
 * Runs in the page.
 * @param {Element} grid
 */
function countFrames(grid) {
  const start = performance.now();
  let [frames, moved] = [0, false];
  grid.addEventListener("scroll", () => (moved = true), { once: true });
  let request = requestAnimationFrame(function count() {
    frames++;
    request = requestAnimationFrame(count);
  });
  return {
    stop() {
      cancelAnimationFrame(request);
      return { rate: (1000 * frames) / (performance.now() - start), moved };
    },
  };
}
