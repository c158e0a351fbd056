import { expect, Fingers, PHONE, test } from "../support/fixtures.js";
import { NOON } from "../support/records.js";
import { LearnPage } from "./pages/learn.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

test("the first lesson can be declined for good", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await game.button("No thanks").click();
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Your journey" })).toBeVisible();
  await expect(page.getByText("New to Minesweeper?")).toBeHidden();
});

test("the first lesson isn't offered again with each new game", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=hard");
  await expect(page.getByText("New to Minesweeper?")).toBeVisible();
  await game.open(3, 3);
  await game.button("New game").click();
  await expect(game.button("Bring back")).toBeVisible();
  await expect(page.getByText("New to Minesweeper?")).toBeHidden();
});

test("a proved tile raises the rating, any other lowers it, and a run ends at its first miss", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  const desk = await LearnPage.at(page, "?puzzle=rated");
  await desk.solve();
  const raised = await desk.rating();
  await expect(page.getByText(`Rating ${raised} (+${raised - 700})`)).toBeVisible();
  await desk.button("Next puzzle").click();
  await desk.miss();
  await expect(page.getByText(/^Rating \d+ \(−\d+\)/)).toBeVisible();
  await page.reload();
  expect(await desk.rating()).toBeLessThan(raised);

  await LearnPage.at(page, "?puzzle=run");
  await desk.solve();
  await desk.button("Next puzzle").click();
  await desk.miss();
  await expect(page.getByText("Run over: 1 (best 1)")).toBeVisible();
  await desk.button("New run").click();
  await expect(page.getByText("Solved: 0")).toBeVisible();
});

test("a loss can be tried again, and comes back turned on a schedule that a backup keeps", async ({ page, browser, baseURL }) => {
  await page.clock.install({ time: NOON });
  const game = await MinesweeperPage.board(page, A);
  await game.open(1, 4);
  await game.button("Find the safe move").click();
  await expect(page).toHaveURL(/learn/);
  await game.expectPosition("00000 00111 001## 112## #####");
  await game.open(0, 4);
  await expect(game.status).toContainText("That would be a guess: its chance of a mine is 33%");
  await game.open(4, 2);
  await expect(game.status).toHaveText(/Right!.*already touches its mine/);

  await page.goto("/");
  await page.getByRole("link", { name: "1 puzzle is due" }).click();
  await expect(game.status).toContainText("you guessed here");
  await expect(game.grid).toBeVisible();
  expect(await game.position()).not.toBe("00000 00111 001## 112## #####");
  await new LearnPage(page).solve(3);
  await game.button("Next puzzle").click();
  await expect(game.status).toContainText("Nothing is due");

  await page.goto("/history/");
  const [backup] = await Promise.all([page.waitForEvent("download"), game.button("Export backup").click()]);
  const device = await browser.newContext({ baseURL });
  const other = await device.newPage();
  await other.clock.install({ time: NOON + 600_000 });
  await other.goto("/history/");
  await other.getByLabel("Import", { exact: true }).setInputFiles(await backup.path());
  await expect(other.getByRole("status")).toContainText("1");
  // Without its schedule, the slip would be found anew and be due today.
  await LearnPage.at(other);
  await expect(other.getByRole("heading", { name: "Patterns that you miss" })).toBeVisible();
  await expect(other.getByText("Due: 0")).toBeVisible();
  await other.clock.setFixedTime(NOON + 86_400_000);
  await other.reload();
  await expect(other.getByText("Due: 1")).toBeVisible();
  await device.close();
});

test("a wrong address is named, above the map", async ({ page }) => {
  const desk = await LearnPage.at(page, "?lesson=sudoku");
  await expect(desk.alert).toContainText("lesson");
  await expect(page.getByRole("link", { name: "Start the journey" })).toBeVisible();
  await LearnPage.at(page, "?board=101");
  await expect(desk.alert).toContainText("board");
  await LearnPage.at(page, "?game=0123456789abcdef");
  await expect(desk.status).toContainText("aren't stored on this device");
});

test("Show me does nothing before a puzzle has loaded, and then shows the answer", async ({ page }) => {
  let release = () => {};
  const held = new Promise((resolve) => (release = () => resolve(null)));
  await page.context().route(/solver-worker/, (route) => held.then(() => route.continue()));
  const desk = await LearnPage.at(page, "?puzzle=rated");
  await desk.button("Show me").click({ force: true });
  release();
  await expect(desk.grid).toBeVisible();
  await expect(desk.button("Show me")).toBeEnabled();
  expect(await desk.rating()).toBe(700);
  await desk.button("Show me").click();
  await expect(desk.grid.getByRole("gridcell", { name: /proved safe/ }).first()).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Next puzzle, or Enter twice, costs nothing", async ({ page }) => {
    const [desk, fingers] = [await LearnPage.at(page, "?puzzle=run"), new Fingers(page)];
    await desk.solve();
    await fingers.doubleTap(desk.button("Next puzzle"));
    await desk.solve();
    await desk.button("Next puzzle").press("Enter");
    await expect(desk.button("Show me")).toBeVisible();
    await page.keyboard.press("Enter");
    await desk.solve();
    await expect(page.getByText("Solved: 3")).toBeVisible();
  });

  test("a loss in a far corner is in view, keeps its Undo, and a mistake after that is a puzzle too", async ({ page }) => {
    const isMine = (col, row) => ["28,27", "26,29", "29,29"].includes(`${col},${row}`);
    const game = await MinesweeperPage.board(page, boardLink(30, 30, [0, 0], isMine));
    const expectInView = async () => {
      await expect(game.grid).toBeVisible();
      const closed = await game.grid.getByRole("gridcell", { name: /^closed/ }).all();
      expect(closed).toHaveLength(8);
      for (const tile of closed) await expect(tile).toBeInViewport({ ratio: 0.9 });
    };
    const explanation = page.getByRole("group", { name: "Explanation" });
    await game.open(28, 27);
    await game.button("Find the safe move").click();
    await expect(game.status).toContainText("the moment before your loss");
    await expectInView();
    await game.open(29, 27);
    await expect(explanation).toBeInViewport({ ratio: 1 });
    await expectInView();

    await game.button("Back to the game").click();
    await expect(game.cell(28, 27)).toHaveAccessibleName(/^exploded mine/);
    await game.expectVerdict();
    await game.button("Undo").click();
    await game.open(26, 29);
    await expect(game.status).toContainText("lost");

    await LearnPage.at(page, "?puzzle=mistakes");
    await expect(page.getByText("Due: 2")).toBeVisible();
    await expectInView();
    await game.button("Show me").click();
    await expect(explanation).toBeInViewport({ ratio: 1 });
    await expectInView();
  });
});
