// Only the player ends a game.

import { expect, test } from "../support/fixtures.js";
import { CardsPage } from "./pages/cards.js";
import { stored } from "./pages/database.js";
import { HistoryPage } from "./pages/history.js";
import { A, DAILY, MinesweeperPage, openTiles, SAFE_ON_A, safeTilesOfDaily } from "./pages/minesweeper.js";

async function begin(page, address) {
  const game = await MinesweeperPage.open(page, address);
  await game.open(4, 4);
  await expect(game.button("Pause")).toBeEnabled();
  const position = await game.position();
  await game.button("Pause").click();
  return [game, position];
}

async function expectToResume(page, address, position) {
  const game = await MinesweeperPage.open(page, address);
  await game.button("Resume").click();
  await game.expectPosition(position);
}

for (const mode of ["stages", "relaxed", "two-players"]) {
  test(`a card game of ${mode} survives a reload`, async ({ page }) => {
    const cards = await CardsPage.openStill(page, `/cards/?mode=${mode}`);
    await (mode === "stages" ? cards.start() : cards.startUntimed());
    await cards.wait(7000);
    await cards.turn(5);
    const names = await cards.names();
    await page.reload();
    await expect(cards.faceDown).toHaveCount(24);
    await cards.button("Resume").click();
    await expect.poll(() => cards.names()).toEqual(names);
    await expect(cards.clock).toHaveText(mode === "stages" ? ["53"] : []);
  });
}

test("a run of stages that is given up is recorded with its stage", async ({ page }) => {
  const cards = await CardsPage.openStill(page);
  await cards.start();
  await cards.button("Pause").click();
  await cards.button("New game").click();
  await cards.rememberPreview();
  await cards.turn(0);
  await expect.poll(() => stored(page, ["results"])).toHaveLength(1);
  await page.getByRole("link", { name: "History" }).click();
  await expect(new HistoryPage(page).games).toHaveText([/Stage 1/]);
});

test("a backup's game in progress is kept beside ours, and the list leads to either", async ({ page, browser, baseURL }) => {
  const abroad = await browser.newPage({ baseURL });
  const [, theirs] = await begin(abroad, "?level=hard");
  const backup = await (await new HistoryPage(abroad).open()).download("Export backup");
  await abroad.close();

  const [game, ours] = await begin(page, "?level=hard");
  const history = await new HistoryPage(page).open();
  await history.import(backup);
  await expect(history.status).toContainText("1 in progress");
  await expectToResume(page, "?level=hard", ours);
  await game.mark(29, 15);
  await history.open();
  await expect(history.empty).toBeVisible();
  await history.inProgress.last().getByRole("link", { name: "Continue" }).click();
  await expect(page).toHaveURL(/\?level=hard$/);
  await game.button("Resume").click();
  await game.expectPosition(theirs);

  await history.open();
  await history.inProgress.first().getByRole("button", { name: "Give up" }).click();
  await history.answer("Give up");
  await history.button("Show 1 unfinished game").click();
  await expect(history.games).toHaveText([/Unfinished/]);
  await expect(history.inProgress).toHaveCount(1);
});

test("each custom size keeps its own game", async ({ page }) => {
  const large = "?level=custom&width=30&height=20&mines=150";
  const [, position] = await begin(page, large);
  await begin(page, "?level=custom&width=12&height=12&mines=60");
  await expectToResume(page, large, position);
});

test("New game on the daily leaves the medium game as it was", async ({ page }) => {
  const [game, position] = await begin(page, "?level=medium");
  await game.button("Daily").click();
  await expect(game.button("Calendar")).toBeVisible();
  await game.button("New game").click();
  await expect(page).toHaveURL(/level=medium/);
  await expectToResume(page, "?level=medium", position);
});

