import { brotliCompressSync } from "node:zlib";
import { PHONE } from "../support/browsers.js";
import { DIST, FileServer } from "../support/server.js";
import { percentile } from "./report.js";

const ROUNDS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/**
 * From the request for the page to a playable hard board, on a slow phone with an empty cache. BENCH_BASELINE may name
 * the `dist` folder of an earlier release, which then takes turns with this one.
 * @type {import("./main.js").Section}
 */
export async function firstVisit(_open, report, { browser }) {
  const folders = [DIST, ...(process.env.BENCH_BASELINE ? [process.env.BENCH_BASELINE] : [])];
  const sites = await Promise.all(folders.map(async (folder) => ({ server: await compressing(folder), times: /** @type {number[]} */ ([]) })));
  // The first round has each file compressed.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { server, times } of sites) {
      const ms = await visit(browser, `${server.origin}/minesweeper/?level=hard`);
      if (round > 0) times.push(ms);
    }
  }
  await Promise.all(sites.map(({ server }) => server.stop()));

  const [own, earlier] = sites.map(({ times }) => percentile(times, 50) / 1000);
  const [subject, measured] = ["a first visit on a slow phone, to a playable hard board", `${own.toFixed(2)} s`];
  if (!earlier) report.note(subject, measured);
  else report.judge(subject, "0.75 of the baseline's", `${measured}, against ${earlier.toFixed(2)} s`, own <= 0.75 * earlier);
}

/** @param {string} folder */
function compressing(folder) {
  const [server, known] = [new FileServer(folder), new Map()];
  server.brotli = (file, body) => known.get(file) ?? known.set(file, brotliCompressSync(body)).get(file);
  return server.start();
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} url
 */
async function visit(browser, url) {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(logWhenPlayable);
  const logged = page.waitForEvent("console", (message) => message.type() === "info");
  await page.goto(url, { waitUntil: "commit" });
  const ms = Number((await logged).text());
  await page.close();
  return ms;
}

/** Runs in the page. Logs the time at the end of the first frame that has the board. */
function logWhenPlayable() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[role=gridcell][aria-label]")) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => console.info(performance.now());
    requestAnimationFrame(() => port2.postMessage(null));
  });
  observer.observe(document, { childList: true, subtree: true });
}
