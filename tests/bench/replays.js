import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hardReplay } from "./hard-replays.js";
import { measure } from "./long-job.js";

const BOARDS = 50;
const LIMIT_SECONDS = 15;
const LIMIT_RATIO = 12;
const LIMIT_MB = 300;
/** A page that answers within this feels immediate. */
const LIMIT_TASK_MS = 100;

/**
 * A folder of 1,000 hard replays, and one of 10,000, each imported into an empty profile.
 * @type {import("./main.js").Section}
 */
export async function replays(open, report) {
  const address = new URL("/history/", (await open("/minesweeper/")).page.url()).href;
  const games = Array.from({ length: BOARDS }, hardReplay);

  /** @param {number} count */
  async function importFolder(count) {
    const root = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
    const folder = join(root, "replays");
    await mkdir(folder);
    for (let nth = 0; nth < count; nth++) await writeFile(join(folder, `${nth}.evf`), games[nth % BOARDS](Math.floor(nth / BOARDS)));
    const measured = await measure(join(root, "profile"), address, async (page) => {
      const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Add a folder" }).click()]);
      await picker.setFiles(folder);
      await page.getByText(`${count.toLocaleString("en")} games added.`, { exact: true }).waitFor();
    });
    await rm(root, { recursive: true });
    return measured;
  }

  const [few, many] = [await importFolder(1000), await importFolder(10_000)];
  const ratio = many.seconds / few.seconds;
  report.judge("importing 1,000 hard replays", `under ${LIMIT_SECONDS} s`, `${few.seconds} s`, few.seconds < LIMIT_SECONDS);
  report.judge("the longest task meanwhile", `under ${LIMIT_TASK_MS} ms`, `${few.longestTask} ms`, few.longestTask < LIMIT_TASK_MS);
  report.judge("importing 10,000", `at most ${LIMIT_RATIO} × that`, `${many.seconds} s, ${ratio.toFixed(1)} ×; longest task ${many.longestTask} ms`, ratio <= LIMIT_RATIO);
  report.judge("the page's growth meanwhile", `under ${LIMIT_MB} MB`, `${many.page} MB (the browser's own process, ${many.browser} MB)`, many.page < LIMIT_MB);
}
