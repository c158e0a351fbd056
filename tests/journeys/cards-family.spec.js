import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { CardsPage } from "./pages/cards.js";

/** The places of the daily deal's pairs on 2026-12-25. */
const CHRISTMAS = [[0, 19], [1, 2], [3, 17], [4, 23], [5, 15], [6, 13], [7, 18], [8, 22], [9, 20], [10, 12], [11, 16], [14, 21]];

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a child finds the smallest game, earns stars, and picks a larger size", async ({ page }) => {
    const game = await CardsPage.openStill(page);
    await game.button("Relaxed").tap();
    await game.button("3 pairs").tap();
    await expect(page).toHaveURL("/cards/?mode=relaxed&pairs=3");
    await game.startUntimed();
    const turns = await game.solve();
    await expect(page.getByRole("img", { name: "3 stars of 3" })).toBeVisible();
    await expect(page.getByText(`Par is ${turns}. You forgot nothing!`)).toBeVisible();
    await expect(page.getByText(`Best: ${turns} turns, a new record!`)).toBeVisible();
    // Nothing that takes a press lies over the animals.
    for (const card of await game.cards.all()) await card.tap({ trial: true });

    // It may have come where the last card was.
    await game.wait(1000);
    await game.button("Change size").tap();
    await expect(game.button("3 pairs")).toBeFocused();
    await game.button("8 pairs").tap();
    await expect(game.cards).toHaveCount(16);
    await expect(page.getByText("Best:")).toHaveCount(0);
    await game.startUntimed();
    await game.turn(5);
    await game.button("Pause").tap();
    await game.button("3 pairs").tap();
    await expect(page.getByText(`Best: ${turns} turns`)).toBeVisible();
    await game.button("8 pairs").tap();
    await game.button("Resume").tap();
    await expect(game.faceDown).toHaveCount(15);
  });
});

test("two players choose who they are, and keep a tally with a head start", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=two-players&pairs=3");
  await game.button("Players").click();
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Mina</b> p");
  await page.getByRole("radio", { name: "Blue" }).check();
  await page.getByRole("radio", { name: "panda" }).check();
  await game.button("One pair more").dblclick();
  await expect(game.button("One pair more")).toBeDisabled();
  await page.getByRole("dialog").getByRole("button", { name: "Player 2" }).click();
  await expect(page.getByRole("radio", { name: "Red" })).toBeChecked();
  await game.button("Done").click();
  await page.reload();
  await expect(game.seat("<b>Mina</b> p")).toHaveAccessibleName(/Score: 2. Head start: 2. Rounds won: 0/);

  await game.startUntimed();
  await expect(game.status).toContainText("<b>Mina</b> p's turn");
  await expect(page.locator(".cards-table")).toHaveAttribute("data-colour", "blue");
  const left = await game.lookAtAll();
  // A miss hands Mina the table, if she hasn't got it.
  if (left.length > 0 && (await game.status.textContent())?.includes("Player 2's")) await game.turn(left[0][0], left[1][0]);
  await game.turn(...left.flat());
  await expect(game.status).toContainText("<b>Mina</b> p wins");
  await expect(game.button(".*, matched by <b>Mina</b> p").first()).toBeVisible();
  await expect(page.getByText("Rounds won: 1 to 0.")).toBeVisible();

  await page.reload();
  await game.startUntimed();
  await expect(game.status).toContainText("Player 2's turn");
  await expect(page.locator(".cards-table")).toHaveAttribute("data-colour", "red");
  await expect(game.seat("<b>Mina</b> p")).toHaveAccessibleName(/Rounds won: 1/);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByText(/<b>Mina<\/b> p \(\d\) – Player 2 \(\d\), with a head start/)).toBeVisible();
});

test("the computer plays at a pace that can be followed, says where, and goes on after a reload", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=computer&pairs=3");
  await game.button("Perfect").click();
  await game.startUntimed();
  await game.button("Pause").click();
  // The computer starts every second round.
  await game.button("6 pairs").click();
  await game.button("Start").click();
  await expect(game.status).toHaveText("Computer's turn.");
  await game.turn(0);
  await game.wait(1499);
  await expect(game.faceDown).toHaveCount(12);
  await game.wait(1);
  const [, row, column] = (await game.status.textContent())?.match(/^The computer turns row (\d), column (\d)/) ?? [];
  await expect(game.cards.nth(4 * (Number(row) - 1) + Number(column) - 1)).not.toHaveAccessibleName(/^face down/);

  await page.reload();
  await game.button("Resume").click();
  await expect(game.faceDown).toHaveCount(11);
  await game.wait(1000);
  await expect(game.faceDown).toHaveCount(10);
  const open = game.cards.and(page.locator(":not(.matched)"));
  while ((await open.count()) > 0) {
    if ((await game.status.textContent())?.includes("Player 1's")) {
      await open.last().click();
      await open.first().click();
    }
    await game.wait(2500);
  }
  await expect(game.status).toHaveText(/wins, \d to \d\.$|A draw/);
});

