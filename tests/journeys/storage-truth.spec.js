// Storage that closes, fills up or changes behind the page's back, and backups too large to hold at once.

import { writeFile } from "node:fs/promises";
import { expect, setTabHidden, test } from "../support/fixtures.js";
import { backupOf, keyOf, record, result } from "../support/records.js";
import { countGames, store, stored } from "./pages/database.js";
import { HistoryPage } from "./pages/history.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

test("a connection that has closed is opened again", async ({ page }) => {
  await page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...details) {
      window.connection = this;
      return begin.apply(this, details);
    };
  });
  const history = await new HistoryPage(page).openWith([result(1), result(2)]);
  await page.evaluate(() => window.connection.close());
  expect(String(await history.download("Export backup")).match(/^results /gm)).toHaveLength(2);
  await page.getByRole("link", { name: "Flip & Flag" }).click();
  await page.evaluate(() => window.connection.close());
  await page.getByRole("link", { name: "History" }).click();
  await expect(history.games).toHaveCount(2);
});

test("a database that can't be opened again is a failure, and no empty history or backup", async ({ page }) => {
  const history = await new HistoryPage(page).openWith([result(1)]);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("flip-and-flag", 2).onsuccess = resolve)));
  await history.button("Export backup").click();
  await expect(history.alert).toContainText("no backup was made");
  await page.reload();
  await expect(history.alert).toContainText("can't be read");
  await expect(history.empty).toHaveCount(0);
});

test("the history follows another tab that deletes one game and adds one", async ({ page, context }) => {
  const history = await new HistoryPage(page).openWith([result(1, { ms: 11_000 }), result(2, { ms: 22_000 })]);
  await expect(history.figure("Best")).toHaveText("0:11.00");
  const other = await new HistoryPage(await context.newPage()).open();
  await other.games.last().getByRole("button", { name: "Delete" }).click();
  await other.answer("Delete");
  await expect(history.figure("Best")).toHaveText("0:22.00");

  // As a tab of an older release would, telling nobody.
  await page.evaluate(async (key) => {
    const request = indexedDB.open("flip-and-flag");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.transaction("results", "readwrite").objectStore("results").delete(key);
  }, keyOf(2));
  await store(page, [result(3, { ms: 33_000 })]);
  await setTabHidden(page, false);
  await expect(history.figure("Best")).toHaveText("0:33.00");
});

test("a game that met a full disk is stored once there is room, and the alert goes", async ({ page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...details) {
      if (!window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, details);
    };
  });
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await expect(game.alert).toContainText("can't be saved");
  await page.evaluate(() => (window.hasRoom = true));
  await expect.poll(() => stored(page, ["results", "replays"])).toHaveLength(2);
  await expect(game.alert).toHaveCount(0);
});

test("Undo doesn't store the board again, and its game outlives the one that it continues", async ({ page }) => {
  const game = await MinesweeperPage.board(page, boardLink(500, 500, [0, 0], (col) => col === 3));
  for (const row of [0, 1, 2]) {
    await game.open(3, row);
    await game.expectVerdict();
    if (row < 2) await game.button("Undo").click();
  }
  await expect.poll(() => stored(page, ["replays"])).toHaveLength(3);
  expect((await stored(page, ["replays"])).filter(({ bytes }) => bytes.length > 100)).toHaveLength(1);

  const history = await new HistoryPage(page).open();
  await history.games.last().getByRole("button", { name: "Delete" }).click();
  await history.answer("Delete");
  await expect(history.games).toHaveCount(2);
  await history.games.first().getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: /^Move/ })).toBeVisible();
  await history.button("Go to the end").click();
  await expect(game.cell(3, 2)).toHaveAccessibleName("exploded mine");
});

test.describe("a backup of many pieces", () => {
  const games = Array.from({ length: 300 }, (_, id) => [result(id + 10), record("replays", id + 10, Array(8000).fill(id % 100))]).flat();
  const backup = backupOf(games);

  async function importing(page, info, content) {
    const history = await new HistoryPage(page).openWith([result(1)]);
    await writeFile(info.outputPath("backup"), content);
    await history.importFile(info.outputPath("backup"));
    return history;
  }

  test("goes in and comes out whole", async ({ page }, info) => {
    const history = await importing(page, info, backup);
    await expect(history.status).toContainText("300 games");
    const lines = (text) => String(text).match(/^(results|replays) .*/gm).sort();
    expect(lines(await history.download("Export backup"))).toEqual(lines(backupOf([result(1), ...games])));
  });

  test("leaves nothing behind if its end is damaged", async ({ page }, info) => {
    const history = await importing(page, info, backup.replace(/end .*/, "end 00000000"));
    await expect(history.alert).toContainText("damaged");
    expect(await stored(page)).toEqual([result(1)]);
  });

  test("shows its progress, and leaves nothing behind if it is cancelled", async ({ page }, info) => {
    // Each piece after the first waits to be let through.
    await page.addInitScript(() => {
      const slice = Blob.prototype.slice;
      const gate = new Promise((resolve) => (window.letThrough = resolve));
      Blob.prototype.slice = function (start, end) {
        const piece = slice.call(this, start, end);
        return start === 0 ? piece : { arrayBuffer: () => gate.then(() => piece.arrayBuffer()) };
      };
    });
    const history = await importing(page, info, backup);
    await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
    await history.button("Cancel").click();
    await page.evaluate(() => window.letThrough());
    await expect(history.status).toContainText("Cancelled");
    expect(await stored(page)).toEqual([result(1)]);
  });

  test("leaves only whole games if it stops while adding them, and takes none from another tab", async ({ page, context }, info) => {
    // The file is checked to its end, and then read again. The second reading waits after one piece.
    await page.addInitScript(() => {
      const [slice, gate] = [Blob.prototype.slice, new Promise((resolve) => (window.letThrough = resolve))];
      let starts = 0;
      Blob.prototype.slice = function (start, end) {
        const piece = slice.call(this, start, end);
        if (start === 0 && end > 2000) starts++;
        return start === 0 || starts < 2 ? piece : { arrayBuffer: () => gate.then(() => piece.arrayBuffer()) };
      };
    });
    const history = await importing(page, info, backup);
    const count = (store) => countGames(page, store);
    await expect.poll(() => count("replays")).toBeGreaterThan(0);
    expect(await count("results")).toBe((await count("replays")) + 1);

    const other = await new HistoryPage(await context.newPage()).open();
    await other.importFile(info.outputPath("backup"));
    await expect(other.status).toContainText("Backup imported");
    await history.button("Cancel").click();
    await page.evaluate(() => window.letThrough());
    await expect(history.status).toHaveText(/\d+ games added.*The rest was cancelled/);
    expect([await count("results"), await count("replays")]).toEqual([301, 300]);
  });
});
