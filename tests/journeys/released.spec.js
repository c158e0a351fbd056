// Today's site beside, and after, the release that `xtask/src/released.rs` builds.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, setTabHidden, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { ROOT } from "../support/sites.js";
import { CardsPage } from "./pages/cards.js";
import { stored } from "./pages/database.js";
import { fixture, HistoryPage, SAMPLE_BACKUP } from "./pages/history.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

const RELEASED = join(ROOT, "target/released");
/** The progress that it kept in settings. */
const PROGRESS = {
  "puzzle-rating": "123400 9000 60000",
  "puzzle-run": "7",
  "cards-tally-two-players": "3 1",
  "own-names": String(new URLSearchParams({ name: '=김, "Ace"' })),
};

test.beforeEach(({ server }) => {
  if (!existsSync(RELEASED)) throw new Error("The released site is missing: run `cargo xtask test journeys`");
  server.folder = RELEASED;
});

test.describe("with the site kept offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("an update opens every kind of record and setting, and works offline at once", async ({ page, server }) => {
    test.slow();
    const history = await new HistoryPage(page).open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await history.importFile(SAMPLE_BACKUP);
    await expect(history.status).toContainText("11 games");
    await history.importFile(fixture("won.evf"));
    await expect(page).toHaveURL(/game=/);
    const imported = page.url();
    await page.evaluate((settings) => Object.entries(settings).forEach(([name, value]) => localStorage.setItem(`flip-and-flag/1/${name}`, value)), PROGRESS);
    // A loss has a path and a slip, and Undo makes a continuation.
    const lost = await MinesweeperPage.board(page, A);
    await lost.open(1, 4);
    await lost.expectVerdict();
    await lost.button("Undo").click();
    await lost.open(3, 2);
    await expect(lost.status).toContainText("lost");
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await expect(page.getByText(/^Due: [1-9]/)).toBeVisible();
    await page.goto("/cards/?mode=relaxed");
    const cards = new CardsPage(page);
    await cards.startUntimed();
    await cards.turn(5);
    await expect(cards.faceDown).toHaveCount(23);
    const names = await cards.names();
    const kinds = async () => [...new Set((await stored(page)).map(({ shelf, key }) => key.split("/").at(-2) ?? shelf))].sort();
    await expect.poll(kinds).toEqual(["cards", "clocks", "paths", "replays", "results", "saves", "studies"]);
    const game = await MinesweeperPage.open(page, "?level=custom&width=20&height=20&mines=90");
    await game.open(9, 9);
    await expect(game.button("Pause")).toBeEnabled();
    const position = await game.position();

    await setTabHidden(page, true);
    server.folder = DIST;
    await setTabHidden(page, false);
    await expect(game.button("Update")).toBeVisible();
    const before = await stored(page);
    server.drops = () => true;
    await Promise.all([page.waitForEvent("load"), game.button("Update").click()]);
    await expect(game.button("Resume")).toBeVisible();
    expect(await stored(page)).toEqual(expect.arrayContaining(before));
    await game.button("Resume").click();
    await game.expectPosition(position);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

    await page.getByRole("link", { name: "History" }).click();
    await expect(history.count).toHaveText(/^1[23] games$/);
    await expect(history.alert).toHaveCount(0);
    await history.importFile(fixture("won.evf"));
    await expect(page).toHaveURL(imported);
    await history.open();
    await history.games.filter({ hasText: "Practice" }).filter({ hasText: "Lost" }).first().getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("slider")).toBeVisible();
    await history.open();
    await history.button("Which names are yours?").click();
    await expect(page.getByRole("checkbox", { name: /Ace/ })).toBeChecked();

    await page.goto("/learn/");
    for (const text of [/^Due: [1-9]/, /1,?234/, /Best.*\b7\b/i]) await expect(page.getByText(text).first()).toBeVisible();
    await page.goto("/cards/?mode=relaxed");
    await cards.button("Resume").click();
    await expect.poll(() => cards.names()).toEqual(names);
    await page.goto("/cards/?mode=two-players");
    await expect(cards.seat("Player 1")).toHaveAccessibleName(/Rounds won: 3/);
  });
});

test("a released tab works on beside a new one, and backs up the new kinds of record", async ({ page, context, server }) => {
  // It fetches its later parts in its own time, and would have them in its offline cache.
  await page.route("**/assets/**", (route) => route.fulfill({ path: join(RELEASED, new URL(route.request().url()).pathname) }));
  const old = await new HistoryPage(page).open();
  server.folder = DIST;
  const other = await context.newPage();
  const game = await MinesweeperPage.board(other, A);
  await game.open(3, 2);
  await other.goto("/cards/?mode=relaxed");
  await new CardsPage(other).startUntimed();
  await expect.poll(async () => (await stored(other, ["replays"])).some(({ key }) => key.startsWith("cards/"))).toBe(true);
  const kept = (await stored(other, ["replays"])).map(({ key }) => key);

  await page.getByRole("link", { name: "Minesweeper", exact: true }).click();
  await expect(new MinesweeperPage(page).grid).toBeVisible();
  await page.getByRole("link", { name: "History" }).click();
  await expect(old.games).toHaveText([/Lost/]);
  await expect(old.alert).toHaveCount(0);
  const items = String(await old.download("Export backup")).match(/(?<=^replays ).*/gm).map((item) => String(Buffer.from(item, "base64url")));
  expect(kept.filter((key) => !items.some((item) => item.includes(key)))).toEqual([]);
});
