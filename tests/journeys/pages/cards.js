import { expect } from "../../support/fixtures.js";

export const PREVIEW = 2000;
export const MISMATCH = 800;
export const CELEBRATION = 1000;

/** The card page as a player meets it. Cards are given by their place, from 0. */
export class CardsPage {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    const board = page.getByRole("group", { name: /^(Cards|카드)/ });
    this.cards = board.getByRole("button");
    this.faceDown = board.getByRole("button", { name: /^face down/ });
    this.status = page.getByRole("status");
    this.clock = page.getByRole("timer");
  }

  /**
   * Opens the page with its time standing still, so that only `wait` moves it.
   * @param {import("@playwright/test").Page} page
   */
  static async openStill(page, address = "/cards/") {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.goto(address);
    return new CardsPage(page);
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  /** What each card's name starts with: its animal, or "face down". */
  names() {
    return this.cards.evaluateAll((cards) => cards.map((card) => String(card.getAttribute("aria-label")).split(",")[0]));
  }

  /** Starts a run of stages, and sits through the preview. */
  async start() {
    await this.button("Start").click();
    return this.rememberPreview();
  }

  async startUntimed() {
    await this.button("Start").click();
    await expect(this.status).toContainText("Turn two cards");
  }

  /** After a reload, the game stays paused until its pictures are there. */
  async resume() {
    await this.button("Resume").click();
    await expect(this.page.locator(".cards-sheet")).toHaveCount(0);
  }

  /** The dialog grows as its part arrives, which moves Close. */
  async openSettings() {
    await this.button("Settings").click();
    await expect(this.page.getByLabel("Language")).toBeVisible();
  }

  /** @returns {Promise<number[][]>} The places of each pair. */
  async rememberPreview() {
    await expect(this.status).toHaveText("Remember the cards!");
    const pairs = pairsOf(await this.names());
    await this.wait(PREVIEW);
    await expect(this.faceDown).toHaveCount(24);
    return pairs;
  }

  /** @param {number[]} places */
  async turn(...places) {
    for (const place of places) await this.cards.nth(place).click();
  }

  /**
   * Turns each card in order until it has seen them all, without ever using what it saw.
   * @returns {Promise<number[][]>} The places of each pair that chance didn't find.
   */
  async lookAtAll() {
    const names = [];
    for (let place = 0; place < (await this.cards.count()); place++) {
      await this.turn(place);
      names.push((await this.names())[place]);
    }
    return pairsOf(names).filter(([first, second]) => first % 2 === 1 || second > first + 1);
  }

  /** @param {string} name The name that the player has now. */
  seat(name) {
    return this.button(`Player: ${name}`);
  }

  /**
   * Clears a board with no clock as a player with a perfect memory would, and counts the turns.
   * @param {(name: string) => string} meaning The same for both halves of a pair.
   */
  async solve(meaning = (name) => name) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    const look = async (/** @type {number} */ place) => {
      await this.turn(place);
      await expect(this.cards.nth(place)).not.toHaveAccessibleName(/^face down/);
      return meaning((await this.names())[place]);
    };
    /** @type {number[][]} */
    const known = [];
    const count = await this.cards.count();
    let turns = 0;
    for (let next = 0; next < count; turns++) {
      const first = await look(next++);
      const partner = seen.get(first);
      if (partner !== undefined) {
        await this.turn(partner);
        continue;
      }
      seen.set(first, next - 1);
      const second = await look(next++);
      const earlier = seen.get(second);
      if (earlier === undefined) seen.set(second, next - 1);
      else if (second !== first) known.push([earlier, next - 1]);
    }
    await this.turn(...known.flat());
    return turns + known.length;
  }
}

/** @param {string[]} animals */
export function pairsOf(animals) {
  const pairs = [...new Set(animals)].map((animal) => [animals.indexOf(animal), animals.lastIndexOf(animal)]);
  expect(pairs).toHaveLength(animals.length / 2);
  return pairs;
}
