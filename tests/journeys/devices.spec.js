// One player with two devices, or two tabs. `crates/merging` tests the rules of joining; these test the way there.

import { readFile } from "node:fs/promises";
import { expect, test } from "../support/fixtures.js";
import { backupOf, result } from "../support/records.js";
import { stored } from "./pages/database.js";
import { HistoryPage } from "./pages/history.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

const SEND = "Send to another device";

async function pause(game) {
  const position = await game.position();
  await game.button("Pause").click();
  await expect(game.button("Resume")).toBeVisible();
  return position;
}

test("a game and a rating that moved on elsewhere come back, also to a tab that is open", async ({ page, context, browser, baseURL }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.open(...SAFE_ON_A[0]);
  await pause(game);
  const home = await new HistoryPage(await context.newPage()).open();

  const laptop = await browser.newPage({ baseURL });
  const abroad = await new HistoryPage(laptop).open();
  await abroad.import(await home.download(SEND));
  await abroad.inProgress.getByRole("link", { name: "Continue" }).click();
  const carriedOn = new MinesweeperPage(laptop);
  await carriedOn.button("Resume").click();
  await carriedOn.open(...SAFE_ON_A[1]);
  const position = await pause(carriedOn);
  await page.evaluate(() => localStorage.setItem("flip-and-flag/1/puzzle-rating", "90000 20000 60000"));
  await laptop.evaluate(() => localStorage.setItem("flip-and-flag/1/puzzle-rating", "123400 9000 60000"));
  const backup = await (await abroad.open()).download(SEND);
  await laptop.close();

  await home.import(backup);
  await expect(home.status).toHaveText(/1 game was brought up to date.*Your progress was brought up to date.*rating went from 900 to 1,234/);
  await home.import(backup);
  await expect(home.status).toContainText("already here");
  await page.getByRole("button", { name: /^(Play here|Resume)/ }).click();
  await game.expectPosition(position);
});

test("a backup goes to the share sheet where there is one", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async ({ files }) => void (window.sent = await files[0].text())));
  const history = await new HistoryPage(page).openWith([result(1)]);
  await history.button(SEND).click();
  await expect(history.status).toContainText("Shared");
  expect(await page.evaluate(() => window.sent)).toMatch(/^flip-and-flag-backup 1\n[^]*^results /m);
});

test("the installed app imports a backup that is opened with it", async ({ page }) => {
  await page.addInitScript((text) => {
    const files = [{ getFile: async () => new File([text], "backup.txt") }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files }) } });
  }, backupOf([result(1)]));
  await expect((await new HistoryPage(page).open()).games).toHaveCount(1);
});

test.describe("with the site kept offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the installed app imports a backup that is shared to it, once", async ({ page }) => {
    const history = await new HistoryPage(page).open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const { action, method, enctype, params } = JSON.parse(await readFile("public/manifest.webmanifest", "utf8")).share_target;
    const form = `<form action="${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"></form>`;
    await page.evaluate((form) => document.body.insertAdjacentHTML("beforeend", form), form);
    await page.locator("body > form input").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(backupOf([result(1)])) });
    await page.locator("body > form").evaluate((form) => form.submit());
    await expect(history.status).toContainText("1 game added");
    expect(await page.evaluate(() => caches.has(new URL("shared/history", document.baseURI).href))).toBe(false);
  });
});

test("without Web Locks, still only one tab has a game", async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await context.clock.install({ time: 0 });
  const first = await MinesweeperPage.board(page, A);
  await first.open(...SAFE_ON_A[0]);
  await pause(first);
  await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
  const [{ key }] = await stored(page, ["saves"]);

  // A tab that is slow to reply loses the game, so time stands still until the reply has come.
  await context.clock.pauseAt(600_000);
  const second = new MinesweeperPage(await context.newPage());
  await second.page.addInitScript((name) => {
    new BroadcastChannel(name).onmessage = ({ data }) => (window.hasReply ||= data === "held");
  }, `flip-and-flag/${key}`);
  await second.page.goto(page.url());
  await expect.poll(() => second.page.evaluate(() => window.hasReply)).toBe(true);
  await context.clock.runFor(1000);
  await expect(second.button("Play here")).toBeVisible();
  await expect(first.button("Play here")).toHaveCount(0);
  await second.button("Play here").click();
  await expect(first.button("Play here")).toBeVisible();
  await expect(second.button("Play here")).toHaveCount(0);
});

test("the browser is asked to keep a few games, and if it won't, many bring one reminder", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !(window.wasAsked = true)));
  await new HistoryPage(page).openWith(Array.from({ length: 50 }, (_, id) => result(id)));
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await page.waitForFunction(() => window.wasAsked);

  await page.goto("/");
  const reminder = page.getByRole("link", { name: "Make a backup" });
  await expect(reminder).toBeVisible();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Your journey" })).toBeVisible();
  await expect(reminder).toHaveCount(0);
});
