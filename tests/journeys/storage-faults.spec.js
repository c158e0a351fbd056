import { expect, test } from "../support/fixtures.js";
import { CardsPage, PREVIEW } from "./pages/cards.js";
import { HistoryPage } from "./pages/history.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";
import { backupOf, keyOf, record, result } from "../support/records.js";
import { stored } from "./pages/database.js";

const FAULTS = {
  async full(page, origin) {
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  },
  blocked: (page) =>
    page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException("Denied", "SecurityError");
      };
      IDBFactory.prototype.open = refuse;
      navigator.locks.request = async () => refuse();
      Object.defineProperty(window, "localStorage", { get: refuse });
    }),
  absent: (page) =>
    page.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage"]) delete window[name];
      for (const name of ["locks", "storage"]) delete Navigator.prototype[name];
    }),
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, both games play on and say once that they can't save`, async ({ page, baseURL }) => {
    await cause(page, baseURL);
    await page.clock.install();
    const game = await MinesweeperPage.board(page, A);
    await game.open(4, 2);
    await expect(game.alert).toHaveText([/can't be saved/]);
    await game.button("Dismiss").click();
    for (const tile of SAFE_ON_A.slice(1)) await game.open(...tile);
    await expect(game.status).toContainText("won");

    await page.getByRole("link", { name: "Cards" }).click();
    const cards = new CardsPage(page);
    // The preview could otherwise be over before it is seen.
    await page.clock.pauseAt(Date.now() + 600_000);
    await cards.button("Start").click();
    await expect(page.getByText("Remember the cards")).toBeVisible();
    await cards.wait(PREVIEW + 60_000);
    await expect(cards.status).toContainText(/stage 1/i);
    await page.clock.resume();

    await page.getByRole("link", { name: "History" }).click();
    const history = new HistoryPage(page);
    await expect(history.games).toHaveText([/Stage 1/, /Won/]);
    await expect(history.alert).toHaveCount(0);
    expect(String(await history.download("Export backup")).match(/^results /gm)).toHaveLength(2);
  });
}

test("damaged and newer records are reported and never touched, and the rest opens", async ({ page }) => {
  const cut = (stored) => ({ ...stored, bytes: stored.bytes.slice(0, -1) });
  const setAside = [cut(record("saves", 5, [5])), record("saves", 6, [6], 99), cut(result(2)), record("results", 3, [], 99)];
  const history = await new HistoryPage(page).openWith([...setAside, result(1), cut(record("replays", 1, [1]))]);
  await expect(history.alert).toHaveText([/2 damaged records/, /2 records from a newer version/]);
  await history.games.getByRole("link", { name: "Review" }).click();
  await expect(history.alert).toHaveText([/record is damaged/]);
  await page.goto(`/history/?game=${keyOf(3)}`);
  await expect(history.alert).toHaveText([/newer version/]);

  const game = await MinesweeperPage.board(page, A);
  await expect(game.alert).toContainText("set aside");
  await game.open(3, 2);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.getByRole("link", { name: "History" }).click();
  await history.import(backupOf([result(2), result(3), result(4)]));
  await expect(history.games).toHaveCount(3);
  await history.button("Delete all").click();
  await history.answer("Delete");
  await expect(history.empty).toBeVisible();
  expect(await stored(page)).toEqual(setAside);
});

test("a database from a newer release is left as it is", async ({ page }) => {
  await new HistoryPage(page).openWith([result(1)]);
  await page.evaluate(async () => {
    const request = indexedDB.open("flip-and-flag", 2);
    await new Promise((resolve) => (request.onsuccess = resolve));
  });
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await expect(game.alert).toContainText("can't be saved");
  expect(await stored(page)).toEqual([result(1)]);
});
