// Every route and main state, in every language, on the smallest phone, with text at its usual size and at twice that.

import { test as base, expect } from "../support/fixtures.js";
import { deliver, screenshotOf } from "../support/pictures.js";
import { backupOf, NOON, result } from "../support/records.js";
import { PREVIEW } from "./pages/cards.js";
import { fixture, SAMPLE_BACKUP } from "./pages/history.js";
import { AnyLanguagePage, TAGS } from "./pages/languages.js";
import { layoutFaults } from "./pages/layout.js";
import { A, B, DAILY, MinesweeperPage, openTiles, SAFE_ON_A, safeTilesOfDaily } from "./pages/minesweeper.js";

const test = base.extend({ app: ({ page }, use) => use(new AnyLanguagePage(page)) });
test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: "reduce" });
test.slow();

/** Dates, and what the hub makes of them, are part of the text that has to fit. */
const TODAY = NOON + 6 * 86_400_000;
const CELL = "[role=gridcell]";
const DIALOG = "dialog[open] .dialog-body > *";

test("each kind of fault is found, and sound text is let be", async ({ page }) => {
  const NARROW = "width: 40px; white-space: nowrap";
  for (const [html, faults] of [
    ["<p>Words that wrap over several lines on a screen as narrow as this one</p><button>Fine</button>", []],
    ['<p style="height: 10px; overflow: auto">Scrolls<br>down</p><p>Below</p>', []],
    [`<p style="${NARROW}; overflow: hidden">Far too long</p>`, ["cut off: p"]],
    ['<p style="height: 20px; overflow: hidden">One<br>Two</p>', ["cut off: p"]],
    ['<select style="width: 60px"><option>Far too long</option></select>', ["cut off: select"]],
    [`<p style="${NARROW}; border: solid">Far too long</p>`, ["spills out of p: p"]],
    ['<p style="width: 40px; overflow-wrap: anywhere">Schusselig</p>', ['breaks "Schusselig": p']],
    ['<p style="width: 40px; overflow-wrap: anywhere">17:53.78</p>', ['breaks "17:53.78": p']],
    ['<p style="margin-left: -20px">Leftwards</p>', ["off the screen: p"]],
    [`<div style="display: flex"><p style="${NARROW}">Far too long</p><p>Next</p></div>`, ["overlap: p, p"]],
    [`<div style="display: flex"><p style="${NARROW}">Far too long</p><button></button></div>`, ["overlap: p, button"]],
    ['<hr style="width: 400px">', ["scrolls sideways: html"]],
    ['<div style="overflow: auto"><hr style="width: 400px"></div>', ["scrolls sideways: div"]],
  ]) {
    await page.setContent(`<!doctype html>${html}`);
    expect.soft(await page.evaluate(layoutFaults), html).toEqual(faults);
  }
});

test("a fault that only one language or the larger text has is found, as is one of axe's", async ({ page, app }) => {
  await page.goto("/");
  await expect(page.locator(".first-lesson")).toBeVisible();
  await page.locator("main").evaluate((main) => {
    main.innerHTML = "<h1>Planted</h1><hr><p><img></p>";
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".site-header, .notices { display: none } hr:lang(ko) { width: 11rem }");
    document.adoptedStyleSheets.push(sheet);
  });
  const faults = await app.faults("planted", ["en", "ko"]);
  expect(faults.filter((fault) => !fault.includes("image-alt"))).toEqual(["200%: scrolls sideways: html (ko)"]);
  expect(faults.filter((fault) => fault.includes("image-alt"))).toHaveLength(2);
});

test("the hub, the settings and the page not found", async ({ page, app, problems }) => {
  await page.goto("/");
  await app.check("hub", ".first-lesson");
  await app.press("settings-settings");
  await app.check("settings", "dialog select");
  problems.allow(/404/);
  await page.goto("/nowhere");
  await app.check("not-found", ".not-found");
});

test("Minesweeper's levels, forms and dialogs", async ({ page, app }) => {
  await page.goto("/minesweeper/?level=easy&luck=off");
  await app.check("new-game", ".no-luck");
  await app.press("minesweeper-menu");
  await app.check("menu", ".menu");
  await page.keyboard.press("Escape");
  for (const [state, button] of [["rules", "minesweeper-rules"], ["help", "minesweeper-how-to-play"], ["game-settings", "settings-settings"]]) {
    await app.press("minesweeper-menu");
    await app.press(button);
    await app.check(state, "dialog[open] h3");
    await page.keyboard.press("Escape");
  }
  await page.goto("/minesweeper/?level=custom&width=501&height=9&mines=10");
  await app.press("minesweeper-menu");
  await app.press("common-custom");
  await app.check("custom", ".custom-form");
  await page.goto("/minesweeper/?daily=2026-01-15");
  await app.check("daily", ".daily-bar");
  await page.locator(".daily-bar button").first().click();
  await app.check("calendar", ".daily-month");
});

