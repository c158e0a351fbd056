import { settle } from "../support/axe.js";
import { expect, expectAccessible, Fingers, PHONE, test } from "../support/fixtures.js";
import { CardsPage, MISMATCH } from "./pages/cards.js";

test("a stage is cleared by keyboard alone, through a pause", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await expect(game.button("Start")).toBeVisible();
  while (!(await game.button("Start").evaluate((start) => start.matches(":focus")))) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const pairs = await game.rememberPreview();
  let at = 0;
  for (const place of pairs.flat()) {
    const [down, right] = [Math.floor(place / 6) - Math.floor(at / 6), (place % 6) - (at % 6)];
    for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
    for (let step = 0; step < Math.abs(right); step++) await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
    at = place;
    if (place === pairs[5][1]) {
      await page.keyboard.press("p");
      await expect(game.button("Resume")).toBeFocused();
      await page.keyboard.press("Enter");
    }
    await expect(game.cards.nth(place)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(game.status).toHaveText("Stage 1 cleared!");

  await game.wait(60_000);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(game.status).toContainText("stage 2");
  await expect(game.button("Start")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a stage is cleared by touch, with the phone turned halfway", async ({ page }) => {
    const [game, fingers] = [await CardsPage.openStill(page), new Fingers(page)];
    await fingers.tap(game.button("Start"));
    const places = (await game.rememberPreview()).flat();
    await expect(game.cards.nth(1)).toHaveAccessibleName("face down, row 2, column 1");
    for (const place of places.slice(0, 11)) await game.cards.nth(place).tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.cards.nth(1)).toHaveAccessibleName(/row 1, column 2$/);
    // The next card may now be where the last one was, and with no time between them that is a double tap.
    await game.wait(1000);
    for (const place of places.slice(11)) await game.cards.nth(place).tap();
    await expect(game.status).toHaveText("Stage 1 cleared!");
  });
});

test("every mode fits the screen, from the smallest size to the largest, in both languages", async ({ page }) => {
  const game = new CardsPage(page);
  const sizes = [[320, 568], [390, 664], [390, 844], [568, 320], [844, 390], [768, 1024], [1366, 650], [1440, 900]];
  for (const languages of [["en"], ["ko"]]) {
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "languages", { value, configurable: true });
    }, languages);
    for (const mode of ["stages", "relaxed&pairs=3", "two-players&pairs=24"]) {
      await page.goto(`/cards/?mode=${mode}`);
      await page.locator(".cards-sheet .primary").click();
      await expect(page.locator(".cards-sheet")).toHaveCount(0);
      await game.turn(0, 1);
      await expect(page.locator("html")).toHaveAttribute("lang", languages[0]);
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        const extent = () => page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
        await expect.poll(extent, `${mode} in ${languages}`).toEqual([width, height]);
        expect((await game.cards.last().boundingBox())?.height).toBeGreaterThanOrEqual(36);
      }
    }
  }
});

test("axe finds nothing before, during or after a game", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  await game.turn(...(await game.start())[0]);
  // From here time runs, since axe needs timers.
  await page.clock.resume();
  await game.button("Pause").click();
  await expectAccessible(page);
  await game.button("Resume").click();
  await expectAccessible(page);
  await game.wait(60_000);
  await expect(game.status).toContainText("Time's up");
  await expectAccessible(page);
  await game.button("Two players").click();
  await expect(game.button("Players")).toBeVisible();
  await expectAccessible(page);
  await game.startUntimed();
  await game.turn(0, 1);
  await expectAccessible(page);
  await game.seat("Player 2").click();
  await expectAccessible(page);
});

test("a paused game sets no timer and runs no animation", async ({ page }) => {
  await page.goto("/cards/");
  const game = new CardsPage(page);
  await game.button("Start").click();
  await expect(game.clock).not.toHaveText("60");
  const wakeUps = () =>
    page.evaluate(async () => {
      const timer = window.setTimeout;
      let count = 0;
      window.setTimeout = new Proxy(timer, { apply: (_, self, values) => (count++, Reflect.apply(timer, self, values)) });
      await new Promise((done) => timer(done, 2500));
      window.setTimeout = timer;
      return count + document.getAnimations().length;
    });
  expect(await wakeUps()).toBeGreaterThan(0);
  await game.button("Pause").click();
  expect(await wakeUps()).toBe(0);
});

test("a card turns in 3D, or fades for reduced motion, and shows its picture as it goes back", async ({ page }) => {
  const game = await CardsPage.openStill(page);
  const [[first], [second]] = await game.start();
  for (const [reducedMotion, change] of /** @type {const} */ ([["no-preference", "transform"], ["reduce", "opacity"]])) {
    await page.emulateMedia({ reducedMotion });
    // A turn that reverses an unfinished one may end before its own events are sent.
    await page.evaluate(settle);
    await game.turn(first, second);
    await page.evaluate(settle);
    const transitions = await game.cards.nth(first).locator("span").evaluateHandle((face) => {
      /** @type {string[]} */
      const seen = [];
      face.addEventListener("transitionrun", (event) => seen.push(/** @type {TransitionEvent} */ (event).propertyName));
      return seen;
    });
    await game.wait(MISMATCH);
    await expect.poll(async () => (await transitions.jsonValue()).sort()).toEqual(["background-image", change]);
  }
});
