import { expect, expectAccessible, Fingers, PHONE, setTabHidden, test } from "../support/fixtures.js";
import { importFile, rawvf, tile } from "../support/replays.js";
import { zipOf } from "../support/zip.js";
import { HistoryPage } from "./pages/history.js";
import { MinesweeperPage } from "./pages/minesweeper.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("../support/replays.js").Click} Click */

/** Four proven opens, a coin toss, and the last safe tile. */
const WON = rawvf([
  [0, "l", 0, 0],
  [1, "l", 4, 2],
  [2, "l", 3, 3],
  [3, "l", 4, 3],
  [4, "l", 2, 4],
  [14, "l", 0, 4],
  [15, "l", 3, 4],
]);

/** A lucky guess while three tiles were safe, and then a certain mine. */
const LOST = rawvf([
  [0, "l", 0, 0],
  [0.5, "l", 0, 4],
  [2, "l", 3, 2],
]);

/** @type {(page: Page, name: string | RegExp) => import("@playwright/test").Locator} */
const button = (page, name) => page.getByRole("button", { name });
/** @type {(page: Page, name: string) => Promise<void>} */
const expectAt = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
/** @param {Page} page */
const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

/** @type {(page: Page, name: string) => Promise<void>} */
const openSection = (page, name) => page.locator("summary", { hasText: name }).click();

/** @type {(page: Page, replay: string) => Promise<void>} */
async function view(page, replay) {
  await page.goto("/history/");
  await importFile(page, replay);
  await expect(timeline(page)).toBeVisible();
}

/**
 * The review comes later, and makes the page longer.
 * @type {(page: Page, replay: string) => Promise<void>}
 */
async function viewReviewed(page, replay) {
  await view(page, replay);
  await expect(button(page, "Proven")).toBeVisible();
}

/** @type {(page: Page, replay: string) => Promise<void>} */
async function viewWithStillClock(page, replay) {
  await page.clock.install({ time: 0 });
  // The jump would pass the time that a worker has to load.
  await viewReviewed(page, replay);
  await page.clock.pauseAt(3_600_000);
}

test("steps and scrubs by button, mouse and keyboard @firefox", async ({ page }) => {
  await viewReviewed(page, WON);
  await expectAt(page, "Won");
  await button(page, "Previous move").click();
  await expectAt(page, "Move 7 of 7");
  await expect(tile(page, 3, 4)).toHaveAccessibleName(/^closed/);
  await button(page, "Go to the start").click();
  await expect(page.getByRole("gridcell", { name: "closed" })).toHaveCount(25);
  await button(page, "Next move").click();
  await expect(page.getByRole("gridcell", { name: "closed" })).toHaveCount(9);

  await timeline(page).click();
  await expect(timeline(page)).toHaveValue(/^[34]$/);
  for (const [key, position] of [
    ["Home", "Move 1 of 7"],
    ["ArrowRight", "Move 2 of 7"],
    ["End", "Won"],
    ["ArrowLeft", "Move 7 of 7"],
  ]) {
    await timeline(page).press(key);
    await expect(timeline(page)).toHaveAttribute("aria-valuetext", position);
  }
  await expect(page.getByRole("timer")).toHaveText("0:14.00");
});

test("plays in real time or faster, and stops at the end", async ({ page }) => {
  await viewWithStillClock(page, WON);
  await timeline(page).press("Space");
  await page.clock.runFor(900);
  await expectAt(page, "Move 2 of 7");
  await page.clock.runFor(200);
  await expect(tile(page, 4, 2)).toHaveAccessibleName(/^1/);
  await page.getByLabel("Speed").selectOption("2×");
  await page.clock.runFor(1000);
  await expectAt(page, "Move 5 of 7");
  await page.clock.runFor(6000);
  await expectAt(page, "Won");
  await expect(page.getByRole("timer")).toHaveText("0:15.00");
  await expect(button(page, /^Play$/)).toBeVisible();
});

test("stands still when paused or hidden, and goes on from there", async ({ page }) => {
  await viewWithStillClock(page, WON);
  await button(page, /^Play$/).click();
  await page.clock.runFor(2500);
  await button(page, "Pause").click();
  await page.clock.runFor(60_000);
  await expectAt(page, "Move 4 of 7");
  await button(page, /^Play$/).click();
  await page.clock.runFor(700);
  await setTabHidden(page, true);
  await page.clock.runFor(60_000);
  await setTabHidden(page, false);
  await expectAt(page, "Move 5 of 7");

  // A timer that outlived the page would raise an error.
  await button(page, /^Play$/).click();
  await page.getByRole("link", { name: "All games" }).click();
  await page.clock.runFor(60_000);
  await expect(timeline(page)).toHaveCount(0);
});

