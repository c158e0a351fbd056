import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { dailyResult } from "../support/records.js";
import { HistoryPage, SAMPLE_BACKUP } from "./pages/history.js";
import { MinesweeperPage } from "./pages/minesweeper.js";

test("the hub shows each game with its picture, and leads to it @firefox", async ({ page }) => {
  await page.goto("/");
  for (const name of ["Minesweeper", "Cards"]) {
    const game = page.getByRole("main").getByRole("link", { name: new RegExp(`^${name}`) });
    await expect(game).toContainText("No best yet");
    await expect(game.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await game.click();
    await expect(page).toHaveURL(new RegExp(`/${name.toLowerCase()}/`));
    await page.getByRole("link", { name: "Flip & Flag" }).click();
  }
});

test("the hub is accessible, reflows at 320 px, and has a paw print that calls the animals", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.setFixedTime(new Date(2026, 0, 15, 12));
  await page.goto("/");
  for (const animal of ["bee", "butterfly"]) {
    await page.getByRole("button", { name: "A paw print" }).click();
    await expect(page.getByText(animal, { exact: true })).toBeVisible();
  }
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 320);
  await expectAccessible(page);
});

test.describe("the calendar", () => {
  test.use({ timezoneId: "UTC" });

  test("turns with the month at midnight, and Back finds it as it was left", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-01-31T23:50:00Z") });
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "January 2026" })).toBeVisible();
    await page.clock.fastForward("20:00");
    await expect(page.getByRole("heading", { name: "February 2026" })).toBeVisible();
    await expect(page.getByRole("link", { name: /^Daily board/ })).toHaveAttribute("href", /2026-02-01/);

    await page.getByRole("button", { name: "Month before" }).click();
    await page.getByRole("link", { name: /^15 Jan/ }).click();
    await expect(page.getByRole("grid")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "January 2026" })).toBeVisible();
  });
});

for (const [locale, column] of [["en-GB", "4"], ["en-US", "5"]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("the week starts on the local day", async ({ page }) => {
      await page.clock.setFixedTime(new Date(2026, 0, 15, 12));
      await page.goto("/");
      await expect(page.locator(".calendar a").first()).toHaveCSS("grid-column-start", column);
    });
  });
}

test.describe("on day two, on a phone", () => {
  test.use({ ...PHONE, timezoneId: "UTC" });

  test("the first screen has the dailies and what to continue, and nothing moves as it loads", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-01-15T12:00:00Z"));
    const history = await new HistoryPage(page).openWith([dailyResult("2026-01-14"), dailyResult("2026-01-15")]);
    await history.importFile(SAMPLE_BACKUP);
    await expect(history.status).toContainText("6 in progress");
    await page.addInitScript(() => {
      window.moved = [];
      const note = (shifts) => window.moved.push(...shifts.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node)));
      new PerformanceObserver(note).observe({ type: "layout-shift", buffered: true });
    });
    await page.goto("/");
    await expect(page.getByRole("link", { name: /^Daily board/ })).toContainText(/Streak: 2 days.*Flawless 1:23\.45/);
    const games = page.getByRole("list", { name: "Continue" }).getByRole("link");
    await expect(games).toHaveCount(2);
    for (const name of [/^Daily board/, /^Daily deal/, /^Learn$/, /^Analyse$/, /^Read a screenshot/]) {
      await expect(page.getByRole("link", { name })).toBeInViewport();
    }
    await expect(games.last()).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    expect(await page.evaluate(() => window.moved.filter((node) => node?.querySelector?.("a") || node?.matches?.("a, .button")).length)).toBe(0);
    await page.getByRole("button", { name: "Show all 6" }).click();
    await expect(games).toHaveCount(6);
  });

  test("a daily that is under way says so, and at midnight moves to Continue", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-01-15T23:40:00Z") });
    await new HistoryPage(page).openWith([dailyResult("2026-01-15", { won: false })]);
    await page.goto("/");
    await expect(page.getByRole("link", { name: /^Daily board/ })).toContainText("Try again");
    await page.clock.fastForward("24:00:00");
    const board = page.getByRole("link", { name: /^Daily board/ });
    await expect(board).toHaveAttribute("href", /2026-01-16/);
    await board.click();
    const game = new MinesweeperPage(page);
    await game.grid.getByLabel("closed").first().click({ button: "right" });
    await expect(game.counter).toContainText("39");
    await page.goBack();
    await expect(board).toContainText("Continue");
    await page.clock.fastForward("30:00");
    await expect(board).not.toContainText("Continue");
    await expect(page.getByRole("list", { name: "Continue" })).toContainText("Daily 16 Jan 2026");
  });
});
