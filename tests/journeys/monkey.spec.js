import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, Fingers, setTabHidden, test } from "../support/fixtures.js";
import { ROOT } from "../support/sites.js";
import { isDropped, moveCount, stored, watchDatabase } from "./pages/database.js";
import { A, B, C, MinesweeperPage } from "./pages/minesweeper.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 600);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

const KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Enter Space Tab Escape f f h h n p r u + - 0 ?".split(" ");
const SCREENS = [[390, 844], [844, 390], [320, 480], [1440, 900], [1000, 600]];
const samples = (file) => readFileSync(join(ROOT, "crates", file), "utf8").split("\n");
const [MINES_RACE, CARDS_RACE] = samples("challenges/tests/samples/version-1.txt");
const [DECK] = samples("decks/tests/samples/link-1.txt");
const ADDRESSES = [
  ...["", "cards/", "cards/?mode=relaxed", "cards/?mode=two-players", "history/", "nowhere"],
  ...["cards/?mode=little", "cards/?mode=computer&deck=sums", "learn/", "learn/?board=3", "learn/?puzzle=dense", "analyse/"],
  ...[`cards/#deck=${DECK}`, `cards/#challenge=${CARDS_RACE}`, `minesweeper/#challenge=${MINES_RACE}`],
  ...["learn/?puzzle=rated", "analyse/#position=5x5.3.0000000111001__112_______"],
  ...["", "?level=easy", "?level=hard&mode=no-guess", "?level=bad", "?daily=2026-01-15", `#board=${A}`, `#board=${B}`]
    .concat([5, 40, 500].map((side) => `?level=custom&width=${side}&height=${side}&mines=${side * 3}`))
    .map((rest) => `minesweeper/${rest}`),
];

test.use({ hasTouch: true });

/** A seeded source of whole numbers below a limit. */
function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