test("the review tells a forced guess from proven moves, and where the time went", async ({ page }) => {
  await viewReviewed(page, WON);
  await expect(button(page, "Proven")).toHaveAccessibleName("Proven 5 moves 5.00 s");
  await expect(button(page, "Forced guess")).toHaveAccessibleName("Forced guess 1 move 10.00 s");
  await expect(button(page, "Mistake")).toBeDisabled();
  await openSection(page, "Slowest moments");
  await button(page, "Not proven move 6 10.00 s").click();
  await expectAt(page, "Move 6 of 7");
  await expect(page.getByText("Opens the ringed tile after 10.00 s. Row 5, column 1.")).toBeVisible();
  await expect(page.getByText(/No tile was certainly safe.* 50%.* It was the best guess/)).toBeVisible();
  await openSection(page, "Luck and skill");
  await expect(page.getByText("you survived guesses that 50% would")).toBeVisible();
  await expect(page.getByText("your guesses kept 100%")).toBeVisible();
  await openSection(page, "Where the time went");
  await expect(page.getByRole("link", { name: "Practise: Full number" })).toHaveAttribute("href", "learn/?puzzle=full");
  await button(page, "Heat map").click();
  await expect(page.locator(".heat circle").first()).toHaveAttribute("cy", `${4.5 * 64}`);
  await expectAccessible(page);
});

test("the review shows what was safe before a needless guess and a mistake", async ({ page }) => {
  await view(page, LOST);
  await button(page, "Mistake").click();
  await expectAt(page, "Move 3 of 3");
  await expect(page.getByText("The chance of a mine was 100%")).toBeVisible();
  await button(page, "Needless guess").click();
  await expect(page.getByText(/3 tiles were certainly safe.* 33%/)).toBeVisible();
  await button(page, "Probabilities").click();
  await expect(page.getByRole("gridcell", { name: ", 0% mine" })).toHaveCount(3);
  await expect(tile(page, 1, 4)).toHaveAccessibleName(/67% mine/);
});

test("taking over goes on from that moment as practice, and leaves the replay as it was", async ({ page }) => {
  await viewReviewed(page, LOST);
  const replay = page.url();
  await expect(button(page, "Take over")).toBeDisabled();
  await button(page, "Previous move").click();
  await button(page, "Take over").click();
  await expect(button(page, "New game")).toBeVisible();
  await expect(tile(page, 0, 4)).toHaveAccessibleName(/^1/);
  for (const [column, row] of [[4, 2], [3, 3], [4, 3], [2, 4], [3, 4]]) await tile(page, column, row).click();
  await expect(page.getByRole("status")).toContainText(/won/i);

  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByText("Practice", { exact: true })).toHaveCount(1);
  await page.goto(replay);
  await expect(tile(page, 3, 2)).toHaveAccessibleName(/^exploded mine/);
});

