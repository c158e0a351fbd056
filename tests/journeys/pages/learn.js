import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "../../support/fixtures.js";
import { ROOT } from "../../support/sites.js";
import { MinesweeperPage, openTiles } from "./minesweeper.js";

const BOARDS = readFileSync(join(ROOT, "crates/minesweeper/src/journey/boards.txt"), "utf8").split("\n");

/** The board of the journey or a puzzle is found as the game's is. */
export class LearnPage extends MinesweeperPage {
  /** Loads the page afresh at `/learn/` and `rest`. */
  static async at(page, rest = "") {
    await page.goto(`/learn/${rest}`);
    return new LearnPage(page);
  }

  async rating() {
    return Number((await this.page.getByText(/^Rating/).textContent()).split("(")[0].replace(/\D/g, ""));
  }

  /** Opens the safe tiles of a board, given its number on the journey or its link, but for those at `spared` places. */
  async clear(board, spared = []) {
    const [size, , , bits] = (BOARDS[board - 1] ?? board).split(".");
    const [[width, height], bytes] = [size.split("x").map(Number), Buffer.from(bits, "base64url")];
    await expect(this.grid.getByRole("gridcell")).toHaveCount(width * height);
    const tiles = Array.from({ length: width * height }, (_, nth) => nth);
    await openTiles(this, tiles.filter((nth) => !(bytes[nth >> 3] & (0x80 >> nth % 8)) && !spared.includes(nth)));
  }

  /** The position, once there is one to answer. */
  async puzzle() {
    await expect(this.button("Show me")).toBeEnabled();
    await expect(this.cell(0, 0)).toBeAttached();
    return this.position();
  }

  solve(mines = 18) {
    return this.#answer(mines, /^closed, 0% mine/, /Right!/);
  }

  miss(mines = 18) {
    return this.#answer(mines, /^closed, (?!0% mine)/, /certainly a mine|would be a guess/);
  }

  /** Opens a tile to which the analysis board, in another tab, gives this chance. */
  async #answer(mines, chance, reply) {
    const rows = (await this.puzzle()).replaceAll("#", "_").split(" ");
    const other = new MinesweeperPage(await this.page.context().newPage());
    await other.page.goto(`/analyse/#position=${rows[0].length}x${rows.length}.${mines}.${rows.join("")}`);
    await expect(other.status).toContainText(/safe/i);
    const index = (await other.names()).flat().findLastIndex((name) => chance.test(name));
    await other.page.close();
    await this.open(index % rows[0].length, Math.floor(index / rows[0].length));
    await expect(this.status).toContainText(reply);
    await expect(this.page.getByRole("group", { name: "Explanation" })).toBeVisible();
  }
}
