import { expect, expectAccessible, Fingers, PHONE, setTabHidden, test } from "../support/fixtures.js";
import { importFile, rawvf, tile } from "../support/replays.js";

/** @typedef {import("@playwright/test").Page} Page */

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

/** @type {(page: Page, replay: string) => Promise<void>} */
async function view(page, replay) {
  await page.goto("/history/");
  await importFile(page, replay);
  await expect(timeline(page)).toBeVisible();
}

/** @type {(page: Page, replay: string) => Promise<void>} */
async function viewWithStillClock(page, replay) {
  await page.clock.install({ time: 0 });
  await view(page, replay);
  await page.clock.pauseAt(3_600_000);
}

test("steps and scrubs by button, mouse and keyboard @firefox", async ({ page }) => {
  await view(page, WON);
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
  await button(page, "1× speed").click();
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
  await view(page, WON);
  await expect(button(page, "Proven")).toHaveAccessibleName("Proven 5 moves 5.00 s");
  await expect(button(page, "Forced guess")).toHaveAccessibleName("Forced guess 1 move 10.00 s");
  await expect(button(page, "Mistake")).toBeDisabled();
  await button(page, "Longest wait").click();
  await expectAt(page, "Move 6 of 7");
  await expect(page.getByText("Opens row 5, column 1, after 10.00 s")).toBeVisible();
  await expect(page.getByText(/No tile was certainly safe.* 50%/)).toBeVisible();
  await expectAccessible(page);
});

test("the review shows what was safe before a needless guess and a mistake", async ({ page }) => {
  await view(page, LOST);
  await button(page, "Mistake").click();
  await expectAt(page, "Move 3 of 3");
  await expect(page.getByText("100% chance")).toBeVisible();
  await button(page, "Needless guess").click();
  await expect(page.getByText(/3 tiles were certainly safe.* 33%/)).toBeVisible();
  await button(page, "Probabilities").click();
  await expect(page.getByRole("gridcell", { name: ", 0% mine" })).toHaveCount(3);
  await expect(tile(page, 1, 4)).toHaveAccessibleName(/67% mine/);
});

test("taking over goes on from that moment as practice, and leaves the replay as it was", async ({ page }) => {
  await view(page, LOST);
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

  test("a finger scrubs, with the board in view and nothing off the side", async ({ page }) => {
    await view(page, WON);
    await new Fingers(page).tap(timeline(page));
    await expect(timeline(page)).toHaveValue(/^[34]$/);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  });
});
