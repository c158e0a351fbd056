// What a move looks, sounds and feels like, and how a game ends.

import { expect, test } from "../support/fixtures.js";
import { savedLayout, stored } from "./pages/database.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

/** Opens a page whose clock the journey runs, once its effects have come. It counts notes and vibrations. */
async function openStill(page, rest) {
  await page.addInitScript(() => {
    const counts = (window.counts = { notes: 0, vibrations: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      counts.notes++;
      start.call(this, when);
    };
    navigator.vibrate = (pattern) => (counts.vibrations += Math.sign(pattern.length)) >= 0;
  });
  await page.clock.install({ time: 0 });
  const game = await MinesweeperPage.open(page, rest);
  // This waits for the part that has the effects.
  await game.button("How to play").click();
  await expect(page.getByRole("dialog")).toContainText("Keyboard");
  await page.keyboard.press("Escape");
  await page.clock.pauseAt(600_000);
  await page.clock.runFor(1000);
  return { game, effect: page.locator(".motion"), counts: () => page.evaluate(() => window.counts) };
}

test("a move is shown before its effect, which then leaves the page", async ({ page }) => {
  const { game, effect, counts } = await openStill(page, `#board=${A}`);
  for (const [move, tile, name] of [["mark", [3, 2], "flag"], ["open", [3, 3], "2"], ["open", [3, 1], "1"]]) {
    await game[move](...tile);
    await expect(game.cell(...tile)).toHaveAccessibleName(name);
    await expect(effect).toHaveCount(0);
    await page.clock.runFor(100);
    await expect(effect).toBeVisible();
    await page.clock.runFor(900);
    await expect(effect).toHaveCount(0);
  }
  expect(await counts()).toEqual({ notes: 0, vibrations: 3 });

  await game.button("Sounds").click();
  const { notes } = await counts();
  await game.open(1, 4);
  await page.clock.runFor(300);
  expect((await counts()).notes).toBeGreaterThan(notes);
  await expect(effect).toBeVisible();
  await page.keyboard.press("Shift");
  await expect(effect).toHaveCount(0);
});

test("an effect isn't cut off by its canvas, and leaves the next move's frame alone", async ({ page }) => {
  const { game, effect } = await openStill(page, "?level=hard");
  const picture = () => effect.evaluate((canvas) => canvas.toDataURL());
  await game.mark(14, 8);
  await page.clock.runFor(48);
  const before = await picture();
  await game.mark(16, 9);
  await page.clock.runFor(16);
  expect(await picture()).toBe(before);

  for (let frame = 0; frame < 8; frame++) {
    await page.clock.runFor(48);
    const inked = await effect.evaluate((canvas) => {
      const { width, height } = canvas;
      const hasInk = (area) => canvas.getContext("2d").getImageData(...area).data.some(Boolean);
      const edges = [[0, 0, width, 1], [0, height - 1, width, 1], [0, 0, 1, height], [width - 1, 0, 1, height]];
      return { inside: hasInk([0, 0, width, height]), edge: edges.some(hasInk) };
    });
    expect(inked).toEqual({ inside: true, edge: false });
  }
});

test("reduced motion and Tournament each leave the board still", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { game, effect, counts } = await openStill(page, `#board=${A}`);
  await game.open(4, 2);
  await page.clock.runFor(100);
  await expect(effect).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.button("Sounds").click();
  await game.button("Rules").click();
  await game.button("Tournament").click();
  await page.keyboard.press("Escape");
  await expect(game.button("Sounds")).toHaveAttribute("aria-pressed", "false");
  await expect(game.cell(3, 2)).toHaveAccessibleName("closed");
  await game.open(3, 2);
  await page.clock.runFor(100);
  await expect(game.button("3BV/s")).toBeVisible();
  await expect(effect).toHaveCount(0);
  expect((await counts()).vibrations).toBe(0);
});

test("a loss says how far and why, and the board restarts, but not at once", async ({ page }) => {
  const { game } = await openStill(page, `#board=${A}`);
  const tip = page.getByText("right-click to flag");
  await expect(tip).toBeVisible();
  await game.open(3, 2);
  await page.clock.runFor(100);
  await expect(page.getByRole("heading", { name: "You cleared 72%" })).toBeVisible();
  await expect(page.locator(".coach-words")).toContainText("The numbers showed a mine here.");
  await expect(page.locator(".result")).not.toContainText("3BV");
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("lost");
  await page.clock.runFor(500);
  await page.keyboard.press("Enter");
  await game.expectPosition("##### ##### ##### ##### #####");
  await expect(tip).toHaveCount(0);

  await page.evaluate((link) => (location.hash = `board=${link}`), A);
  await expect(game.cell(0, 0)).toHaveAccessibleName("empty");
  for (const tile of SAFE_ON_A) await game.open(...tile);
  await expect(page.getByRole("heading", { name: "You won" })).toBeVisible();
  await page.clock.runFor(600);
  await game.cell(3, 1).click({ button: "middle" });
  await game.expectPosition("##### ##### ##### ##### #####");
});

test("a first win on Easy leads to Medium", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=easy&first=safe");
  await game.open(4, 4);
  await expect.poll(() => stored(page, ["saves"])).toHaveLength(1);
  for (const tile of (await savedLayout(page)).safe) await game.cell(...tile).dispatchEvent("click");
  await expect(game.button("Play again")).toBeVisible();
  await game.button("Play Medium").click();
  await game.expectSize(16, 16);
});
