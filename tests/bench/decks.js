import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { photoOf } from "../support/photos.js";
import { measure } from "./long-job.js";

const PHOTOS = 24;
const LIMIT_SECONDS = 10;
const LIMIT_MB = 300;
const STORED_LIMIT_MB = 2;

/**
 * From choosing a phone's photos to a saved deck.
 * @type {import("./main.js").Section}
 */
export async function decks(open, report) {
  const { page } = await open("/analyse/");
  const folder = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
  const paths = Array.from({ length: PHOTOS }, (_, seed) => join(folder, `IMG_${1000 + seed}.jpg`));
  for (const [seed, path] of paths.entries()) {
    await writeFile(path, await photoOf(page, { seed, size: [4032, 3024], isTurned: seed % 2 === 1 }));
  }
  const address = new URL("/cards/", page.url()).href;
  await page.context().close();

  let stored = 0;
  const { seconds, page: growth } = await measure(join(folder, "profile"), address, async (page) => {
    await page.getByRole("button", { name: "Decks" }).click();
    await page.getByRole("button", { name: "New deck" }).click();
    await page.getByLabel("Photos").setInputFiles(paths);
    await page.getByRole("progressbar").waitFor();
    await page.getByRole("progressbar").waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Save" }).click();
    await page.getByRole("button", { name: `${PHOTOS} pairs` }).waitFor();
    await page.waitForURL(/deck=/);
    stored = await page.evaluate(storedMegabytes);
  });
  const each = ((await stat(paths[0])).size / 1e6).toFixed(1);
  report.judge(
    `adding ${PHOTOS} photos of 12 megapixels (${each} MB each)`,
    `under ${LIMIT_SECONDS} s, with progress, in under ${LIMIT_MB} MB`,
    `${seconds} s; the page grows by ${growth} MB`,
    seconds < LIMIT_SECONDS && growth < LIMIT_MB,
  );
  report.judge("that deck, stored", `under ${STORED_LIMIT_MB} MB`, `${stored.toFixed(2)} MB`, stored < STORED_LIMIT_MB);
  await rm(folder, { recursive: true });
}

/** Runs in the page, whose database holds only the deck and its photos. */
async function storedMegabytes() {
  const answer = (/** @type {IDBRequest} */ request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("flip-and-flag"));
  /** @type {Uint8Array[]} */
  const records = await answer(database.transaction("replays").objectStore("replays").getAll());
  return records.reduce((sum, { length }) => sum + length, 0) / 1e6;
}
