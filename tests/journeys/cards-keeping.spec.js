import { expect, test } from "../support/fixtures.js";
import { CardsPage } from "./pages/cards.js";

test("New game can be taken back until a card is turned", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=relaxed&pairs=3");
  await game.startUntimed();
  await game.turn(2);
  const names = await game.names();
  await game.button("Pause").click();
  await game.button("New game").click();
  await expect(game.faceDown).toHaveCount(6);
  await game.button("Bring back").click();
  await game.button("Resume").click();
  await expect.poll(() => game.names()).toEqual(names);
  await game.button("Pause").click();
  await game.button("New game").click();
  await game.turn(0);
  await expect(game.button("Bring back")).toHaveCount(0);
});

test("an old tally carries over, Reset can be taken back, and each player has their own name", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/cards-tally-two-players", "3 1"));
  const game = await CardsPage.openStill(page, "/cards/?mode=two-players");
  await game.button("Players").click();
  const [dialog, name] = [page.getByRole("dialog"), page.getByRole("textbox", { name: "Name" })];
  await name.pressSequentially("Dad");
  await dialog.getByRole("button", { name: "Player 2" }).click();
  await name.pressSequentially("Mia");
  await expect(name).toHaveValue("Mia");
  await expect(dialog).toContainText("Rounds won: 3 to 1.");
  await game.button("Reset").dblclick();
  await expect(dialog).toContainText("Rounds won: 0 to 0.");
  await page.reload();
  await game.seat("Dad").click();
  await game.button("Undo").click();
  await expect(dialog).toContainText("Rounds won: 3 to 1.");
});

test("a double tap plays neither the next player's card nor Even it up twice", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=two-players");
  await game.startUntimed();
  // Chance may pair the first two cards, and then the same player goes on.
  let next = 0;
  while ((await game.status.textContent())?.includes("Player 1's")) {
    await game.turn(next++);
    await game.cards.nth(next++).dblclick();
  }
  await expect(game.status).toContainText("no match");
  await expect(game.faceDown).toHaveCount(24 - next);

  await game.button("Pause").click();
  await game.button("3 pairs").click();
  await game.startUntimed();
  await game.solve();
  await game.wait(1000);
  await game.button("Even it up").dblclick();
  await expect(game.button("Even it up")).toHaveAttribute("aria-pressed", "true");
});

test("the day's deal turns over at midnight, but a reload keeps one that is under way", async ({ page }) => {
  await page.clock.install({ time: new Date(2026, 11, 24, 23, 58) });
  await page.goto("/cards/?mode=daily");
  const game = new CardsPage(page);
  await expect(page).toHaveURL("/cards/?daily=2026-12-24");
  await page.clock.fastForward("05:00");
  await expect(page).toHaveURL("/cards/?daily=2026-12-25");
  await game.startUntimed();
  await game.turn(0);
  await page.clock.fastForward("24:00:00");
  await page.reload();
  await game.button("Resume").click();
  await expect(game.faceDown).toHaveCount(23);
  await expect(page.locator(".cards-panel")).toContainText("25 Dec 2026");
});

test("a daily that waits in two tabs has one first try", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const [first, second] = [new CardsPage(page), new CardsPage(await context.newPage())];
  for (const game of [first, second]) await game.page.goto("/cards/?mode=daily");
  await expect(second.button("Start")).toBeVisible();
  await first.startUntimed();
  await first.turn(0);
  await expect(second.page.getByText("open in another tab")).toBeVisible();
  await expect(second.button("Start")).toHaveCount(0);
});

test("P works after a click on the table or a dialog, and the modes follow the address after Back", async ({ page }) => {
  await page.goto("/");
  const [game, cards] = [new CardsPage(page), page.getByRole("link", { name: /^Cards Remember/ })];
  await cards.click();
  await game.button("Two players").click();
  await expect(page).toHaveURL("/cards/?mode=two-players");
  // The hub's link learns of the mode once its game is on show.
  await expect(game.button("Players")).toBeVisible();
  await page.goBack();
  await cards.click();
  await expect(page).toHaveURL("/cards/?mode=two-players");
  await game.button("Relaxed").click();
  await expect(page).toHaveURL("/cards/?mode=relaxed");
  await expect(game.button("Relaxed")).toHaveAttribute("aria-pressed", "true");

  await game.startUntimed();
  await game.status.click();
  await page.keyboard.press("p");
  await game.button("Resume").click();
  await game.openSettings();
  await game.button("Close").click();
  await expect(game.status).toContainText("Turn two cards");
  await page.keyboard.press("p");
  await expect(game.button("Resume")).toBeVisible();
});

test("no word on the table's buttons is broken on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const language of ["de", "ru"]) {
    await page.addInitScript((tag) => localStorage.setItem("flip-and-flag/1/language", tag), language);
    await page.goto("/cards/?mode=computer");
    await expect(page.locator(".cards-choice")).toHaveCount(10);
    const broken = await page.locator(".cards-page").evaluate((root) => {
      const [texts, range, words] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
      while (texts.nextNode()) {
        if (texts.currentNode.parentElement?.closest(".visually-hidden")) continue;
        for (const word of String(texts.currentNode.textContent).matchAll(/\p{L}+/gu)) {
          range.setStart(texts.currentNode, word.index);
          range.setEnd(texts.currentNode, word.index + word[0].length);
          if (range.getClientRects().length > 1) words.push(word[0]);
        }
      }
      return words;
    });
    expect(broken).toEqual([]);
  }
});
