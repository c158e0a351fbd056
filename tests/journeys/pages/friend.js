import { expect } from "../../support/fixtures.js";
import { CardsPage } from "./cards.js";
import { MinesweeperPage } from "./minesweeper.js";

/** A player who hears of others only by links. */
export class Friend {
  constructor(page, name) {
    this.page = page;
    this.name = name;
    this.mines = new MinesweeperPage(page);
    this.cards = new CardsPage(page);
    this.dialog = page.getByRole("dialog").last();
    this.results = page.getByRole("list", { name: "Results" }).getByRole("listitem");
    this.ghost = page.locator(".ghost");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses a button that leads to the link, and gives that. */
  async link(button) {
    await this.button(button).click();
    const [name, link] = [this.dialog.getByLabel("Your name"), this.dialog.getByRole("textbox", { name: "Link" })];
    await name.fill("");
    await expect(link).toHaveValue(/#challenge=/);
    await name.fill(this.name);
    const text = async () => Buffer.from((await link.inputValue()).split("=")[1].slice(0, -1), "base64url");
    await expect.poll(async () => (await text()).includes(this.name)).toBe(true);
    const address = await link.inputValue();
    await this.page.keyboard.press("Escape");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    return address;
  }

  /** Opens a link afresh, as from a chat. */
  async open(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
  }

  async accept(link, from) {
    await this.open(link);
    await expect(this.dialog).toContainText(`${from} challenges you`);
    await this.dialog.getByRole("button", { name: "Start" }).click();
    await expect(this.ghost).toBeVisible();
  }

  async dealReply() {
    await this.button("Send back").click();
    await this.button("Play a new board").click();
    await expect(this.page.getByText("Play this board, then send it back")).toBeVisible();
  }

  /** Opens closed tiles in reading order until the game ends, one way or the other. */
  async playBlindly() {
    const { grid, status } = this.mines;
    while (!/won|lost/.test(await status.textContent())) {
      const before = await this.mines.position();
      await grid.getByLabel("closed").first().evaluate((cell) => cell.click());
      await expect.poll(() => this.mines.position()).not.toBe(before);
    }
  }

  /** The text of each rivalry on the hub. */
  async rivalries() {
    await this.page.goto("/");
    const rows = this.page.locator("section", { hasText: "Rivalries" }).getByRole("link");
    await expect(rows.first()).toBeVisible();
    return rows.allTextContents();
  }
}
