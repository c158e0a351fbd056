// Races between friends. `crates/challenges` tests the links and the scores; these test the way there.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { CardsPage, PREVIEW } from "./pages/cards.js";
import { Friend } from "./pages/friend.js";
import { HistoryPage } from "./pages/history.js";
import { AnyLanguagePage } from "./pages/languages.js";
import { A, boardLink, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

/** Ada, and Bo in a profile of his own. */
const friends = test.extend({
  ada: ({ page }, use) => use(new Friend(page, "Ada")),
  bo: async ({ browser, baseURL }, use) => {
    const page = await browser.newPage({ baseURL });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Friend(page, "<b>Bo</b>"));
    await page.close();
    expect(errors).toEqual([]);
  },
});

async function winOnA(friend) {
  for (const tile of SAFE_ON_A) await friend.mines.open(...tile);
  await expect(friend.mines.status).toContainText("won");
}

/** Ada opens one tile of board A, and then a mine. */
async function lostChallenge(ada) {
  await MinesweeperPage.board(ada.page, A);
  await ada.mines.open(4, 2);
  await ada.mines.open(3, 2);
  await ada.mines.expectVerdict("numbers showed");
  return ada.link("Challenge");
}

/** Each answers the other's link with a new board. The boards are random, so the verdicts on show are counted. */
async function threeRounds(ada, bo, link, play, game) {
  const wins = new Map([[ada, 0], [bo, 0]]);
  for (const [round, [player, rival]] of [[bo, ada], [ada, bo], [bo, ada]].entries()) {
    await player.accept(link, rival.name);
    await play(player);
    const verdict = await player.page.getByRole("heading", { name: /this round/i }).textContent();
    const winner = verdict.startsWith("You") ? player : rival;
    if (!verdict.includes("draw")) wins.set(winner, wins.get(winner) + 1);
    await player.dealReply();
    await play(player);
    link = await player.link("Send back");
    if (round === 2) await rival.open(link);
  }
  await expect(ada.dialog).toContainText("Last round");
  expect(await ada.rivalries()).toEqual([`You ${wins.get(ada)} : ${wins.get(bo)} <b>Bo</b> ${game} · Your turn`]);
  expect(await bo.rivalries()).toEqual([`You ${wins.get(bo)} : ${wins.get(ada)} Ada ${game} · Their turn`]);
}

friends("two friends play three rounds of Minesweeper by links alone, and show the same score", async ({ ada, bo }) => {
  test.slow();
  await threeRounds(ada, bo, await lostChallenge(ada), (friend) => friend.playBlindly(), "Minesweeper");
});

friends("two friends play three rounds of cards by links alone, and show the same score", async ({ ada, bo }) => {
  test.slow();
  await ada.page.goto("/cards/?mode=relaxed&pairs=3");
  await ada.cards.startUntimed();
  await ada.cards.solve();
  const play = async (friend) => {
    await expect(friend.cards.status).toContainText("Turn two cards");
    await friend.cards.solve();
  };
  await threeRounds(ada, bo, await ada.link("Challenge"), play, "Cards");

  await new HistoryPage(bo.page).open();
  await expect(new HistoryPage(bo.page).games.filter({ hasText: "Challenge" })).toHaveCount(4);
  await bo.page.goto("/");
  await expect(bo.page.getByRole("heading", { name: "Rivalries" })).toBeVisible();
  await expect(bo.page.getByText(/^Best/)).toHaveCount(0);
});

