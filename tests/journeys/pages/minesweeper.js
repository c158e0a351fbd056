import { expect } from "../../support/fixtures.js";

/** Three small boards, by their links. */
export const A = "5x5.0.0.AAQEgA"; // Mines at (3,2), (1,4) and (4,4).
export const B = "5x5.2.4.IoAAAA"; // Mines at (2,0), (1,1) and (3,1).
export const C = "5x5.0.0.IQhCAA"; // Mines down the middle column.
export const SAFE_ON_A = [[4, 2], [3, 3], [4, 3], [0, 4], [2, 4], [3, 4]];

const IN_MENU = /^(Easy|Medium|Hard|Custom|Daily|Rules|Retry|Probabilities|Analyse|Share|How to play|Settings|Is any tile safe)/;

const SYMBOLS = {
  closed: "#",
  flag: "F",
  "question mark": "?",
  empty: "0",
  mine: "*",
  "exploded mine": "X",
  "wrong flag": "W",
};

/** The link of a board, given which tiles are mines. */
export function boardLink(width, height, [col, row], isMine) {
  const bytes = Buffer.alloc(Math.ceil((width * height) / 8));
  for (let index = 0; index < width * height; index++) {
    if (isMine(index % width, Math.floor(index / width))) bytes[index >> 3] |= 0x80 >> index % 8;
  }
  return `${width}x${height}.${col}.${row}.${bytes.toString("base64url")}`;
}

/** The Minesweeper page, as a player finds things on it. Tiles are (column, row) on the screen, from 0. */
export class MinesweeperPage {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole("grid", { name: "Minefield" });
    this.status = page.getByRole("status");
    this.counter = page.getByLabel("Mines left");
    this.clock = page.getByRole("timer");
    this.alert = page.getByRole("alert");
    this.noGuessing = page.getByRole("switch", { name: "No guessing" });
  }

  /** Loads the page afresh at `/minesweeper/` and `rest`. */
  static async open(page, rest = "") {
    const game = new MinesweeperPage(page);
    await page.goto(`/minesweeper/${rest}`);
    await expect(game.grid).toBeVisible();
    return game;
  }

  static board(page, link) {
    return MinesweeperPage.open(page, `#board=${link}`);
  }

  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`, "i") });
  }

  /** Goes to another daily, such as `"14 Jan"`, by the calendar. */
  async chooseDay(day) {
    await this.page.getByRole("button", { name: /^Calendar ·/ }).click();
    await this.page.getByRole("dialog").getByRole("link", { name: new RegExp(`^${day}`) }).click();
  }

  /** On a small screen, shows the controls that a laptop has on the page. */
  async openMenu() {
    if (!(await this.button("Menu").isVisible())) return;
    await this.button("Menu").click();
    await expect(this.page.locator(".menu")).toBeVisible();
  }

  /** Presses a button wherever this screen has it. */
  async press(name) {
    if (IN_MENU.test(name)) await this.openMenu();
    await this.button(name).click();
    await expect(this.page.locator(".menu")).toBeHidden();
  }

  cell(col, row) {
    return this.page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${col + 1}"]`);
  }

  open(col, row) {
    return this.cell(col, row).click();
  }

  mark(col, row) {
    return this.cell(col, row).click({ button: "right" });
  }

  /** Each row of cell names. */
  names() {
    return this.grid.evaluate((grid) =>
      [...grid.querySelectorAll("[role=row]")].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
    );
  }

  /** Such as `"00000 00111 001## 112## #####"`. */
  async position() {
    const symbol = (name) => SYMBOLS[name.split(",")[0]] ?? name[0];
    return (await this.names()).map((row) => row.map(symbol).join("")).join(" ");
  }

  expectPosition(position) {
    return expect.poll(() => this.position()).toBe(position);
  }

  async expectSize(width, height) {
    await expect(this.grid).toHaveAttribute("aria-colcount", `${width}`);
    await expect(this.grid).toHaveAttribute("aria-rowcount", `${height}`);
  }

  tileSize() {
    return this.page.getByRole("gridcell").first().evaluate((cell) => Math.round(cell.getBoundingClientRect().width));
  }

  /** The tile that has the focus. */
  focused() {
    return this.page.evaluate(() => {
      const cell = document.activeElement;
      return [cell.ariaColIndex - 1, cell.parentElement.ariaRowIndex - 1];
    });
  }

  /** Sets a switch or picks an option in the settings, or in another dialog. */
  async setting(label, value, dialog = "Settings") {
    await this.press(dialog);
    const control = this.page.getByRole("dialog").getByLabel(label);
    await (typeof value === "boolean" ? control.setChecked(value) : control.selectOption(value));
    await this.page.keyboard.press("Escape");
    // The game hears of it a moment after the dialog is out of sight.
    await expect(this.page.locator(".dialog-head")).toHaveCount(0);
  }

  /** The explanation of a loss comes later, from the worker. It must match `words`, which is a pattern. */
  expectVerdict(words = "") {
    return expect(this.status).toHaveText(new RegExp(`lost(?=.*\\. .).*${words}`));
  }

  /** Until the next load, every seed is the same. So is every id, so only one more game may be begun. */
  fixMines() {
    return this.page.evaluate(() => void (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  }

  /** From here on, a timer that the page sets waits for `page.clock.runFor`. */
  async stopClock() {
    await this.page.clock.install();
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }
}

export const DAILY = "?daily=2026-01-15";

/** Another player loses the daily first, and so learns which tiles are safe. */
export async function safeTilesOfDaily(browser, baseURL) {
  const scout = await MinesweeperPage.open(await browser.newPage({ baseURL }), DAILY);
  const start = (await scout.position()).replaceAll(" ", "");
  while (!/lost/.test(await scout.status.textContent())) await scout.grid.getByLabel("closed").first().click();
  const end = (await scout.position()).replaceAll(" ", "");
  await scout.page.close();
  return [...end].flatMap((tile, nth) => (/\d/.test(tile) && start[nth] === "#" ? [nth] : []));
}

export function openTiles(game, tiles) {
  return game.grid.evaluate((grid, tiles) => tiles.forEach((nth) => grid.querySelectorAll("[role=gridcell]")[nth].click()), tiles);
}
