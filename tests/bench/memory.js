import { custom } from "./boards.js";

const [LIMIT_MB, FLAT_MB] = [64, 1];

/** @type {import("./main.js").Section} */
export async function memory(open, report) {
  const tab = await open(custom(500, 500, 50_000));
  /** @type {number[]} */
  const sizes = [];
  const weigh = async () => {
    sizes.push(await megabytes(tab));
    return sizes[sizes.length - 1];
  };

  const cases = /** @type {const} */ ([["1,000 new games", playGames, 1000], ["200 route changes", changeRoutes, 200]]);
  for (const [name, repeat, count] of cases) {
    // The first few compile code and fill pools, which is no leak.
    await tab.page.evaluate(repeat, 40);
    const before = await weigh();
    await tab.page.evaluate(repeat, count);
    const after = await weigh();
    const measured = `${before.toFixed(1)} to ${after.toFixed(1)} MB`;
    report.judge(`memory over ${name}`, `grows by under ${FLAT_MB} MB`, measured, after - before < FLAT_MB);
  }
  const most = Math.max(...sizes);
  report.judge("memory at 500 × 500", `at most ${LIMIT_MB} MB of heap and wasm`, `${most.toFixed(1)} MB`, most <= LIMIT_MB);
}

/**
 * JavaScript's heap, the DOM's, array buffers and wasm memory, after collecting garbage.
 * @param {import("./tab.js").Tab} tab
 */
async function megabytes({ page, session }) {
  // Time for storage to finish its writes.
  await page.waitForTimeout(1000);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(async () => {
    const script = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]"));
    // Asked to start again, the running module hands back its exports.
    const exports = await (await import(script.href)).default();
    const [memory] = Object.values(exports).filter((value) => value instanceof WebAssembly.Memory);
    return memory.buffer.byteLength;
  });
  return (usedSize + embedderHeapUsedSize + backingStorageSize + wasm) / 1e6;
}

/**
 * Runs in the page: a first open, then a new game.
 * @param {number} count
 */
async function playGames(count) {
  const tabStop = () => /** @type {HTMLElement} */ (document.querySelector("[role=gridcell][tabindex='0']"));
  for (let game = 0; game < count; game++) {
    for (const [key, code] of [["Enter", "Enter"], ["n", "KeyN"]]) {
      tabStop().dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      if (tabStop().ariaLabel?.startsWith("closed") !== (key === "n")) throw new Error(`${code} did nothing`);
    }
  }
}

/**
 * Runs in the page: round the four routes, ending on the board.
 * @param {number} count
 */
async function changeRoutes(count) {
  const board = "[role=grid]";
  const routes = [["./", ".hub"], ["cards/", ".cards"], ["history/", ".history-data"]];
  routes.push([location.href, board]);
  for (let change = 0; change < count; change++) {
    const [href, landmark] = routes[change % routes.length];
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
    for (let frames = 0; frames < 2 || !document.querySelector(landmark); frames++) {
      if (frames > 600) throw new Error(`${href} never showed`);
      await new Promise(requestAnimationFrame);
    }
  }
}
