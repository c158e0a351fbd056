// Routes, dialogs and languages that are fetched after the first download.

import { readdir } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

const fetched = (server, pattern) => server.log.filter(({ path }) => pattern.test(path));

test("a board plays with no later part, and the parts come when the page is idle", async ({ page, server }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
  expect(fetched(server, /\.wasm$/)).toHaveLength(1);

  await page.clock.resume();
  const LATER = /(split_|chunk_)\w+\.wasm$|\.css$|en-1\.json$/;
  const files = (await readdir(DIST, { recursive: true })).filter((file) => LATER.test(file));
  await expect.poll(() => fetched(server, LATER).length).toBe(files.length);
  server.drops = (path) => path.startsWith("/assets/");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("heading", { name: "No games yet" })).toBeVisible();
});

for (const [what, pattern] of [["code", /split_history/], ["text", /en-1\.json/], ["style", /history\.css/]]) {
  test(`a route whose ${what} fails to load offers Retry, and loses no game`, async ({ page, server, problems }) => {
    problems.allow(pattern);
    server.drops = (path) => pattern.test(path);
    const game = await MinesweeperPage.board(page, A);
    await game.open(4, 2);
    await page.getByRole("link", { name: "History" }).click();
    await expect(game.alert).toContainText("didn't load");
    await expectAccessible(page);

    server.drops = () => false;
    await game.button("Retry").click();
    await page.getByRole("link", { name: "Continue" }).click();
    await game.button("Resume").click();
    await expect(game.cell(4, 2)).toHaveAccessibleName("1");
  });
}

test("a dialog that fails to load offers Retry", async ({ page, server, problems }) => {
  problems.allow(/split_extras/);
  server.drops = (path) => path.includes("split_extras");
  // The page would otherwise try again by itself, shortly after the start.
  await new MinesweeperPage(page).stopClock();
  const game = await MinesweeperPage.open(page);
  await game.button("Settings").click();
  await expect(game.alert).toContainText("didn't load");
  server.drops = () => false;
  await page.getByRole("dialog").getByRole("button", { name: "Retry" }).click();
  await expect(page.getByLabel("Theme")).toBeVisible();
});

test("a part that fails leaves the probabilities on, and its message stays on its page", async ({ page, server, problems }) => {
  problems.allow(/split_extras/);
  server.drops = (path) => path.includes("split_extras");
  const game = await MinesweeperPage.board(page, A);
  await game.button("Probabilities").click();
  await expect(game.alert).toContainText("didn't load");
  await expect(game.button("Probabilities")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: "Cards" }).click();
  await expect(game.button("Start")).toBeVisible();
  await expect(game.alert).toHaveCount(0);
});

test("later parts are styled in a browser that can't adopt a sheet", async ({ page }) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto("/cards/?mode=relaxed");
  const card = page.getByRole("button", { name: "face down" }).first();
  await expect.poll(async () => (await card.boundingBox()).height).toBeGreaterThan(60);
});

test("an error shows inside the dialog that caused it, and on the page after that", async ({ page, server, problems }) => {
  problems.allow(/locales\/ko/);
  server.drops = (path) => path.includes("locales/ko");
  const game = await MinesweeperPage.open(page);
  await game.button("Settings").click();
  await page.getByLabel("Language").selectOption("한국어");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(game.alert).toContainText("language didn't load");
});

test("a plain link changes the address as well as the page @firefox", async ({ page }) => {
  await page.goto("/history/index.html");
  await expect(page.getByLabel("Import")).toBeAttached();
  await page.evaluate(() => document.body.appendChild(Object.assign(document.createElement("a"), { href: "cards/" })).click());
  await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  await expect(page).toHaveURL("/cards/");
  await page.goBack();
  await expect(page.getByLabel("Import")).toBeAttached();
});

test("an alert on screen follows a change of language", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=nightmare");
  await expect(game.alert).toContainText("is unknown");
  await game.setting("Language", "한국어");
  await expect(game.alert).toContainText("‘nightmare’ 난이도는 없어요");
});

test("a language that fails to load leaves the old one, and offers Retry", async ({ page, server, problems }) => {
  problems.allow(/locales\/ko/);
  server.drops = (path) => path.includes("locales/ko");
  const game = await MinesweeperPage.open(page);
  await game.setting("Language", "한국어");
  await expect(game.alert).toContainText("language didn't load");
  await page.reload();
  await expect(game.alert).toContainText("language didn't load");
  server.drops = () => false;
  await page.locator(".notices").getByRole("button", { name: "Retry" }).click();
  await expect(page.getByRole("grid", { name: "지뢰밭" })).toBeVisible();
  await expect(game.alert).toHaveCount(0);
});

test.describe("in an Indian English browser", () => {
  test.use({ locale: "en-IN" });

  test("numbers and dates are written as that browser writes them", async ({ page }) => {
    const game = await MinesweeperPage.open(page, "?level=custom&width=500&height=500&mines=0&daily=9999-01-02");
    await expect(game.alert).toContainText("2 Jan 9999");
    await expect(game.alert).toContainText("from 1 to 2,49,991");
  });
});

test.describe("in a Korean browser that keeps the site offline", () => {
  test.use({ locale: "ko-KR", serviceWorkers: "allow" });

  test("after one visit, every language is there", async ({ page, server }) => {
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    // What the hub asked for before then may still be under way.
    await page.goto("about:blank");
    server.drops = () => true;
    await page.goto("/history/");
    await expect(page.getByRole("heading", { name: "아직 기록이 없어요" })).toBeVisible();
    await page.getByRole("button", { name: "설정" }).click();
    await page.getByLabel("언어").selectOption("Deutsch");
    await expect(page.getByLabel("Sprache")).toBeVisible();
  });
});
