// Controls do what they say.

import { expect, PHONE, test } from "../support/fixtures.js";
import { CardsPage } from "./pages/cards.js";
import { A, boardLink, MinesweeperPage } from "./pages/minesweeper.js";

const custom = (side, mines = side) => `?level=custom&width=${side}&height=${side}&mines=${mines}`;

test("choosing a tile size outranks an old zoom", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await game.setting("Tile size", "32");
  await game.button("Zoom in").click();
  await expect.poll(() => game.tileSize()).toBe(40);
  for (const size of [16, 32]) {
    await game.setting("Tile size", `${size}`);
    await expect.poll(() => game.tileSize()).toBe(size);
  }
});

test("each size of board keeps its own zoom", async ({ page }) => {
  for (const [side, button] of [[100, "Zoom in"], [200, "Zoom out"]]) await (await MinesweeperPage.open(page, custom(side))).button(button).click();
  for (const [side, size] of [[100, 30], [200, 19]]) expect(await (await MinesweeperPage.open(page, custom(side))).tileSize()).toBe(size);
});

test("after a finished game, Play again, its level and the same custom values each start another", async ({ page }) => {
  const game = await MinesweeperPage.open(page, custom(5, 16));
  const playCustom = async () => (await game.button("Custom").click(), page.getByRole("textbox", { name: "Mines" }).press("Enter"));
  for (const startAnother of [playCustom, () => game.button("Play again").click()]) {
    await game.open(2, 2);
    await expect(game.status).toContainText("won");
    await startAnother();
    await game.expectPosition("##### ##### ##### ##### #####");
  }
  await game.button("Easy").click();
  await game.expectSize(9, 9);
  while (!/lost|won/.test(await game.status.textContent())) await game.grid.getByLabel("closed").first().click();
  await game.button("Easy").click();
  await expect(game.grid.getByLabel("closed")).toHaveCount(81);
});

test("keys work after a reload, a dialog and a click on the margin @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await page.reload();
  await expect(page.getByText("Press here to go on")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
  for (const [nth, disturb] of [() => game.setting("Dim finished numbers", false), () => page.mouse.click(5, 500), () => page.mouse.click(700, 20)].entries()) {
    await disturb();
    await expect(game.cell(4 - nth, 2)).toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await expect(game.cell(3 - nth, 2)).toBeFocused();
    await page.keyboard.press("p");
    await expect(game.button("Resume")).toBeVisible();
    await page.keyboard.press("p");
  }
  await game.button("Settings").focus();
  await page.keyboard.press("F2");
  await game.expectPosition("##### ##### ##### ##### #####");
});

test("a shortcut goes by the letter typed, and by the key's place only in another script", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.cell(3, 2).focus();
  for (const [key, code, name] of [["f", "KeyY", "flag"], ["ㄹ", "KeyF", "question mark"], ["u", "KeyF", "question mark"]]) {
    await game.cell(3, 2).dispatchEvent("keydown", { key, code });
    await expect(game.cell(3, 2)).toHaveAccessibleName(name);
  }
});

test("in Relaxed a mismatched card starts the next turn, and the header's link keeps the mode", async ({ page }) => {
  await page.goto("/cards/?mode=relaxed");
  const cards = new CardsPage(page);
  await cards.startUntimed();
  let first = -2;
  do await cards.turn((first += 2), first + 1);
  while (!/no match/.test(await cards.status.textContent()));
  await cards.turn(first);
  await expect(cards.faceDown).toHaveCount(23 - first);

  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Cards" }).click();
  await expect(cards.button("Relaxed")).toHaveAttribute("aria-pressed", "true");
});

test("Back closes a dialog", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("button", { name: "Settings" }).click();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("What shall we play");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the browser's bar has the colour of the chosen theme", async ({ page }) => {
  const game = await MinesweeperPage.open(page);
  await game.setting("Theme", "Dark");
  for (const meta of await page.locator("meta[name=theme-color]").all()) await expect(meta).toHaveAttribute("content", "#151b1e");
});

test("an error goes when its cause does", async ({ page, server, problems }) => {
  problems.allow(/solver-worker/);
  await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/theme", "neon"));
  const game = await MinesweeperPage.board(page, A);
  await expect(game.alert).toContainText("Theme");
  await game.setting("Theme", "Dark");
  await expect(game.alert).toHaveCount(0);
  for (const isDown of [true, false]) {
    server.drops = (path) => isDown && path.includes("solver-worker");
    await game.button("Hint").click();
    await expect(game.alert).toHaveCount(isDown ? 1 : 0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint names the tile by the screen as it is now", async ({ page }) => {
    const game = await MinesweeperPage.board(page, boardLink(9, 5, [0, 0], (col) => col === 7));
    await game.button("Hint").tap();
    await expect(game.status).toContainText("how many mines are left");
    await game.button("Hint").tap();
    await expect(game.status).toContainText(/Safe at row 9, column \d/);
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(game.status).toContainText(/Safe at row \d, column 9/);
  });

  test("an error leaves the top row free", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/theme", "neon"));
    const game = await MinesweeperPage.open(page);
    const [alert, menu] = [await game.alert.boundingBox(), await game.button("Menu").boundingBox()];
    expect(alert.y).toBeGreaterThanOrEqual(menu.y + menu.height);
  });

  test("on its side the board has more width than upright", async ({ page }) => {
    await page.setViewportSize({ width: 720, height: 390 });
    const game = await MinesweeperPage.open(page, "?level=hard");
    expect((await game.grid.boundingBox()).width).toBeGreaterThan(390);
  });

  test("Review shows the board and the move's verdict together", async ({ page }) => {
    const game = await MinesweeperPage.board(page, "16x16.8.8.MgCAIgIZAAAYACgwQghCAwgAQAAADASAAAKAEECCAo4");
    await game.open(11, 13);
    await game.expectVerdict("numbers showed");
    await game.button("Review").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review");
    for (const part of [game.grid, page.locator(".moment .judgement"), game.button("Next move")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});