for (const seconds of [6, 10]) {
  test(`storage that takes ${seconds} s to open still brings the saved game`, async ({ page }) => {
    const [game, position] = await begin(page, "?level=medium");
    await page.addInitScript((ms) => {
      const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
      Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
        set(handler) {
          set.call(this, (event) => setTimeout(() => handler(event), ms));
        },
      });
    }, seconds * 1000);
    await page.reload();
    await game.button("Resume").click({ timeout: 30_000 });
    await game.expectPosition(position);
    await expect(game.alert).toHaveCount(0);
  });
}

test("a loss stays on show after Review and Back, and after a reload @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await game.expectVerdict();
  await game.button("Review").click();
  await expect(page.getByRole("slider")).toBeVisible();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await game.expectVerdict("numbers showed");
  }
  await game.button("Undo").click();
  for (const tile of SAFE_ON_A) await game.open(...tile);
  await expect(game.status).toContainText("won");
});

test("a loss outlasts a step to its own address, and a reload", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await expect(game.status).toContainText("lost");
  await page.evaluate(() => (history.pushState(null, ""), dispatchEvent(new PopStateEvent("popstate"))));
  await page.reload();
  await expect(game.status).toContainText("lost");
});

test.describe("the daily", () => {
  test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

  test("keeps its streak through a Retry before any move and a finish at 00:01", async ({ page, browser, baseURL }) => {
    const [first, ...rest] = await safeTilesOfDaily(browser, baseURL);
    await page.clock.setFixedTime(new Date("2026-01-15T23:59:00Z"));
    const game = await MinesweeperPage.open(page, DAILY);
    await expect(page.getByText("A first try without help is flawless")).toBeVisible();
    await game.button("Retry").click();
    await openTiles(game, [first]);
    await page.clock.setFixedTime(new Date("2026-01-16T00:01:00Z"));
    await openTiles(game, rest);
    await expect(page.locator(".daily-headline")).toHaveText("Streak: 1 day Flawless");

    const history = await new HistoryPage(page).open();
    await expect(history.games).toHaveText([/Won/]);
    await expect(history.games).not.toContainText("Practice");
    await MinesweeperPage.open(page, DAILY);
    await page.locator(".daily-result").getByRole("button", { name: "Share" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/2026-01-15 ✅ .* 🔥1/);
  });

  test("of the new day can be reached from a page that was open at midnight", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-01-15T23:59:00Z") });
    await page.clock.pauseAt(new Date("2026-01-15T23:59:56Z"));
    const game = await MinesweeperPage.open(page, DAILY);
    await game.button("Calendar").click();
    await expect(page.locator(".calendar a")).toHaveCount(15);
    await page.clock.runFor(6000);
    await page.getByRole("link", { name: /^16 Jan/ }).click();
    await expect(page).toHaveURL(/daily=2026-01-16/);
  });
});

test("the page warns of practice beforehand, and a cancelled share sheet costs nothing", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject((window.asked = new DOMException("", "AbortError")))));
  const game = await MinesweeperPage.open(page, "?level=hard");
  await game.open(4, 4);
  await game.button("Share").click();
  await page.waitForFunction(() => window.asked);
  await game.button("Pause").click();
  await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
  await expect(page.getByText("Practice", { exact: true })).toHaveCount(0);
  await expect(game.button("Hint")).toHaveAccessibleDescription(/makes this game practice/);
});

test("a finished game that can't be read is reported, and comes back once it can be", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await expect.poll(() => stored(page, ["results"])).toHaveLength(1);
  await page.addInitScript(() => {
    const get = IDBObjectStore.prototype.get;
    IDBObjectStore.prototype.get = function (key) {
      if (!window.isMended && this.name === "results") throw new DOMException("Lost", "UnknownError");
      return get.call(this, key);
    };
  });
  await page.reload();
  await expect(game.alert).toContainText("Nothing was deleted");
  await page.evaluate(() => (window.isMended = true));
  await expect(game.status).toContainText("lost");
  await expect(game.alert).toHaveCount(0);
});