test("a replay under 5 a side is reviewed, but can't be taken over", async ({ page }) => {
  const text = "RawVF_Version: Rev5\nBoard:\n0000\n00*0\n000*\nEvents:\n0.00 lc (8 8)\n0.00 lr (8 8)\n0.30 lc (40 24)\n0.40 lr (40 24)\n";
  await page.goto("/history/");
  await page.getByLabel("Import").setInputFiles({ name: "small.rawvf", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Previous move").click();
  await expect(tile(page, 2, 1)).toHaveAccessibleName(/^closed/);
  await expect(button(page, "Take over")).toBeDisabled();
});

test("a lost game opens at its mistake, explains it, and keeps the place on the way to analysis and back", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "#board=5x5.0.0.AAQEgA");
  await game.open(0, 4);
  await game.open(3, 2);
  await game.expectVerdict();
  await game.button("Review").click();
  await expectAt(page, "Move 3 of 3");
  await button(page, /^Explain/).click();
  const explanation = page.getByRole("group", { name: "Explanation" });
  await expect(explanation).toContainText("Tight number");
  await expect(tile(page, 3, 2)).toHaveAccessibleName(/^closed.*mine/);
  await expectAccessible(page);

  // A guess has no proof, so it gets that of a tile that was safe.
  await button(page, "Previous move").click();
  await expect(explanation).toBeHidden();
  await expect(page.getByText(/3 tiles were certainly safe.* 33%/)).toBeVisible();
  await button(page, /^Explain/).click();
  await expect(explanation).toContainText("One tile nearby is safe");

  await expect(page).toHaveURL(/&move=2$/);
  await button(page, "Analyse").click();
  await expect(page).toHaveURL(/analyse\/#position=5x5.3.0000000111001__112_______$/);
  await page.goBack();
  await expectAt(page, "Move 2 of 3");
  await page.getByRole("link", { name: "Find the safe move" }).click();
  await expect(tile(page, 0, 4)).toHaveAccessibleName(/^1/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Find the safe move");
});

test("under No luck a forced guess risked nothing", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=5&height=5&mines=12&first=safe&luck=off");
  await game.fixMines();
  await game.open(2, 2);
  await expect(game.cell(2, 2)).toHaveAccessibleName(/^[1-7]/);
  await game.open(0, 0);
  await expect(game.cell(0, 0)).toHaveAccessibleName(/^(empty|\d)/);
  await page.goto("/history/?result=any");
  await button(page, "Give up").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await page.getByRole("link", { name: "Review" }).first().click();
  await button(page, "Forced guess 1 move").click();
  await expect(page.getByText(/%. No luck made it safe/)).toBeVisible();
  await openSection(page, "Luck and skill");
  await expect(page.getByText("No luck made 1 forced guess safe, so it risked nothing")).toBeVisible();
  await expect(page.getByText(/you survived|Accuracy/)).toHaveCount(0);
});

test("the time of an unfinished game adds up to its heading's", async ({ page }) => {
  await new MinesweeperPage(page).stopClock();
  const game = await MinesweeperPage.open(page, "?level=medium");
  await game.open(4, 4);
  await expect(game.cell(4, 4)).toHaveAccessibleName(/^empty/);
  await page.clock.runFor(1236);
  await page.goto("/history/?result=any");
  await page.clock.resume();
  await button(page, "Give up").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await page.getByRole("link", { name: "Review" }).first().click();
  const section = page.locator("summary", { hasText: "Where the time went" });
  await expect(section).toContainText("1.23");
  await expect(page.locator(".history-game")).toContainText("1.23");
  await section.click();
  await expect(page.locator(".time-parts")).toContainText("After the last move1.23");
});

test("at a quarter speed the pointer and the counters follow the game, and its wasted click is listed", async ({ page }) => {
  await viewWithStillClock(page, rawvf([[0, "l", 0, 0], [1, "l", 4, 2], [1.2, "l", 0, 0], [3, "l", 3, 2]]));
  const [pointer, counters] = [page.locator(".pointer"), page.locator(".viewer-counters dd")];
  await page.getByLabel("Speed").selectOption("0.25×");
  await button(page, /^Play$/).click();
  await page.clock.runFor(2000);
  await expect(pointer).toHaveAttribute("d", /^M0 0v/);
  await expect(counters).toHaveText(["3", "1/7", /^2\.0\d$/, "1", "100%"]);
  await page.clock.runFor(2100);
  await expect(pointer).toHaveAttribute("d", /^M256 128v/);
  await expect(counters.nth(1)).toHaveText("2/7");
  await openSection(page, "Wasted clicks 1 click");
  await button(page, /^Open move 3/).click();
  await expectAt(page, "Move 3 of 4");
});

test("ten games say which pattern is slow, with a moment to watch, and nine say nothing", async ({ page }) => {
  const rows = ["..*..", ".*.*.", ".....", ".....", "....."];
  const opens = [[2, 1], [0, 1], [4, 1], [0, 0], [1, 0], [3, 0], [4, 0]];
  /** @param {number} nth The first move thinks for 4 s and a little more. */
  const slowAtFirst = (nth) =>
    rawvf([[0, "l", 2, 4], ...opens.map(([column, row], move) => /** @type {Click} */ ([4.5 + nth / 100 + move / 2, "l", column, row]))], rows);
  const history = await new HistoryPage(page).open();
  await history.import(zipOf(Array.from({ length: 9 }, (_, nth) => [`${nth}`, slowAtFirst(nth)])));
  await page.getByRole("checkbox", { name: /9 games/ }).check();
  await expect(page.getByText("Win rate")).toBeVisible();
  await expect(page.getByText("What slows you down")).toHaveCount(0);

  await history.import(slowAtFirst(9));
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByText(/patterns cost you [34](\.\d)?\ss a game/)).toBeVisible();
  await expect(page.getByText("Estimated from your latest 10 games")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Watch 4.59 s" }).click();
  await expectAt(page, "Move 2 of 8");
});

test("without the solver it says so, and still steps", async ({ page, server, problems }) => {
  problems.allow(/solver-worker/);
  server.drops = (path) => path.includes("solver-worker");
  await view(page, LOST);
  await expect(page.getByText("there is no review")).toBeVisible();
  await button(page, "Previous move").click();
  await expect(tile(page, 3, 2)).toHaveAccessibleName(/^closed/);
});

test("on the largest board, the move on show is brought into view", async ({ page }) => {
  const rows = Array.from({ length: 500 }, (_, row) => (row % 2 ? "*." : "..").repeat(250));
  await view(page, rawvf([[0, "l", 0, 0], [1, "l", 250, 400], [2, "l", 0, 1]], rows));
  await button(page, "Go to the start").click();
  await button(page, "Next move").click();
  await expect(tile(page, 250, 400)).toBeInViewport();
  await button(page, "Next move").click();
  await expect(tile(page, 0, 1)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an explanation brings its board and its words into view", async ({ page }) => {
    await viewReviewed(page, WON);
    await button(page, "Go to the start").click();
    await button(page, "Next move").click();
    await button(page, "Explain").evaluate((explain) => explain.scrollIntoView());
    await expect(tile(page, 4, 2)).not.toBeInViewport();
    await button(page, "Explain").tap();
    await expect(tile(page, 4, 2)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("group", { name: "Explanation" })).toBeInViewport({ ratio: 0.99 });
  });

  test("a finger scrubs, with the board in view and nothing off the side", async ({ page }) => {
    await viewReviewed(page, WON);
    await new Fingers(page).tap(timeline(page));
    await expect(timeline(page)).toHaveValue(/^[34]$/);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});