test("a game of Minesweeper, from a hint to its end", async ({ page, app }) => {
  await page.goto(`/minesweeper/#board=${B}`);
  await app.press("minesweeper-hint");
  await app.press("coach-step-on");
  await app.check("hint", ".coach");
  await page.goto(`/minesweeper/#board=${A}`);
  await page.reload();
  await app.open(4, 2);
  await app.press("common-pause");
  await app.check("paused", ".cover");
  await page.locator(".cover").click();
  await app.open(3, 2);
  await app.check("lost", ".coach");
  await app.press("result-undo");
  for (const tile of SAFE_ON_A.slice(1)) await app.open(...tile);
  await app.check("won", ".result");
});

test("a board and its tools fit without scrolling", async ({ page, app }) => {
  await page.goto(`/minesweeper/#board=${A}`);
  await expect(page.locator(".tools .hint")).toBeVisible();
  for (const tag of TAGS) {
    await app.setLanguage(tag);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight), tag).toBe(568);
  }
});

test("the card game against the clock", async ({ page, app }) => {
  // Only the game's time stands still, since the checks need timers and frames.
  const setTime = (ms) => page.evaluate((ms) => void (performance.now = () => ms), ms);
  await page.goto("/cards/");
  await app.check("cards", ".cards-sheet");
  await setTime(0);
  await app.press("cards-start");
  await app.check("preview", ".cards-page:not(:has(.cards-sheet))");
  await setTime(PREVIEW);
  await expect(page.getByRole("button", { name: await app.text("cards-face-down") })).toHaveCount(24);
  await app.check("stage", "[role=timer]");
  await setTime(PREVIEW + 60_000);
  await app.check("time-up", ".cards-result");
});

test("the card game with others", async ({ page, app }) => {
  await page.goto("/cards/?mode=computer");
  await app.check("computer", ".cards-sheet");
  await app.press("cards-players");
  await app.check("players", DIALOG);
  await page.goto("/cards/?mode=two-players");
  await app.press("cards-start");
  await app.check("two-players", ".cards-page:not(:has(.cards-sheet))");
});

test("decks, and the Little game", async ({ page, app }) => {
  await page.goto("/cards/");
  await app.press("decks-title");
  await app.check("decks", ".decks-built-in");
  await app.press("decks-new");
  await page.locator("textarea").fill("dog - Hund\ncat - Katze\nowl - Eule\nhen");
  await app.check("deck-editor", ".decks-sample");
  await page.goto("/cards/?mode=little");
  await app.check("little", ".cards-little");
});

test("the journey, puzzles and the analysis board", async ({ page, app }) => {
  await page.goto("/learn/");
  await page.locator("details").first().waitFor();
  await app.unfoldAll();
  await app.check("map", ".journey-land");
  await page.goto("/learn/?lesson=1-2-2-1");
  await app.check("lesson", ".teaching");
  await app.press("learn-next");
  await app.check("look-alike", DIALOG);
  await page.goto("/learn/?puzzle=rated");
  await app.check("puzzle", CELL);
  await page.goto("/analyse/#position=5x5.3.0000000111001__112_______");
  await app.check("analysis", ".coach");
  await app.press("analyse-paste-or-open");
  await app.check("paste", DIALOG);
  await deliver(page, "paste", await screenshotOf(page, { rows: ["001##", "002##", "001F#", "1122#", "#?###"] }));
  await app.check("screenshot", ".analyse-backdrop");
  await app.press("analyse-frame-board");
  await app.check("framing", ".framing");
});

test("history, a review, and the hub of a regular player", async ({ page, app }) => {
  const choose = (files) => page.locator("input[type=file]").first().setInputFiles(files);
  await page.clock.setFixedTime(TODAY);
  await page.goto("/history/");
  await app.check("no-history", ".history-empty");
  const news = page.locator(".history-news .shown");
  await choose(SAMPLE_BACKUP);
  await expect(news).toBeVisible();
  // The statistics open on the latest game's level, and a chart needs several wins.
  const wins = [101, 102, 103].map((id) => result(id, { at: NOON + 86_400_000 + id }));
  await choose({ name: "wins", mimeType: "", buffer: Buffer.from(backupOf(wins)) });
  await expect(news).toBeVisible();
  // It would otherwise go in the middle of the check.
  await expect(news).toHaveCount(0, { timeout: 30_000 });
  await page.locator(".history-chart").first().waitFor();
  await app.unfoldAll();
  await app.check("history", ".history-figures");
  await app.press("history-delete-all");
  await app.check("delete", DIALOG);
  await page.keyboard.press("Escape");
  await choose(fixture("lost.rawvf"));
  await app.press("viewer-previous");
  await page.locator(".viewer-review details").first().waitFor();
  await app.unfoldAll();
  await app.check("review", ".viewer-review");
  await page.goto("/");
  await app.check("regular-hub", ".today");
});

test("a solved daily", async ({ page, app, browser, baseURL }) => {
  const safe = await safeTilesOfDaily(browser, baseURL);
  await page.clock.setFixedTime(new Date(2026, 0, 15, 12));
  await openTiles(await MinesweeperPage.open(page, DAILY), safe);
  await app.check("solved-daily", ".daily-headline");
});
