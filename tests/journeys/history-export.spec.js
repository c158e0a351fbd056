import { expect, test } from "../support/fixtures.js";
import { record, result } from "../support/records.js";
import { tile } from "../support/replays.js";
import { unzip, zipOf } from "../support/zip.js";
import { stored } from "./pages/database.js";
import { HistoryPage, SAMPLE_BACKUP, wonBy } from "./pages/history.js";

test("the games in the list leave as a zip, and each is the same game when it comes back", async ({ page }) => {
  const history = await new HistoryPage(page).openWith([result(1)]);
  await history.import(zipOf([["a", wonBy("Ada", 7, { flags: true })], ["b", wonBy("Ada", 9)], ["c", wonBy("Bob", 5)]]));
  await expect(history.games).toHaveCount(4);
  await page.goto("/history/?player=name:Ada");
  await history.button("Export as a zip").click();
  const zip = await history.download("Export EVF");
  const files = Object.entries(unzip(zip));
  expect(files.map(([name]) => name.slice(10, 22)).sort()).toEqual(["_5x5.3_7.00_", "_5x5.3_9.00_"]);
  expect(files.map(([, bytes]) => bytes[0])).toEqual([3, 3]);
  await history.import(zip);
  await expect(page.getByText("0 games added. 2 games were already here.")).toBeVisible();

  // The game that was played here has no replay.
  await history.button("Clear filter").click();
  await history.button("Export as a zip").click();
  expect(Object.keys(unzip(await history.download("Export RAWVF")))).toHaveLength(3);
  await expect(history.alert).toContainText("1 game was left out");
});

test("a shared link plays the game back elsewhere, and stores it only on request", async ({ page, context, browser, baseURL }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const history = await new HistoryPage(page).open();
  await history.import(wonBy("Ada", 7, { flags: true }));
  expect(String(await history.download("Export RAWVF"))).toContain("Player: Ada");
  await history.button("Share replay").click();
  await expect(history.status.last()).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const elsewhere = await browser.newPage({ baseURL });
  const there = new HistoryPage(elsewhere);
  await elsewhere.goto(link.slice(0, -3));
  await expect(there.alert).toContainText("cut short or damaged");
  await elsewhere.goto(link);
  await expect(elsewhere.getByText("From a link Won 0:07.00")).toBeVisible();
  await expect(elsewhere.getByRole("gridcell", { name: "closed" })).toHaveCount(25);
  await elsewhere.getByRole("slider").press("End");
  await expect(tile(elsewhere, 3, 3)).toHaveAccessibleName(/^2/);
  await expect(there.figure("Right clicks")).toHaveText("1");
  await elsewhere.getByRole("link", { name: "All games" }).click();
  await expect(there.empty).toBeVisible();
  await elsewhere.goBack();
  await there.button("Add to my history").click();
  await expect(elsewhere).toHaveURL(/\?game=/);
  await elsewhere.getByRole("link", { name: "All games" }).click();
  await expect(there.games).toHaveText([/Imported Won 0:07.00/]);
  await elsewhere.close();
});

test("a board too large for EVF or a link says so", async ({ page }) => {
  const bits = [1, ...Array(500 * 496 * 0.125 - 1).fill(0)];
  // An open beside the mine, and then flags that cross the board from top to bottom and back.
  const flags = Array.from({ length: 4000 }, (_, nth) => [nth, 2, 0, nth % 2 ? 1 : 495, 1]);
  const replay = record("replays", 1, [1, 500, 496, bits.length, ...bits, 0, 1 + flags.length, 0, 0, 6, 0, ...flags.flat()]);
  const history = await new HistoryPage(page).openWith([result(1), replay]);
  await history.games.getByRole("link", { name: "Review" }).click();
  await history.button("Export EVF").click();
  await expect(history.alert).toContainText("doesn't fit EVF");
  await history.button("Share replay").click();
  await expect(history.alert).toContainText("too large for a link");
});

test("games played here add nothing when their zip comes back, and a copy that is stored already is practice", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  await history.importFile(SAMPLE_BACKUP);
  await expect(history.games.first()).toBeVisible();
  await history.button("Export as a zip").click();
  const zip = await history.download("Export EVF");
  const own = await stored(page, ["results", "replays"]);
  await history.import(zip);
  await expect(page.getByText(/^0 games added\. \d games were already here\.$/)).toBeVisible();

  // The summary goes with its games.
  await history.button("Delete all").click();
  await history.answer("Delete");
  await expect(history.empty).toBeVisible();
  await expect(page.getByText("already here")).toHaveCount(0);

  await history.import(zip);
  const copy = (/** @type {string} */ time) => history.games.filter({ hasText: "Imported" }).filter({ hasText: time });
  await expect(copy("0:09.00")).toContainText("Practice");
  await expect(copy("0:30.00")).not.toContainText("Practice");
  await history.openWith(own);
  await page.goto("/history/?result=won");
  await expect(copy("0:30.00")).toContainText("Practice");
});

test("the CSV counts a claimed game until its file says that the board was known", async ({ page }) => {
  const history = await new HistoryPage(page).open();
  await history.import(zipOf([["a", wonBy("Ada", 7)]]));
  await page.getByRole("checkbox", { name: "Ada" }).check();
  expect(String(await history.download("Export CSV"))).toContain(",classic,won,no,");
  await history.import(zipOf([["a", wonBy("Ada", 7).replace("Board:", "Mode: upk\nBoard:")]]));
  await expect(page.getByText("0 games added. 1 game was already here. Corrected from the files")).toBeVisible();
  expect(String(await history.download("Export CSV"))).toContain(",classic,won,yes,");
});

test("a CSV says how many games it couldn't measure", async ({ page }) => {
  // This game has no replay.
  const history = await new HistoryPage(page).openWith([result(1)]);
  await history.download("Export CSV");
  await expect(history.alert).toContainText("measures couldn't be worked out: 1");
});