test("random input meets no panic, console error or lost game", async ({ page }) => {
  test.setTimeout(60_000 + ACTIONS * 1000);
  const roll = dice(SEED);
  const pick = (choices) => choices[roll(choices.length)];
  const [game, fingers] = [await MinesweeperPage.open(page), new Fingers(page)];
  page.on("download", (download) => download.cancel());
  page.on("filechooser", () => {});

  /** The centre of some visible element. Nothing that deletes is pressed, so that every game must stay. */
  const somewhere = (selector) =>
    page.evaluate(
      ([selector, share]) => {
        const root = document.querySelector("dialog[open]") ?? document;
        const elements = [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
        const element = elements[Math.floor(share * elements.length)];
        const { x, y, width, height } = element?.getBoundingClientRect() ?? { x: 0, y: 0, width: 2, height: 2 };
        return { x: Math.max(1, Math.min(x + width / 2, innerWidth - 2)), y: Math.max(1, Math.min(y + height / 2, innerHeight - 2)) };
      },
      [selector, roll(1e6) / 1e6],
    );
  await page.addInitScript(() => {
    // A panic's own frames take up most of the usual ten.
    Error.stackTraceLimit = 40;
    addEventListener("click", (click) => click.target.closest("button.danger") && click.stopImmediatePropagation(), true);
    // The id of the game on show is written with its address. It stays on show while the next address is looked up.
    const idIn = (state) => state?.split(/\s/)[0];
    let shown = idIn(history.state);
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (state, ...rest) => ((shown = idIn(state) || shown), replaceState(state, ...rest));
    const note = (id) => sessionStorage.setItem(`replaced ${id}`, "");
    addEventListener("keydown", ({ key }) => [localStorage["flip-and-flag/1/key-new"] ?? "n", "F2"].includes(key) && note(shown), true);
    addEventListener("click", ({ target }) => {
      // Bring back, in the small print, takes the place of a game that has no open yet.
      if (target.closest(".panel button:not(.pause, .open-menu), .notes button, .small-print button, .menu-tools button:first-child")) note(shown);
      if (target.closest(".cards-sheet button:not(.primary)")) note("cards");
    }, true);
  });
  const databaseAtRest = await watchDatabase(page);
  await page.reload();
  const tile = () => somewhere("[role=gridcell], [role=group] button");
  const click = async (selector, button) => {
    const { x, y } = await (selector ? somewhere(selector) : tile());
    await page.mouse.click(x, y, { button });
  };

  /** Whether a move waits for the worker, and so may be played at any time. Under No luck the page says so only later. */
  const isMoveWaiting = () =>
    page.evaluate(async () => {
      if (location.search.includes("luck=off")) await new Promise((resolve) => setTimeout(resolve, 350));
      return Boolean(document.querySelector(".note.surface"));
    });

  let finished = [];
  let inProgress = [];
  let [resumed, comparedTiles, checkedPresses] = [0, 0, 0];
  /** A game in progress is still there, or was won or lost, unless the player replaced it. */
  const expectGamesKept = async () => {
    const records = await stored(page, ["saves", "replays", "results"]);
    const replaced = await page.evaluate(() => Object.keys(sessionStorage).map((key) => key.replace("replaced ", "")));
    const saves = records.filter(({ shelf, key }) => shelf === "saves" || key.startsWith("cards/")).map(({ key }) => key);
    const results = records.filter(({ shelf }) => shelf === "results");
    const isFinished = (key) => results.some((result) => key.endsWith(result.key) && !isDropped(result));
    const gone = [...inProgress.filter((key) => !saves.includes(key) && !isFinished(key)), ...results.filter(isDropped).map(({ key }) => key)];
    expect(gone.filter((key) => !replaced.includes(key.split("/")[0]))).toEqual([]);
    inProgress = saves;
  };
  /** A reload must keep every finished game, and bring the one in progress back as it was. */
  const reload = async () => {
    const stateOf = () => page.evaluate(() => [location.href, ...[...document.querySelectorAll("[role=group].gauge, .cover")].map((part) => part.textContent)]);
    // The language may have changed, so nothing here goes by a name.
    /** The tiles of a paused game, which show only while it is resumed. A large board has cells for a part of it. */
    const tilesOf = async () => {
      await page.evaluate(() => document.querySelector(".panel .pause").click());
      const tiles = await page.getByRole("grid").evaluate((grid) =>
        [...grid.querySelectorAll("[role=gridcell]")].map((cell) => [`${cell.ariaColIndex},${cell.parentElement.ariaRowIndex}`, cell.ariaLabel.split(/[,，、]/)[0]]),
      );
      await page.evaluate(() => document.querySelector(".panel .pause").click());
      return new Map(tiles);
    };
    // A change of game, of address or of language that is under way gets to finish.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    await databaseAtRest();
    // One may lie over another, or be about to open.
    await page.waitForFunction(() => {
      for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
      return !document.querySelector(".dialog-head");
    });
    const isSettled = !(await isMoveWaiting());
    const isPaused = await page.locator(".panel.paused").isVisible();
    if (!isPaused) await page.evaluate(() => document.querySelector(".panel .pause")?.click());
    const tiles = (await page.locator(".panel.paused").isVisible()) ? await tilesOf() : new Map();
    if (!isPaused) await page.evaluate(() => document.querySelector(".panel.paused .pause")?.click());
    await setTabHidden(page, true);
    const [wasInProgress, before] = [isSettled && (await page.locator(".cover").isVisible()), await stateOf()];
    if (!/\/((minesweeper|cards|learn|analyse|history)\/)?$/.test(new URL(page.url()).pathname)) return page.goto("/minesweeper/");
    await page.reload();
    await expect(page.locator("h1")).toBeAttached();
    if (wasInProgress) {
      await expect(page.locator(".cover")).toBeVisible();
      expect(await stateOf()).toEqual(before);
      const after = [...(await tilesOf())].filter(([place]) => tiles.has(place));
      expect(after).toEqual(after.map(([place]) => [place, tiles.get(place)]));
      comparedTiles += after.length;
      resumed++;
    }
    const results = (await stored(page, ["results"])).map(({ key }) => key);
    expect(results).toEqual(expect.arrayContaining(finished));
    finished = results;
    await expectGamesKept();
  };

  const releaseMouse = async () => {
    for (const button of ["left", "right"]) await page.mouse.up({ button });
  };
  const movesByGame = async () => {
    await databaseAtRest();
    const records = (await stored(page, ["replays", "saves"])).filter(({ key }) => !key.includes("/"));
    return new Map(records.map((record) => [record.key, moveCount(record)]));
  };
  /** A tap that may slip over a tile's edge, or a click, adds at most one move to a game. */
  const checkedPress = async () => {
    await releaseMouse();
    // Input that waits is played later, all at once.
    if (await isMoveWaiting()) return;
    const minesLeft = () => page.evaluate(() => Number(document.querySelector("[role=group].gauge")?.textContent ?? 0));
    const [before, minesBefore] = [await movesByGame(), await minesLeft()];
    const { x, y } = await tile();
    const edge = x + (await page.evaluate(() => (document.querySelector("[role=gridcell]")?.getBoundingClientRect().width ?? 0) / 2));
    const slip = async () => (await fingers.down({ x: edge - 2, y }), await fingers.move({ x: edge + 2, y }), fingers.up());
    await pick([slip, () => fingers.tap({ x, y }), () => page.mouse.click(x, y)])();
    const added = [...(await movesByGame())].filter(([key]) => before.has(key)).map(([key, count]) => count - before.get(key));
    // With that setting, a press on a number is a move for each flag that it sets.
    const flagsNeighbours = await page.evaluate(() => localStorage["flip-and-flag/1/flag-neighbours"] === "true");
    expect(Math.max(0, ...added)).toBeLessThanOrEqual(flagsNeighbours ? Math.max(1, minesBefore - (await minesLeft())) : 1);
    checkedPresses += Math.max(0, ...added);
    await expectGamesKept();
  };

  /** Whatever it lands on, and whatever appears there, the page hears at most one click. */
  const doubleTap = async () => {
    const place = await somewhere("button:not(.repeats, [aria-disabled=true]), nav a, main a, input[type=checkbox]");
    await page.evaluate(() => {
      window.clicks?.listening.abort();
      const clicks = (window.clicks = { heard: new Map(), listening: new AbortController() });
      const options = { capture: true, signal: clicks.listening.signal };
      // Something else may lie over the control, or have taken its place since it was chosen.
      const onFirstTap = ({ target }) => {
        if (!target.closest("button:not(.repeats), a, input[type=checkbox]")) return;
        // A label passes its click on, with the same time.
        document.addEventListener("click", (click) => click.isTrusted && clicks.heard.set(click.timeStamp, click.target.outerHTML.slice(0, 80)), options);
      };
      document.addEventListener("pointerdown", onFirstTap, { ...options, once: true });
    });
    await fingers.doubleTap(place);
    const heard = await page.evaluate(() => [...(window.clicks?.heard.values() ?? [])]);
    expect(heard.length, heard.join()).toBeLessThanOrEqual(1);
  };

  const press = () => page.keyboard.press(pick(KEYS));
  const scroll = () => page.mouse.wheel(roll(800) - 400, roll(800) - 400);
  const resize = () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SCREENS)));
  const travel = (address = pick(ADDRESSES)) =>
    page.evaluate((address) => {
      history.pushState(null, "", `/${address}`);
      dispatchEvent(new PopStateEvent("popstate"));
    }, address);
  /** A finger stays down while something else happens. */
  const hold = async () => {
    await fingers.down(await tile());
    await pick([press, scroll, resize, travel])();
    await page.waitForTimeout(roll(500));
    await fingers.up();
  };

  const weighted = [
    [24, () => click(undefined, "left")],
    [10, () => click(undefined, "right")],
    [4, async () => (await click(undefined, "right"), page.mouse.down({ button: pick(["left", "right"]) }))],
    [4, () => page.mouse.up({ button: pick(["left", "right"]) })],
    [16, () => click("button, nav a, main a, input[type=checkbox], input[type=range], .overview", "left")],
    [22, press],
    [6, async () => fingers.tap(await tile())],
    [1, async () => fingers.drag(await tile(), await tile())],
    [1, async () => fingers.pinch(await tile(), 20 + roll(60), 20 + roll(60))],
    [6, checkedPress],
    [5, doubleTap],
    [2, async () => fingers.doubleTap(await tile())],
    [1, hold],
    [2, scroll],
    [1, resize],
    [2, async () => (await setTabHidden(page, true), setTabHidden(page, false))],
    [1, () => page.evaluate((nth) => {
      const choice = [...document.querySelectorAll("select")][nth % 4];
      if (!choice) return;
      choice.selectedIndex = nth % choice.length;
      choice.dispatchEvent(new Event("change", { bubbles: true }));
    }, roll(1000))],
    [1, travel],
    [1, reload],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight).fill(action));
  const unvisited = [...ADDRESSES];
  // Outside a step, Playwright looks through all earlier calls at each new one, and a long run slows to a crawl.
  await test.step("random input", async () => {
    for (let done = 1; done <= ACTIONS; done++) {
      // Even the shortest run goes to every address.
      if (done % 19 === 0) await travel(unvisited.splice(roll(unvisited.length), 1)[0]);
      await pick(actions)();
      if (done % 1000 === 0) console.log(`${done} of ${ACTIONS}`);
    }
  });

  // Mines are random, so one game is lost and one left in progress on purpose.
  await releaseMouse();
  await page.goto("/");
  await page.goto(`/minesweeper/#board=${C}`);
  await game.cell(2, 0).press("Enter");
  await expect(page.locator(".result")).toBeVisible();
  await page.goto("/minesweeper/?level=hard&mode=classic");
  await page.locator(".new-game").click();
  await game.cell(0, 0).press("Enter");
  await reload();
  await page.evaluate(() => document.querySelector(".panel .pause").click());
  await checkedPress();
  expect(Math.min(resumed, comparedTiles, checkedPresses)).toBeGreaterThan(0);
  expect(finished.length).toBeGreaterThan(0);
  console.log(`${ACTIONS} actions, ${finished.length} finished games, ${resumed} resumed after a reload`);
});
