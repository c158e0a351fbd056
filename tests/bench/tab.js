import { setTimeout as sleep } from "node:timers/promises";
import { LAPTOP } from "../support/browsers.js";
import { pointOf } from "../support/touch.js";

/**
 * @typedef {object} Sample Times are in milliseconds.
 * @property {number} painted From the input event until the main thread has finished the frame that shows its effect.
 * @property {number} frames 1 if that was within the first frame to start after the input.
 * @property {number} busy The main thread's CPU time up to then.
 * @property {number} busyAfter The same, with the release of the button and whatever soon follows.
 */

const FRAME_MS = 1000 / 60;
/** Longer than the board takes to settle and the move to be stored. */
const FOLLOW_UP_MS = 200;

/**
 * The selector of a cell, counted from 0, optionally with a name that starts or doesn't start in some way.
 * @param {number} column
 * @param {number} row
 * @param {{ is?: string, not?: string }} name
 */
export function cell(column, row, { is, not } = {}) {
  const name = (is ? `[aria-label^="${is}"]` : "") + (not ? `:not([aria-label^="${not}"])` : "");
  return `[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]${name}`;
}

/** A Minesweeper page with a browser profile and a process of its own. */
export class Tab {
  /**
   * @param {import("@playwright/test").Browser} browser
   * @param {string} url
   */
  static async open(browser, url) {
    const page = await browser.newPage({ ...LAPTOP, locale: "en-GB", serviceWorkers: "block" });
    page.on("pageerror", (error) => {
      throw error;
    });
    const session = await page.context().newCDPSession(page);
    await page.goto(url);
    await page.getByRole("gridcell").first().waitFor();
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return new Tab(page, session);
  }

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} session
   */
  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  /**
   * Times a press of a mouse button on `target`, until the page has an element that matches `effect`.
   * @param {string | import("@playwright/test").Locator} target
   * @param {string} effect
   * @param {"left" | "right"} button
   */
  async click(target, effect, button = "left") {
    const { mouse } = this.page;
    const { x, y } = await pointOf(typeof target === "string" ? this.page.locator(target) : target);
    await mouse.move(x, y);
    return this.#time(effect, () => mouse.down({ button }), () => mouse.up({ button }));
  }

  /**
   * The same for a key.
   * @param {string} key
   * @param {string} effect
   */
  press(key, effect) {
    return this.#time(effect, () => this.page.keyboard.down(key), () => this.page.keyboard.up(key));
  }

  /**
   * @param {string} effect
   * @param {() => Promise<void>} down
   * @param {() => Promise<void>} up
   * @returns {Promise<Sample>}
   */
  async #time(effect, down, up) {
    const probe = await this.page.evaluateHandle(awaitPaint, effect);
    // Input comes at any moment of a frame.
    await sleep(Math.random() * FRAME_MS);
    const start = await this.busy();
    const [{ input, frameStart, painted }] = await Promise.all([probe.evaluate(({ times }) => times), down()]);
    const busy = (await this.busy()) - start;
    await up();
    await sleep(FOLLOW_UP_MS);
    const firstFrameStart = frameStart - Math.floor((frameStart - input) / FRAME_MS) * FRAME_MS;
    const frames = Math.max(1, Math.ceil((painted - firstFrameStart) / FRAME_MS));
    return { painted: painted - input, frames, busy, busyAfter: (await this.busy()) - start };
  }

  /** The main thread's CPU time so far, less what it spent on this program's own questions. */
  async busy() {
    const { metrics } = await this.session.send("Performance.getMetrics");
    const seconds = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return (seconds.TaskDuration - seconds.DevToolsCommandDuration) * 1000;
  }
}

/**
 * Runs in the page. From the next input, looks in each frame for `effect`.
 * @param {string} effect
 * @returns {{ times: Promise<{ input: number, frameStart: number, painted: number }> }}
 */
function awaitPaint(effect) {
  if (document.querySelector(effect)) throw new Error(`${effect} is there before the input`);
  const listening = new AbortController();
  const { port1, port2 } = new MessageChannel();
  const times = new Promise((resolve, reject) => {
    /** @param {Event} event */
    const onInput = ({ timeStamp: input }) => {
      listening.abort();
      requestAnimationFrame(function look(frameStart) {
        if (frameStart - input > 20_000) return reject(new Error(`${effect} never came`));
        if (!document.querySelector(effect)) return requestAnimationFrame(look);
        // A message posted during a frame arrives once its style, layout and paint are done. While an effect runs,
        // the browser may put further frames before it, and then the next frame says as much.
        const finish = () => resolve({ input, frameStart, painted: performance.now() });
        const next = requestAnimationFrame(finish);
        port1.onmessage = () => {
          cancelAnimationFrame(next);
          finish();
        };
        port2.postMessage(null);
      });
    };
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, onInput, { capture: true, signal: listening.signal });
    }
  });
  return { times };
}
