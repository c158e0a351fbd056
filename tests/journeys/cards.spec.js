import { expect, setTabHidden, test } from "../support/fixtures.js";
import { CardsPage, CELEBRATION, MISMATCH, PREVIEW } from "./pages/cards.js";

test("clears two stages from memory, runs out of time, starts again, and keeps the best", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.turn(...(await game.start()).flat());
  await expect(game.status).toHaveText("Stage 1 cleared!");
  await game.wait(CELEBRATION);
  await expect(game.clock).toHaveText("55");
  await game.turn(...(await game.rememberPreview()).flat());
  await game.wait(CELEBRATION + PREVIEW + 49_999);
  await expect(page.getByText("Stage 3", { exact: true })).toBeVisible();
  await expect(game.clock).toHaveText("1");
  await game.wait(1);
  await expect(game.status).toHaveText("Time's up. You reached stage 3.");
  await expect(page.getByText("Best: stage 3, a new record!")).toBeVisible();

  await game.start();
  await expect(page.getByText("Stage 1", { exact: true })).toBeVisible();
  await expect(game.clock).toHaveText("60");
  await page.reload();
  await expect(page.getByText("Best: stage 3", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "Flip & Flag" }).click();
  await expect(page.getByRole("link", { name: /^Cards Remember/ })).toContainText("Best: stage 3");
});

test("the preview ends and the clock runs in real time @firefox", async ({ page }) => {
  await page.goto("/cards");
  const game = new CardsPage(page);
  await game.button("Start").click();
  await expect(game.clock).toHaveText(/^5\d$/);
  await game.turn(0);
  await expect(game.faceDown).toHaveCount(23);
});

test("cards hammered during the preview stay out of play", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.button("Start").click();
  await expect(game.faceDown).toHaveCount(0);
  await game.turn(0, 1, 2, 2, 3);
  await game.rememberPreview();
  await expect(page.getByText("0 of 12 pairs")).toBeVisible();
  await expect(game.clock).toHaveText("60");
});

test("a double click doesn't pair a card with itself", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  const [[card, partner]] = await game.start();
  await game.cards.nth(card).dblclick();
  await expect(game.faceDown).toHaveCount(23);
  await expect(page.getByText("0 of 12 pairs")).toBeVisible();
  await game.turn(partner);
  await expect(page.getByText("1 of 12 pairs")).toBeVisible();
});

test("cards hammered during a mismatch never turn", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  const [[first, partner], [second], [third]] = await game.start();
  await game.turn(first, second);
  await game.wait(100);
  await game.turn(third, partner, first, third);
  await game.wait(MISMATCH - 101);
  await expect(game.faceDown).toHaveCount(22);
  await game.wait(1);
  await expect(game.faceDown).toHaveCount(24);
  await game.turn(third);
  await expect(game.faceDown).toHaveCount(23);
});

test("leaving mid-preview pauses, and the rest of the preview is there on return", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.button("Start").click();
  await expect(game.faceDown).toHaveCount(0);
  const deal = await game.names();
  await game.wait(500);
  await page.getByRole("link", { name: "Flip & Flag" }).click();
  await game.wait(90_000);
  await page.goBack();
  await expect(game.faceDown).toHaveCount(24);
  await game.resume();
  await game.wait(1499);
  expect(await game.names()).toEqual(deal);
  await game.wait(1);
  await expect(game.faceDown).toHaveCount(24);
  await expect(game.clock).toHaveText("60");
});

test("Pause, a hidden tab, a dialog and another mode each hide the cards and stop the clock", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.turn(...(await game.start())[0]);
  const resume = () => game.resume();
  const ways = [
    [() => game.button("Pause").click(), resume],
    [() => setTabHidden(page, true), () => setTabHidden(page, false).then(resume)],
    [() => game.openSettings(), () => game.button("Close").click()],
    [() => game.button("Relaxed").click(), () => game.button("Stages").click().then(resume)],
  ];
  for (const [index, [leave, come]] of ways.entries()) {
    await leave();
    await expect(page.locator("[aria-label^='face down']")).toHaveCount(24);
    await game.wait(90_000);
    await come();
    await expect(game.faceDown).toHaveCount(22);
    await game.wait(1000);
    await expect(game.clock).toHaveText(String(59 - index));
  }
});

test("relaxed has no clock, counts turns and keeps the fewest @firefox", async ({ page }) => {
  await page.goto("/cards?mode=relaxed");
  const game = new CardsPage(page);
  await expect(page.getByText("no time limit")).toBeVisible();
  await game.startUntimed();
  await expect(game.faceDown).toHaveCount(24);
  await expect(game.clock).toHaveCount(0);
  const turns = await game.solve();
  await expect(game.status).toHaveText(`All pairs found in ${turns} turns.`);
  await expect(page.getByText(`Best: ${turns} turns`)).toBeVisible();
});

test("two players share the pairs, and take turns to start", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.button("Two players").click();
  await expect(page).toHaveURL(/\/cards\/\?mode=two-players$/);
  await game.startUntimed();
  await expect(game.status).toContainText("Player 1's turn");
  await game.solve();
  const [one, two] = (await page.locator(".cards-score").allTextContents()).map(Number);
  expect(one + two).toBe(12);
  const win = one > two ? `Player 1 wins, ${one} to ${two}.` : `Player 2 wins, ${two} to ${one}.`;
  await expect(game.status).toHaveText(one === two ? "A draw: 6 pairs each." : win);
  // Start may have come where the last card was.
  await game.wait(1000);
  await game.startUntimed();
  await expect(game.status).toContainText("Player 2's turn");
});

test("an unknown mode is named above a game that works", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=<b>turbo");
  await expect(page.getByRole("alert")).toContainText("<b>turbo");
  await game.start();
});

test("no preview starts without its pictures, and Start tries again", async ({ page, server, problems }) => {
  problems.allow(/whale\.svg/);
  server.drops = (path) => path.endsWith("whale.svg");
  const game = await CardsPage.openStill(page);
  await game.button("Start").click();
  await expect(page.getByRole("alert")).toContainText("pictures didn't load");
  await expect(game.faceDown).toHaveCount(24);
  server.drops = () => false;
  await game.start();
});