test("the daily deal is the known one, with a look back, a streak and a line to share", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto("/cards/");
  const game = new CardsPage(page);
  await game.button("Daily").click();
  await expect(page).toHaveURL("/cards/?daily=2026-12-25");
  await game.startUntimed();
  const [[seen, partner], [other], [wrong]] = CHRISTMAS;
  await game.turn(seen, other, partner, wrong);
  const animal = (await game.names())[partner];

  // It is finished after midnight, and still counts for the day on which it was begun.
  await page.clock.setFixedTime(new Date(2026, 11, 26, 0, 5));
  await page.reload();
  await expect(game.button("Resume")).toBeVisible();
  await expect(game.button("New game")).toHaveCount(0);
  await game.resume();
  await game.turn(...CHRISTMAS.flat());
  await expect(game.status).toHaveText("All pairs found in 14 turns.");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
  await game.button("Share").click();
  await expect(page.getByText("Copied to the clipboard.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Flip & Flag 🃏 2026-12-25 ⭐⭐⭐ 14 ⛳\d+ 🔥1 \S+\/cards\/\?daily=2026-12-25$/);

  await game.button("Look back").press("Enter");
  await expect(page.getByText(`Turn 2: you had already seen the other ${animal}. It was in row 1, column 1.`)).toBeVisible();
  await expect(game.cards.nth(seen)).toHaveAttribute("data-slip", "partner");
  await expect(game.button("Later turn")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "All pairs found" })).toBeFocused();
  await page.reload();
  await expect(page.getByText("First try: 14 turns")).toBeVisible();
});

test("a daily deal can be given up only once its day is over", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto("/cards/?daily=2026-12-25");
  const game = new CardsPage(page);
  await game.startUntimed();
  await game.turn(...CHRISTMAS[0]);
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
  await expect(game.button("Give up")).toHaveCount(0);

  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await page.reload();
  await expect(game.button("Give up")).toBeVisible();
});

test("a bad size or date is named above a game that works", async ({ page }) => {
  const game = new CardsPage(page);
  for (const [query, cause] of [
    ["mode=relaxed&pairs=7", "“7” pairs"],
    ["pairs=6", "always have 12 pairs"],
    ["daily=2026-02-30", "“2026-02-30” isn't one"],
    ["daily=9999-01-01", "in the future"],
  ]) {
    await page.goto(`/cards/?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(game.cards).toHaveCount(24);
    await game.button("Dismiss").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(game.button("Start")).toBeVisible();
  }
});

test("two tabs hand one game back and forth, and it is recorded once", async ({ page, context }) => {
  const address = "/cards/?daily=2026-12-25";
  await context.clock.setFixedTime(new Date(2026, 11, 25, 12));
  const [first, second] = [new CardsPage(page), new CardsPage(await context.newPage())];
  await page.goto(address);
  await first.startUntimed();
  await first.turn(...CHRISTMAS[0]);
  await second.page.goto(address);
  await expect(second.page.getByText("open in another tab")).toBeVisible();
  await first.turn(...CHRISTMAS[1]);

  await second.button("Resume").click();
  await expect(second.page.getByText("2 of 12 pairs")).toBeVisible();
  await expect(page.getByText("open in another tab")).toBeVisible();
  await second.turn(...CHRISTMAS.slice(2).flat());
  await expect(second.status).toHaveText("All pairs found in 12 turns.");
  await first.button("Resume").click();
  await expect(page.getByRole("alert")).toContainText("ended in another tab");
  await page.goto("/history/");
  await expect(page.getByText("12 turns, par")).toHaveCount(1);
});

test("each event has its own sound, and only a voice on the device says the names", async ({ page }) => {
  /** @type {{ pitches: number[], words: string[] }} */
  const heard = { pitches: [], words: [] };
  await page.exposeFunction("hear", (/** @type {string | number} */ sound) =>
    typeof sound === "number" ? heard.pitches.push(sound) : heard.words.push(sound),
  );
  await page.addInitScript(() => {
    const { hear } = /** @type {any} */ (window);
    const voices = [{ name: "remote", voiceURI: "remote", lang: "en-US", localService: false, default: true }];
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
      apply: (start, tone, values) => (hear(tone.frequency.value), Reflect.apply(start, tone, values)),
    });
    Object.assign(window, { voices, SpeechSynthesisUtterance: class { constructor(text = "") { this.text = text; } } });
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: (/** @type {SpeechSynthesisUtterance} */ words) => hear(`${words.voice?.name}: ${words.text}`),
    });
  });
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await page.goto("/cards/?daily=2026-12-25");
  const game = new CardsPage(page);
  await expect(game.button("Sounds")).toHaveAttribute("aria-pressed", "false");
  await expect(game.button("Say the names")).toHaveCount(0);
  await page.evaluate(() => {
    /** @type {any} */ (window).voices.push(
      // As Safari lists them.
      { name: "Bad News", voiceURI: "com.apple.speech.synthesis.voice.BadNews", lang: "en-US", localService: true, default: true },
      { name: "local", voiceURI: "local", lang: "en_GB", localService: true, default: true },
    );
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  await game.button("Say the names").click();
  await expect(game.button("Sounds")).toHaveAttribute("aria-pressed", "true");
  await game.startUntimed();

  const soundOf = async (/** @type {number} */ place) => {
    await game.names();
    heard.pitches.length = 0;
    await game.turn(place);
    await game.names();
    return heard.pitches.join();
  };
  const [[card, partner], [other]] = CHRISTMAS;
  const sounds = [await soundOf(card), await soundOf(other)];
  expect(heard.words.at(-1)).toBe(`local: ${(await game.names())[other]}`);
  await game.turn(card);
  sounds.push(await soundOf(partner));
  await game.button("Sounds").click();
  const [rest, said] = [CHRISTMAS.slice(1).flat(), heard.words.length];
  await game.turn(...rest.slice(0, -2));
  sounds.push(await soundOf(rest[20]));
  expect([sounds[3], heard.words.length]).toEqual(["", said]);
  await game.button("Sounds").click();
  sounds.push(await soundOf(rest[21]));
  expect(new Set(sounds).size).toBe(5);
});