friends("a race is resumed, shows a second try, and goes with a backup", async ({ ada, bo, browser, baseURL }) => {
  const link = await lostChallenge(ada);
  await bo.open(`${link}.`);
  await expect(bo.dialog).toContainText("To beat: Hit a mine at 77%");
  await expect(bo.dialog).toContainText("This board needs a guess");
  await bo.button("Start").click();
  await bo.mines.expectPosition("00000 00111 001## 112## #####");
  await bo.mines.open(4, 2);
  await bo.mines.open(3, 3);
  await expect(bo.ghost).toContainText("Ahead");
  await bo.button("Pause").click();

  // By the hub's list of games in progress, which knows only its id.
  await bo.page.getByRole("link", { name: "Flip & Flag" }).click();
  await bo.page.getByRole("link", { name: /Challenge/ }).click();
  await expect(bo.ghost).toContainText("Ada");
  await expect(bo.page).toHaveURL(/#challenge=/);
  await bo.mines.press("Retry");
  await winOnA(bo);
  await expect(bo.results).toHaveText([/^You 0:\d\d\.\d\d · second try$/, "Ada Hit a mine at 77%"]);
  await bo.open(link);
  await expect(bo.page.getByRole("heading", { name: "You win this round" })).toBeVisible();

  await bo.button("Send back").click();
  await ada.open(await bo.link("Send only the result"));
  await expect(ada.page.getByRole("heading", { name: "<b>Bo</b> wins this round" })).toBeVisible();

  const backup = await (await new HistoryPage(bo.page).open()).download("Send to another device");
  const laptop = new Friend(await browser.newPage({ baseURL }), "Bo");
  const history = await new HistoryPage(laptop.page).open();
  await history.import(backup);
  await expect(history.status).toContainText("added");
  expect(await laptop.rivalries()).toEqual(["You 1 : 0 Ada Minesweeper · Their turn"]);
  await laptop.page.close();
});

friends("a run of stages is raced against the clock", async ({ ada, bo }) => {
  const cards = await CardsPage.openStill(ada.page);
  const pairs = await cards.start();
  await cards.turn(...pairs[0]);
  await cards.wait(60_000);
  await ada.page.clock.resume();
  const link = await ada.link("Challenge");

  const there = await CardsPage.openStill(bo.page, link);
  await expect(bo.dialog).toContainText("To beat: Stage 1 · 1 of 12 pairs");
  await bo.dialog.getByRole("button", { name: "Start" }).click();
  await expect(there.status).toHaveText("Remember the cards!");
  await there.wait(PREVIEW + 5_000);
  await expect(bo.ghost).toContainText("5 s behind");
  await there.wait(55_000);
  await expect(bo.page.getByRole("heading", { name: "Ada wins this round" })).toBeVisible();
});

friends("a link that was cut short, or a board too large for one, gets a message", async ({ ada }) => {
  const link = await lostChallenge(ada);
  for (const address of [link.slice(0, -9), link.slice(0, -9).replace("minesweeper", "cards")]) {
    await ada.open(address);
    await expect(ada.page.getByRole("alert")).toContainText("cut short");
    await expect(ada.page).not.toHaveURL(/challenge/);
  }
  await MinesweeperPage.board(ada.page, boardLink(100, 100, [0, 0], (col, row) => col === 99 && row === 99));
  await ada.button("Challenge").click();
  await expect(ada.page.getByRole("alert")).toContainText("too large for a challenge link");
});

friends.describe(() => {
  friends.use(PHONE);

  friends("on a phone every step is accessible, and a replay can be raced before it is watched", async ({ ada, bo }) => {
    await bo.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await MinesweeperPage.board(bo.page, A);
    await winOnA(bo);
    await bo.button("Review").click();
    await bo.button("Share replay").click();
    await expect(bo.page.getByText("Copied").first()).toBeAttached();

    await ada.open(await bo.page.evaluate(() => navigator.clipboard.readText()));
    await ada.mines.expectPosition("##### ##### ##### ##### #####");
    await ada.page.getByRole("link", { name: "Race it first" }).click();
    await expect(ada.dialog).toContainText("needs a guess");
    await expectAccessible(ada.page);
    await ada.button("Start").click();
    await expect(ada.ghost).toContainText("Replay");
    await expectAccessible(ada.page);
    await ada.mines.open(3, 2);
    await ada.mines.expectVerdict("numbers showed");
    await expect(ada.page.getByRole("heading", { name: "Replay wins this round" })).toBeVisible();
    await expect(ada.page.getByRole("img", { name: /The lead/ })).toBeVisible();
    await expectAccessible(ada.page);
    await ada.button("Challenge").click();
    await expect(ada.page.getByRole("img", { name: "QR code" })).toBeVisible();
    await expectAccessible(ada.page);
  });
});

test.describe(() => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });

  test("the first version's link opens, with No luck, and fits the smallest phone in every language", async ({ page }) => {
    test.slow();
    const samples = new URL("../../crates/challenges/tests/samples/version-1.txt", import.meta.url);
    const app = new AnyLanguagePage(page);
    await page.goto(`/minesweeper/#challenge=${readFileSync(samples, "utf8").split("\n")[0]}`);
    await app.check("invitation", ".invitation .soft:not(:empty)");
    await app.press("cards-start");
    await app.check("race", ".ghost");
    // Board A, whose last mines are a toss. The link has one at (1,4), and No luck moves it.
    for (const tile of [[4, 2], [4, 3], [3, 3], [2, 4], [1, 4], [4, 4]]) await app.open(...tile);
    await app.check("head-to-head", ".result.won .duel-remark");
    await page.reload();
    await expect(page.locator(".result.won .duel-table li")).toHaveCount(3);
    await app.press("challenge-title");
    await app.check("challenge-link", ".qr");
  });
});
