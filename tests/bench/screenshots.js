import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deliver, screenshotOf } from "../support/pictures.js";
import { measure } from "./long-job.js";
import { percentile } from "./report.js";

const SAMPLES = 5;
const LIMIT_MB = 300;
/** The page has fetched its reader by then, as it would have while a player finds their picture. */
const SETTLE_MS = 1500;

/**
 * @typedef {{ look: string, rows: string[], cut: string[] }} Label A `?` in `rows` is a tile that nobody can read.
 * @typedef {{ rows: string[], cut: string[], unsure: Set<number> }} Reading
 */

/**
 * From a paste to its explanation; and, given a folder of labelled pictures, how many of them the page reads rightly.
 * @type {import("./main.js").Section}
 */
export async function screenshots(open, report, { pictures }) {
  const { page } = await open("/analyse/");
  const address = page.url();
  const cases = /** @type {const} */ ([
    ["a phone's screenshot", { rows: halfPlayed(16, 30), tile: 70, screen: [1170, 2532] }, 1000],
    ["a 4K screenshot", { rows: halfPlayed(30, 16), tile: 96, screen: [3840, 2160] }, 3000],
  ]);
  for (const [name, scene, limit] of cases) {
    const picture = await screenshotOf(page, { ...scene, screen: [...scene.screen] });
    /** @type {number[]} */
    const times = [];
    for (let round = 0; round < SAMPLES; round++) {
      const fresh = (await open("/analyse/")).page;
      await fresh.waitForTimeout(SETTLE_MS);
      times.push(await timeToExplain(fresh, picture));
      await fresh.context().close();
    }
    const [median, worst] = [50, 100].map((percent) => Math.round(percentile(times, percent)));
    report.judge(`${name}, from paste to explanation`, `under ${limit} ms`, `${median} ms; at worst ${worst} ms`, worst < limit);

    const profile = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
    const { page: growth } = await measure(profile, address, (fresh) => timeToExplain(fresh, picture));
    report.judge(`${name}, memory`, `the page grows by under ${LIMIT_MB} MB`, `${growth} MB`, growth < LIMIT_MB);
    await rm(profile, { recursive: true });
  }
  if (pictures) await labelled(open, report, pictures);
}

/**
 * A board on which every safe tile of the upper half is open.
 * @param {number} width
 * @param {number} height
 */
function halfPlayed(width, height) {
  const isMine = (/** @type {number} */ x, /** @type {number} */ y) => x >= 0 && x < width && y >= 0 && (x * x * 3 + y * y * 5 + x * y + x) % 11 < 2;
  const around = (/** @type {number} */ x, /** @type {number} */ y) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].filter((dy) => isMine(x + dx, y + dy))).length;
  const sign = (/** @type {number} */ x, /** @type {number} */ y) => (y >= height / 2 ? "#" : isMine(x, y) ? "F" : around(x, y));
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => sign(x, y)).join(""));
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {Buffer} picture
 */
async function timeToExplain(page, picture) {
  const pasted = await deliver(page, "paste", picture);
  const explained = await page.waitForFunction(() => document.querySelector(".sheet .picture") && performance.now());
  return Number(await explained.jsonValue()) - pasted;
}

/**
 * @param {Parameters<import("./main.js").Section>[0]} open
 * @param {import("./report.js").Report} report
 * @param {string} folder It has the pictures, and their labels by file name in `labels.json`.
 */
async function labelled(open, report, folder) {
  /** @type {Record<string, Label>} */
  const labels = JSON.parse(await readFile(join(folder, "labels.json"), "utf8"));
  /** @type {{ file: string, look: string, verdict: string }[]} */
  const results = [];
  for (const [file, label] of Object.entries(labels)) {
    const { page } = await open("/analyse/");
    const reading = await read(page, join(folder, file));
    results.push({ file, look: label.look, verdict: reading ? judge(reading, label) : "not read" });
    await page.context().close();
  }
  const count = (/** @type {typeof results} */ some, /** @type {string} */ wanted) => some.filter(({ verdict }) => verdict === wanted).length;
  for (const look of new Set(results.map(({ look }) => look))) {
    const some = results.filter((result) => result.look === look);
    const faults = some.filter(({ verdict }) => verdict !== "right").map(({ file, verdict }) => `; ${file}: ${verdict}`);
    report.note(`pictures: ${look}`, `${count(some, "right")} of ${some.length} right${faults.join("")}`);
  }
  const [right, unmarked] = [count(results, "right"), count(results, "wrong and unmarked")];
  report.judge("pictures with every tile and edge right", "9 in 10", `${right} of ${results.length}`, right >= 0.9 * results.length);
  report.judge("pictures wrong, and not marked as in doubt", "none", `${unmarked}`, unmarked === 0);
}

/**
 * What the page makes of a picture, by the link that Share gives.
 * @param {import("@playwright/test").Page} page
 * @param {string} path
 * @returns {Promise<Reading | undefined>}
 */
async function read(page, path) {
  await page.getByLabel("Screenshot").setInputFiles(path);
  await page.locator(".analyse-backdrop, [role=alert]").waitFor();
  if (await page.getByRole("alert").count()) return undefined;
  const shared = await page.evaluateHandle(() => ({ text: new Promise((resolve) => (navigator.share = async (data) => resolve(data?.text))) }));
  await page.getByRole("button", { name: "Share" }).click();
  const link = new URLSearchParams(String(await shared.evaluate(({ text }) => text)).split("#")[1]);
  const [size, , tiles] = String(link.get("position")).replaceAll("_", "#").split(".");
  const list = (/** @type {string} */ name) => link.get(name)?.split(",") ?? [];
  const rows = tiles.match(new RegExp(`.{${parseInt(size)}}`, "g")) ?? [];
  return { rows, cut: list("cut"), unsure: new Set(list("unsure").map(Number)) };
}

/**
 * At a cut edge, a row or column more or less is right too. A real edge that is taken for cut proves nothing false.
 * @param {Reading} reading
 * @param {Label} label
 */
function judge({ rows, cut, unsure }, label) {
  const slack = (/** @type {string} */ edge) => (label.cut.includes(edge) ? [0, -1, 1] : [0]);
  const offsets = (/** @type {string} */ start, /** @type {string} */ end, /** @type {number} */ spare) =>
    slack(start).filter((offset) => slack(end).includes(spare - offset));
  const width = rows[0].length;
  const wrongTiles = offsets("left", "right", width - label.rows[0].length).flatMap((left) =>
    offsets("top", "bottom", rows.length - label.rows.length).map((top) =>
      [...rows.join("")].flatMap((sign, index) => {
        const wanted = label.rows[Math.floor(index / width) - top]?.[(index % width) - left] ?? sign;
        return sign === wanted || (wanted === "?" && (sign === "#" || unsure.has(index))) ? [] : [index];
      }),
    ),
  );
  const hasFalseEdge = label.cut.some((edge) => !cut.includes(edge));
  if (wrongTiles.length === 0) return unsure.size > 0 ? "wrong size, with doubts marked" : "wrong and unmarked";
  if (hasFalseEdge || !wrongTiles.some((wrong) => wrong.every((index) => unsure.has(index)))) return "wrong and unmarked";
  if (!wrongTiles.some((wrong) => wrong.length === 0)) return "wrong, and marked";
  return cut.length === label.cut.length ? "right" : "a real edge taken for cut";
}
