import { once } from "node:events";
import { chromiumOptions } from "../support/browsers.js";
import { expect, LAPTOP, setTabHidden, test } from "../support/fixtures.js";
import { HistoryPage } from "./pages/history.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";
import { stored } from "./pages/database.js";

const BEGUN = "00000 00111 001F1 112## #####";
const HUGE = "?level=custom&width=500&height=500&mines=60000";

/** From here on the page's time moves only when the journey says. */
async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

async function begin(page) {
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await game.mark(3, 2);
  return game;
}

test("a reload brings the game back paused, with its time", async ({ page }) => {
  await stopTime(page);
  const game = await begin(page);
  await page.clock.runFor(7500);
  await game.mark(4, 4);
  await page.reload();
  await expect(game.clock).toContainText("0:07");
  await expect(game.cell(4, 2)).toHaveAccessibleName(/^closed/);
  await game.button("Resume").click();
  await game.expectPosition("00000 00111 001F1 112## ####F");
  await page.clock.runFor(600);
  await expect(game.clock).toContainText("0:08");
});

test("a tab closed straight after a move loses nothing, on the largest board", async ({ page, context }) => {
  await stopTime(page);
  const game = await MinesweeperPage.open(page, HUGE);
  await page.getByRole("gridcell").nth(200).click();
  await expect(game.status).toContainText("opened");
  await page.getByRole("gridcell", { name: "closed" }).nth(100).click({ button: "right" });
  await expect(game.counter).toContainText("59999");
  await Promise.all([once(page, "close"), page.close({ runBeforeUnload: true })]);

  const again = await MinesweeperPage.open(await context.newPage());
  await again.expectSize(500, 500);
  await expect(again.button("Resume")).toBeVisible();
  await expect(again.counter).toContainText("59999");
});

test("a killed browser keeps a move made a quarter of a second before", async ({ playwright, baseURL }, info) => {
  const options = { ...chromiumOptions(), ...LAPTOP, baseURL, locale: "en-GB", serviceWorkers: "block" };
  const launch = () => playwright.chromium.launchPersistentContext(info.outputPath("profile"), options);
  const doomed = await launch();
  const page = await doomed.newPage();
  await stopTime(page);
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await page.clock.runFor(5000);
  await game.mark(3, 2);
  await page.clock.runFor(250);
  // A read waits for the writes that the page has begun, however busy the machine is.
  await stored(page);
  const { processInfo } = await (await doomed.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  await Promise.all([once(doomed, "close"), process.kill(id, "SIGKILL")]);

  const revived = await launch();
  const again = await MinesweeperPage.open(await revived.newPage());
  await expect(again.clock).toContainText("0:05");
  await again.button("Resume").click();
  await again.expectPosition(BEGUN);
  await revived.close();
});

test("the clock stands still while the tab is hidden", async ({ page }) => {
  await stopTime(page);
  const game = await begin(page);
  await page.clock.runFor(3000);
  await setTabHidden(page, true);
  await page.clock.runFor(60_000);
  await setTabHidden(page, false);
  await game.expectPosition("##### ##### ##### ##### #####");
  await game.button("Resume").click();
  await expect(game.clock).toContainText("0:03");
  await page.clock.runFor(1100);
  await expect(game.clock).toContainText("0:04");
});

test("a game is played in one tab at a time, and is recorded once", async ({ page, context }) => {
  const first = await begin(page);
  await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
  await first.button("Pause").click();
  await first.button("Resume").click();
  const second = await MinesweeperPage.open(await context.newPage());
  await expect(second.status).toContainText("another tab");
  await second.button("Play here").click();
  await second.expectPosition(BEGUN);
  await first.expectPosition("##### ##### ##### ##### #####");

  await second.open(3, 3);
  await second.button("Pause").click();
  await first.button("Play here").click();
  await first.expectPosition("00000 00111 001F1 1122# #####");
  await expect(second.button("Play here")).toBeVisible();
  for (const tile of SAFE_ON_A.slice(2)) await first.open(...tile);
  await expect(first.status).toContainText("won");

  await second.button("Play here").click();
  await second.expectPosition("00000 00111 001## 112## #####");
  await expect((await new HistoryPage(page).open()).games).toHaveText([/Won/]);
});

test("two tabs keep each other's results @firefox", async ({ page, context }) => {
  const first = await MinesweeperPage.board(page, A);
  const second = await MinesweeperPage.board(await context.newPage(), A);
  await second.open(3, 2);
  await expect(second.status).toContainText("lost");
  await page.bringToFront();
  for (const tile of SAFE_ON_A) await first.open(...tile);
  await page.getByRole("link", { name: "History" }).click();
  await expect(new HistoryPage(page).games).toHaveText([/Won/, /Lost/]);
});
