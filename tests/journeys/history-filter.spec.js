import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { keyOf, result } from "../support/records.js";
import { zipOf } from "../support/zip.js";
import { storedMeasures } from "./pages/database.js";
import { HistoryPage, SAMPLE_BACKUP, wonBy } from "./pages/history.js";

/** A win on that day of March 2020. */
function game(player, seconds, day, flags = false) {
  return wonBy(player, seconds, { flags }).replace("Board:", `Timestamp: 2020-03-0${day} 12:00:00\nBoard:`);
}

test("games under the player's names keep their dates and get statistics, apart until merged", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  await history.importFile(SAMPLE_BACKUP);
  await expect(history.status).toContainText("Backup imported");
  const games = [game("Ada", 14, 1), game("Ada", 7, 2, true), game("Ada", 10, 3), game("Bob", 2, 4)];
  await history.import(zipOf(games.map((content, nth) => [`${nth}`, content])));
  await page.getByRole("checkbox", { name: "Ada 3 games" }).check();

  await history.field("Level and mode").selectOption("5 × 5, 3 mines · Imported");
  await expect(history.bests).toHaveText(["0:07.00 2 Mar 2020", "0:10.00 3 Mar 2020", "0:14.00 1 Mar 2020"]);
  await page.getByText("Bests with and without flags").click();
  await expect(page.getByRole("table").getByRole("link")).toHaveText(["0:07.00", "0:10.00", "1.00", "0.70", "88%", "100%"]);
  await history.field("Progress").selectOption("3BV/s");
  await expect(page.getByRole("img", { name: "From 0.50 on 1 Mar 2020 to 0.70 on 3 Mar 2020" })).toContainText(/Game 1\s*Game \d$/);
  await history.field("Progress").selectOption("Time against 3BV");
  await expect(page.getByRole("img", { name: "Times from 0:07.00 to 0:14.00" })).toBeVisible();

  await history.field("Level and mode").selectOption("5 × 5, 3 mines");
  const playedHere = Number(await history.figure("Games").textContent());
  await page.reload();
  await history.button("Which names are yours?").click();
  await page.getByRole("switch", { name: "Count them together" }).check();
  await page.keyboard.press("Escape");
  await history.field("Level and mode").selectOption("5 × 5, 3 mines");
  await expect(history.figure("Games")).toHaveText(`${playedHere + 3}`);
  await expect(history.figure("Best")).toHaveText("0:07.00");
});

test("stored games are measured in the background, and the measures go with them", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  await history.importFile(SAMPLE_BACKUP);
  await expect.poll(() => storedMeasures(page)).toContain(keyOf(1));
  await page.goto("/history/?result=won&flags=none&sort=left&order=ascending&player=here&rules=classic");
  await expect(history.games.last()).toContainText("Left clicks 7");
  await history.button("Left clicks").click();
  await expect(page.locator(":popover-open")).toContainText("Left clicks");
  await page.keyboard.press("Escape");

  await history.button("Delete all").click();
  await history.answer("Delete");
  await expect(history.empty).toBeVisible();
  expect(await storedMeasures(page)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the filter is in the address, and outlasts a reload and a look at a game", async ({ page }) => {
    const hard = [90_000, 70_000, 80_000].map((ms, id) => result(id, { level: "hard", ms }));
    const history = await new HistoryPage(page).openWith([...hard, result(3), result(4, { level: "hard", won: false })]);
    await history.button("Filter").click();
    await history.field("Level").selectOption("Hard");
    await history.field("Result").selectOption("Won");
    await history.field("Sort by").selectOption("Time");
    await expect(page).toHaveURL("/history/?level=hard&result=won&sort=seconds");
    await page.reload();
    await history.games.getByRole("link", { name: "Review" }).first().click();
    await page.getByRole("link", { name: "All games" }).click();
    await expect(history.games).toHaveText([/1:10.00/, /1:20.00/, /1:30.00/]);
    await expect(history.figure("Win rate")).toHaveText("75%");
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    await page.goto("/history/?level=medium&from=soon");
    await expect(history.alert).toContainText("from=“soon”");
    await expect(page.getByText("No games to show")).toBeVisible();
    await history.button("Clear filter").click();
    await expect(history.games).toHaveCount(5);
    await expect(history.alert).toHaveCount(0);
  });
});
