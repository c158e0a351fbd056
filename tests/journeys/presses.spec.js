// One press does one thing.

import { expect, Fingers, PHONE, test } from "../support/fixtures.js";
import { pointOf } from "../support/touch.js";
import { CardsPage } from "./pages/cards.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

/** The times are given, since a busy machine can take longer than a double press to answer its first half. */
async function doubleClick(button) {
  const [place, browser] = [await pointOf(button), await button.page().context().newCDPSession(button.page())];
  const now = Date.now() / 1000;
  for (const [nth, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
    await browser.send("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1 + (nth >> 1), timestamp: now + nth * 0.03 });
  }
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

  test("a touch that slips over a tile's edge plays once", async ({ page }) => {
    const [game, fingers] = [await MinesweeperPage.board(page, A), new Fingers(page)];
    await game.stopClock();
    await game.button("Flag mode").tap();
    const { x, y, width, height } = await game.cell(3, 2).boundingBox();
    await fingers.down({ x: x + width - 2, y: y + height / 2 });
    await fingers.move({ x: x + width + 2, y: y + height / 2 });
    await fingers.up();
    await fingers.tap(game.cell(1, 4));
    await game.expectPosition("00000 00111 001F# 112## #F###");
  });

  test("a losing tap presses nothing on the result that appears under it", async ({ page }) => {
    // With a row of measures, the result's buttons lie where tiles were.
    await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/result-measures", "clicks"));
    const link = boardLink(16, 30, [0, 0], (col, row) => row > 2 && (col > 0 || row < 29));
    const game = await MinesweeperPage.board(page, link);
    const board = await game.grid.boundingBox();
    await game.open(5, 5);
    await game.expectVerdict();
    const places = [];
    for (const name of ["Undo", "Review"]) places.push(await game.button(name).boundingBox());

    for (const { x, y, width } of places) {
      expect(y + 4).toBeLessThan(board.y + board.height);
      await game.press("Retry");
      await expect(game.button("Undo")).toBeHidden();
      await expect.poll(() => game.grid.boundingBox()).toEqual(board);
      await page.touchscreen.tap(x + width / 2, y + 4);
      await game.expectVerdict();
      await expect(game.grid.getByLabel("exploded mine")).toBeInViewport();
    }
  });

  test("a double tap on the cards' Resume turns no card", async ({ page }) => {
    await page.goto("/cards/?mode=relaxed");
    const cards = new CardsPage(page);
    await cards.startUntimed();
    await cards.button("Pause").tap();
    await doubleClick(cards.button("Resume"));
    await expect(cards.button("Resume")).toBeHidden();
    await expect(cards.faceDown).toHaveCount(24);
  });

  test("a double tap presses a toggle, a switch and a link once", async ({ page }) => {
    const [game, fingers] = [await MinesweeperPage.open(page), new Fingers(page)];
    await fingers.doubleTap(game.button("Flag mode"));
    await expect(game.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
    await game.openMenu();
    await fingers.doubleTap(game.noGuessing);
    await expect(game.noGuessing).toBeChecked();
    await fingers.doubleTap(page.getByRole("link", { name: "Cards" }));
    await expect(game.button("Start")).toBeVisible();
    await page.goBack();
    await expect(game.grid).toBeVisible();
  });

  test("a double tap on the second card of a miss leaves both up", async ({ page }) => {
    await page.goto("/cards/?daily=2026-01-15");
    const [cards, fingers] = [new CardsPage(page), new Fingers(page)];
    await cards.startUntimed();
    await fingers.tap(cards.cards.nth(0));
    await fingers.doubleTap(cards.cards.nth(1));
    await expect(cards.faceDown).toHaveCount(22);
    await expect(cards.cards.nth(0)).not.toHaveAccessibleName(/face down|matched/);
  });

  test("a double tap doesn't chord on the number that it has opened, but quick taps on two tiles play both", async ({ page }) => {
    const [game, fingers] = [await MinesweeperPage.board(page, A), new Fingers(page)];
    await game.mark(3, 3);
    await fingers.doubleTap(game.cell(4, 2));
    await game.expectPosition("00000 00111 001#1 112F# #####");
    const { x, y, height } = await game.cell(3, 4).boundingBox();
    await fingers.doubleTap({ x: x - 4, y: y + height / 2 }, { x: x + 4, y: y + height / 2 });
    await game.expectPosition("00000 00111 001#1 112F# ##11#");
  });

  test("a stepper takes both taps", async ({ page }) => {
    const game = await MinesweeperPage.open(page, "?level=custom&width=100&height=100&mines=1000");
    await expect(page.getByRole("img", { name: "Overview map" })).toBeVisible();
    await new Fingers(page).doubleTap(game.button("Zoom in"));
    await expect.poll(() => game.tileSize()).toBeGreaterThan(24 * 1.5);
  });

  test("with Flag mode on, the tip says what a tap and a hold do", async ({ page }) => {
    const game = await MinesweeperPage.open(page);
    await game.button("Flag mode").tap();
    await expect(page.getByText("tap to flag, hold to open")).toBeVisible();
    await expect(page.getByText("hold to flag")).toBeHidden();
  });
});

test("a double click on Settings leaves the dialog open", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await doubleClick(game.button("Settings"));
  await expect(page.getByLabel("Theme")).toBeVisible();
});

test("a double click presses a toggle once, and a label's switch too", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await game.button("Flag mode").dblclick();
  await page.getByText("No guessing", { exact: true }).dblclick();
  await expect(game.button("Flag mode")).toHaveAttribute("aria-pressed", "true");
  await expect(game.noGuessing).toBeChecked();
});

test("a click on tiles too small to aim at zooms in there, and plays nothing", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=500&height=500&mines=50000");
  await game.button("Whole board").click();
  const { x, y, width, height } = await game.grid.boundingBox();
  await page.mouse.dblclick(x + width * 0.8, y + height * 0.2);
  await expect(game.cell(400, 100)).toBeInViewport();
  expect(await game.tileSize()).toBe(24);
  await expect(game.button("Retry")).toBeDisabled();
});

test("a pen's barrel button flags", async ({ page, context }) => {
  const game = await MinesweeperPage.board(page, A);
  const [session, place] = [await context.newCDPSession(page), await pointOf(game.cell(3, 2))];
  for (const [type, buttons] of [["mousePressed", 2], ["mouseReleased", 0]]) {
    await session.send("Input.dispatchMouseEvent", { type, ...place, pointerType: "pen", button: "right", buttons, clickCount: 1 });
  }
  await game.expectPosition("00000 00111 001F# 112## #####");
});
