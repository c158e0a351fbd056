import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { backupOf, result } from "../support/records.js";
import { ROWS } from "../support/replays.js";
import { zipOf } from "../support/zip.js";
import { stored } from "./pages/database.js";
import { fixture, HistoryPage, wonBy } from "./pages/history.js";

/**
 * @param {string} folder
 * @param {Record<string, string | Buffer>} files
 */
async function writeFolder(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
  return folder;
}

test("a folder comes in whole but for its bad files, and adds nothing when dropped again", async ({ page }, info) => {
  const folder = await writeFolder(info.outputPath("games"), {
    "2019/a": wonBy("Ada", 10),
    "2019/cut": (await readFile(fixture("won.rmv"))).subarray(0, 100),
    "2019/.DS_Store": "hidden",
    "more.zip": zipOf([["b", wonBy("Ada", 11)], ["a again", wonBy("Renamed", 10)], ["notes", "Shopping list\nEggs"]]),
    backup: backupOf([result(1)]),
    board: ROWS.join("\n"),
  });
  const history = await new HistoryPage(page).open();
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), history.button("Add a folder of replays").click()]);
  expect(await picker.element().evaluate((/** @type {HTMLInputElement} */ input) => input.isConnected && input.multiple)).toBe(true);
  await picker.setFiles(folder);
  await expect(page.getByText("2 games added. 1 game was already here. 2 files were refused.")).toBeFocused();
  expect((await history.files.allTextContents()).sort()).toEqual([
    "games/2019/cut The RMV file is cut short.",
    expect.stringContaining("games/backup Backup imported: 1 game added"),
    "games/board Play this board",
    expect.stringContaining("games/more.zip/notes The file is not a backup, a replay"),
  ]);
  await expect(history.games).toHaveCount(3);
  await expectAccessible(page);

  const before = await stored(page);
  const browser = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data: { items: [], files: [folder], dragOperationsMask: 1 } });
  }
  await expect(page.getByText("0 games added. 3 games were already here. 2 files were refused.")).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await page.getByRole("link", { name: "Play this board" }).click();
  await expect(page).toHaveURL(/#board=5x5/);
});

test("a zip over a limit is refused, and a cancelled one keeps what it has added", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  const zip = zipOf(Array.from({ length: 5000 }, (_, nth) => [`${nth}`, wonBy("Ada", 1 + nth / 100)]));
  await history.import(zip.subarray(0, 9000));
  await expect(history.alert).toContainText("Nothing was imported. The zip is damaged or cut short.");
  await history.import(zipOf(Array.from({ length: 20_001 }, (_, nth) => [`${nth}`, ""])));
  await expect(history.alert).toContainText("the limit is 20,000 files");

  // The reader is held up partway, so that a quick machine can't finish before Cancel.
  const gate = await page.evaluateHandle(() => {
    const [{ postMessage }, gate] = [Worker.prototype, { open: () => {} }];
    const opened = new Promise((resolve) => (gate.open = () => resolve(true)));
    let count = 0;
    Worker.prototype.postMessage = new Proxy(postMessage, {
      apply: (...call) => (++count < 500 ? Reflect.apply(...call) : opened.then(() => Reflect.apply(...call))),
    });
    return gate;
  });
  await history.import(zip);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await history.button("Cancel").click();
  await gate.evaluate((gate) => gate.open());
  const totals = await page.getByText("The rest was cancelled").textContent();
  const added = (await stored(page, ["results"])).length;
  expect(totals).toContain(`${added.toLocaleString("en")} games added`);
  expect(added).toBeLessThan(5000);
});
