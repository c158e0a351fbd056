import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

const CORNER = "5x5.3.0000000111001__112_______";

async function analyse(page, position) {
  await page.goto(position ? `/analyse/#position=${position}` : "/analyse/");
  const editor = new MinesweeperPage(page);
  await expect(editor.grid).toBeVisible();
  return editor;
}

async function fill(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("a game opens on the analysis board, which explains it and plays on from there @firefox", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  await game.button("Analyse").click();
  await expect(page).toHaveURL(`/analyse/#position=${CORNER}`);
  await expect(game.cell(1, 4)).toHaveAccessibleName("closed, 67% mine");
  await expect(game.status).toHaveText(/Safe tiles: 3. Certain mines: 1.*already touches its mine/);
  await page.getByRole("radio", { name: "Explain a tile" }).check();
  await game.open(3, 2);
  await expect(game.status).toContainText("A mine at row 3, column 4");
  await expectAccessible(page);

  await game.button("Play from here").click();
  await expect(page.getByText("Practice")).toBeVisible();
  await game.expectPosition("00000 00111 001## 112## #####");
  await game.open(4, 2);
  // The mines are drawn afresh, and the tile below may have one.
  await expect(game.cell(4, 2)).toHaveAccessibleName(/^[12]$/);
});

test("a position is painted, typed and undone, and its address follows", async ({ page }) => {
  const editor = await analyse(page);
  await fill(page, "Width", "501");
  await expect(editor.alert).toContainText("from 1 to 500");
  await fill(page, "Width", "4");
  await fill(page, "Height", "2");
  // Ten mines no longer fit, and a link with them would be refused.
  await expect(editor.alert).toContainText("From 0 to 8");
  await expect(page).toHaveURL(/#position=4x2._.________&cut=top,right,bottom,left$/);
  await fill(page, "Mines", "2");
  await editor.cell(0, 1).hover();
  await page.mouse.down();
  await editor.cell(3, 1).hover();
  await page.mouse.up();
  await editor.expectPosition("#### 1111");
  await editor.button("Undo").click();
  await editor.expectPosition("#### ####");
  await editor.button("Redo").click();
  await expect(editor.cell(1, 0)).toHaveAccessibleName(/^closed, 0% mine/);

  await editor.cell(1, 1).press("3");
  await expect(editor.status).toContainText("Impossible");
  await expect(editor.cell(1, 1)).toHaveAccessibleName("3, highlighted");
  expect(await editor.focused()).toEqual([2, 1]);
  await editor.cell(2, 1).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await editor.expectPosition("#### 1111");
  await editor.mark(0, 0);
  await fill(page, "Mines left", "2");
  await expect(page.getByLabel("Mines", { exact: true })).toHaveValue("3");
  await expect(editor.status).toContainText("allow from 2 to 2");
  await editor.button("Undo").click();
  await expect(page).toHaveURL(/#position=4x2.2.F___1111$/);
  await page.reload();
  await editor.expectPosition("F### 1111");
});

test("a file, pasted rows and a link are read, and each fault is named", async ({ page }) => {
  const editor = await analyse(page, "5x5.3.000");
  await expect(editor.alert).toContainText("number of tiles is 3, and its size needs 25");
  await editor.button("Paste or open").click();
  await page.getByRole("textbox", { name: /paste a row/ }).fill("11\n1Z");
  await editor.button("Use this text").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“Z” is no tile");
  await page.getByRole("textbox", { name: /paste a row/ }).fill("121\n...");
  await editor.button("Use this text").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("What does “.” stand for");
  await editor.button("Closed tiles").click();
  await expect(page).toHaveURL(/#position=3x2._.121___&cut=top,right,bottom,left$/);
  await editor.button("Paste or open").click();
  const buffer = Buffer.from("\ufeff2x2x1\r\nHH\r\n11\r\n\r\nA note\r\n", "utf16le");
  await page.getByLabel("Open a .mine file").setInputFiles({ name: "toss.mine", mimeType: "text/plain", buffer });
  await editor.expectPosition("## 11");
  await expect(editor.status).toHaveText(/best guess: its chance of a mine is 50%/);
  await page.getByRole("radio", { name: "Explain a tile" }).check();
  await editor.open(1, 0);
  await expect(page.getByText("Nothing proves this tile either way: its chance of a mine is 50%").first()).toBeVisible();
  await editor.button("Play from here").click();
  await expect(editor.alert).toContainText("at least 5 × 5");

  await page.evaluate(() => (location.hash = "position=1x1.1._"));
  await expect(editor.cell(0, 0)).toHaveAccessibleName("closed, 100% mine");
});

test("a cut edge proves nothing, one press makes it real, and no shade covers a chance", async ({ page }) => {
  const editor = await analyse(page, "4x2._.____1111&cut=right,left");
  await expect(editor.status).toContainText("No tile is safe");
  await expect(editor.grid.locator(".sheet")).toHaveCSS("border-left-style", "dashed");
  await editor.button("Left edge is cut").click();
  await expect(page).toHaveURL(/1111&cut=right$/);
  await expect(editor.grid.locator(".sheet")).toHaveCSS("border-left-style", "solid");
  await expect(editor.cell(2, 0)).toHaveAccessibleName("closed, 0% mine, highlighted");
  await expect(editor.grid.locator(".outline")).toHaveAttribute("d", /^M204e-2 4e-2/);
  await expect(editor.grid.locator(".shade")).toHaveAttribute("d", "");

  // The tiles beyond the empty ones are the easiest, but nobody can open them here.
  await page.evaluate(() => (location.hash = "position=4x2._.01__0111&cut=left"));
  await expect(editor.status).toContainText("Safe at row 1, column 4");
});

test("the tile that is explained rests on no doubtful reading, where one doesn't", async ({ page }) => {
  const editor = await analyse(page, "7x1._.0_____0&unsure=0");
  await expect(editor.status).toHaveText(/Check.*this tile is safe.*Safe at row 1, column 6/);
  await page.evaluate(() => (location.hash = "position=6x1._.0____0&unsure=5"));
  await expect(editor.status).toHaveText(/Check.*this tile is safe.*Safe at row 1, column 2/);
});

test("a 1-2-2-1 is explained whole, and a question about one of its mines ends on that mine", async ({ page }) => {
  const editor = await analyse(page, "4x2._.____1221");
  const explanation = page.getByRole("group", { name: "Explanation" });
  await expect(explanation).toContainText("Each 1 has its mine now. So these tiles are safe. 1-2-2-1");
  await expect(editor.status).toContainText("Safe at row 1, column 4. Safe at row 1, column 1.");
  await page.getByRole("radio", { name: "Explain a tile" }).check();
  await editor.open(1, 0);
  await expect(editor.status).toHaveText(/must be a mine.*A mine at row 1, column 2\.$/);
});

test("the last edit survives leaving, by Back and by the link", async ({ page }) => {
  const editor = await analyse(page, "3x2.1.______");
  const go = (name) => page.getByRole("banner").getByRole("link", { name }).click();
  await editor.cell(0, 1).focus();
  await page.keyboard.type("11f");
  await go("Learn");
  await expect(page).toHaveURL("/learn/");
  await page.goBack();
  await editor.expectPosition("### 11F");
  await go("Learn");
  await go("Analyse");
  await editor.expectPosition("### 11F");
  await expect(page).toHaveURL(/#position=3x2.1.___11F$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const wide = (end) => `30x16._.${"_".repeat(480 - end.length)}${end}`;

  test("a wide position isn't mirrored, and what is spoken of is in view", async ({ page }) => {
    const editor = await analyse(page, wide("4"));
    await editor.expectSize(30, 16);
    await expect(editor.cell(29, 15)).toHaveAccessibleName("4, highlighted");
    await expect(editor.cell(29, 15)).toBeInViewport();
    await editor.grid.evaluate((grid) => grid.scrollTo(0, 0));
    await editor.button("Show me").tap();
    await expect(editor.cell(29, 15)).toBeInViewport();

    await editor.grid.evaluate((grid) => grid.scrollTo(0, 0));
    await expect(editor.button("Show me")).toBeVisible();
    await page.evaluate((link) => (location.hash = `position=${link}`), wide("0"));
    await expect(editor.cell(28, 14)).toHaveAccessibleName("closed, 0% mine, highlighted");
    await expect(editor.cell(28, 14)).toBeInViewport();
    await expect(page.getByRole("group", { name: "Explanation" })).toBeInViewport({ ratio: 1 });
  });
});
