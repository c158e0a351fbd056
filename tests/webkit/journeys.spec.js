// The main journeys, in the engine of every iPhone.

import { Key } from "selenium-webdriver";
import { fixture, SAMPLE_BACKUP } from "../journeys/pages/history.js";
import { A, B, SAFE_ON_A } from "../journeys/pages/minesweeper.js";
import { expect, test } from "./fixtures.js";

test("a console error, an uncaught error and a refused script are each noticed", async ({ tab }) => {
  await tab.goto("/");
  await tab.driver.executeScript(() => {
    console.error("logged");
    setTimeout(() => JSON.parse("thrown"));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "0" }));
  });
  const problems = [];
  await expect.poll(async () => problems.push(...(await tab.takeProblems()))).toBe(3);
  expect(problems.map((problem) => problem.split(":")[0]).sort()).toEqual(["console", "refused", "uncaught"]);
});

test("a game is flagged, chorded and won by mouse, and is drawn", async ({ tab }) => {
  await tab.goto(`/minesweeper/#board=${A}`);
  await tab.expectCell(3, 1, /^1/);
  const picture = () => tab.driver.executeScript(() => document.querySelector("[role=grid] canvas").toDataURL());
  const before = await picture();
  await tab.press("Flag mode");
  await tab.open(3, 2);
  await tab.expectCell(3, 2, /^flag/);
  await tab.press("Flag mode");
  await tab.open(3, 1);
  await tab.expectCell(4, 2, /^1/);
  await expect.poll(picture).not.toBe(before);
  for (const tile of SAFE_ON_A.slice(1)) await tab.open(...tile);
  await tab.expectStatus(/won/);
  await tab.expectText(".result", /You won/);
});

test("a game is played by keyboard, resumed after a reload, lost and reviewed", async ({ tab }) => {
  await tab.goto(`/minesweeper/#board=${A}`);
  await tab.open(4, 2);
  // The driver can send a key before the page has had the release, which moves the focus.
  await tab.expectFocus(4, 2);
  await tab.keys(Key.ARROW_LEFT, "f", Key.ARROW_DOWN, Key.ENTER);
  await tab.expectCell(3, 3, /^2/);
  await tab.untilStored();
  await tab.driver.navigate().refresh();
  await tab.press("Resume");
  await tab.expectCell(3, 2, /^flag/);
  await tab.expectCell(3, 3, /^2/);
  await tab.open(4, 4);
  // The explanation comes later, from the worker.
  await tab.expectStatus(/lost.*\. .+/);
  await tab.press("Review");
  await tab.press("Previous move");
  await tab.expectCell(4, 4, /^closed/);
});

test("the worker gives chances, and a hint that opens its tile", async ({ tab }) => {
  await tab.goto(`/minesweeper/#board=${B}`);
  await tab.press("Probabilities");
  await tab.expectCell(0, 1, /^closed, 0% mine/);
  await tab.press("Hint");
  await tab.expectStatus(/Look here/);
  await tab.press("Hint");
  await tab.expectCell(3, 1, /proved a mine/);
  await tab.press("Hint");
  await tab.expectCell(2, 1, /^3/);
});

test("a no-guess board is found, and under No luck the referee knows of a safe tile", async ({ tab }) => {
  await tab.goto("/minesweeper/?level=hard&mode=no-guess&luck=off");
  // On a rare board the far corner is a sealed group, where a guess is spared.
  await tab.driver.executeScript(() => void (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await tab.open(3, 12);
  await tab.expectCell(3, 12, /^empty/);
  await tab.press("Is any tile safe?");
  await tab.expectStatus(/provably safe/);
  // No number touches the far corner, so it is a needless guess.
  await tab.open(29, 0);
  await tab.expectStatus(/lost/);
});

test("the cards are previewed, and a pair is matched with sound on", async ({ tab }) => {
  const CARDS = "[aria-label=Cards] button";
  await tab.goto("/cards/");
  await tab.press("Sounds");
  // The page notes the preview, which could be over between two looks from outside.
  await tab.driver.executeScript((selector) => {
    new MutationObserver(() => {
      const names = [...document.querySelectorAll(selector)].map((card) => card.ariaLabel.split(",")[0]);
      if (names.length > 0 && !names.includes("face down")) window.previewed = names;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  }, CARDS);
  await tab.press("Start");
  const animals = await tab.driver.wait(() => tab.driver.executeScript(() => window.previewed));
  await tab.expectText(CARDS, /^face down/);
  const cards = await tab.driver.findElements({ css: CARDS });
  for (const place of [0, animals.lastIndexOf(animals[0])]) await cards[place].click();
  await tab.expectStatus(/a pair!/);
});

test("the first lesson is reached from the hub, and its first board is won", async ({ tab }) => {
  await tab.goto("/");
  await tab.press("Take a one-minute lesson");
  await tab.expectStatus(/Open all the others, and you win/);
  for (const [col, row] of [[3, 1], [3, 2], [3, 3], [2, 4], [3, 4], [4, 4], [4, 3], [4, 1], [4, 0]]) await tab.open(col, row);
  await tab.expectStatus(/You won!/);
});

test("the analysis board gives chances, and follows an edit", async ({ tab }) => {
  await tab.goto("/analyse/#position=5x5.3.0000000111001__112_______");
  await tab.expectCell(1, 4, /^closed, 67% mine/);
  await tab.open(0, 0);
  await tab.expectStatus(/Impossible/);
  await tab.press("Undo");
  await tab.expectStatus(/Safe tiles: 3/);
});

test("history takes a backup and a replay, and keeps them over a reload", async ({ tab }) => {
  const choose = async (file) => (await tab.find("input[type=file]")).sendKeys(file);
  await tab.goto("/history/");
  await choose(SAMPLE_BACKUP);
  await tab.expectStatus(/11 games/);
  await tab.expectText("[aria-label=Games] li", /Cards: Stages/);
  await choose(fixture("won.evf"));
  await tab.find("[role=slider], input[type=range]");
  await tab.goto("/history/");
  await tab.expectText("[aria-label=Games] li", /Cards: Stages/);
});

test("after one visit, a page and the solver work with the network gone", async ({ tab }) => {
  await tab.goto("/");
  await expect.poll(() => tab.driver.executeScript(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  // What the hub asked for before then may still be under way.
  await tab.driver.get("about:blank");
  tab.server.drops = (path) => path !== "/watch.js";
  await tab.goto(`/minesweeper/#board=${B}`);
  await tab.press("Probabilities");
  await tab.expectCell(0, 1, /^closed, 0% mine/);
});

// It comes last, since the driver never lets go of the right button.
test("a right click flags", async ({ tab }) => {
  await tab.goto(`/minesweeper/#board=${A}`);
  await tab.mark(3, 2);
  await tab.expectCell(3, 2, /^flag/);
});
