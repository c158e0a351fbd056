import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { rawvf } from "../../support/replays.js";
import { store } from "./database.js";

const ROOT = join(import.meta.dirname, "../../..");
/** Eleven games of every kind, two of them unfinished, six in progress and the dark theme. */
export const SAMPLE_BACKUP = join(ROOT, "crates/records/tests/samples/backup-1.txt");
export const SAMPLE_CSV = join(ROOT, "crates/records/tests/samples/history-1.csv");

export function fixture(name) {
  return join(ROOT, "tests/fixtures/import", name);
}

/** A win with a 3BV of 7, as RAWVF. With `flags`, it takes an eighth click to flag a mine. */
export function wonBy(player, seconds, { flags = false } = {}) {
  const opens = [[4, 2], [3, 3], [4, 3], [0, 4], [2, 4], [3, 4]].map(([column, row]) => [seconds, "l", column, row]);
  return rawvf([[0, "l", 0, 0], ...(flags ? [[1, "r", 3, 2]] : []), ...opens]).replace("Board:", `Player: ${player}\nBoard:`);
}

export class HistoryPage {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.games = page.getByRole("list", { name: "Games", exact: true }).getByRole("listitem");
    this.count = page.locator(".history-count");
    this.inProgress = page.getByRole("list", { name: "In progress" }).getByRole("listitem");
    this.bests = page.getByRole("list", { name: "Best games" }).getByRole("listitem");
    this.files = page.getByRole("list", { name: "Your files" }).getByRole("listitem");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.empty = page.getByRole("heading", { name: "No games yet" });
  }

  async open() {
    await this.page.goto("/history/");
    await expect(this.button("Export backup")).toBeVisible();
    return this;
  }

  /** Opens the page with these records in storage. */
  async openWith(records) {
    await this.open();
    await store(this.page, records);
    return this.open();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  scrollToEnd() {
    return this.page.locator(".history-rows").evaluate((rows) => rows.scrollTo(0, rows.scrollHeight));
  }

  figure(name) {
    return this.page.locator(`.history-figures :is(dt:text-is("${name}"), dt:has(> button:text-is("${name}"))) + dd`);
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  importFile(path) {
    return this.page.getByLabel("Import").setInputFiles(path);
  }

  /** The name says nothing, since files are known by their content. */
  import(content) {
    return this.importFile({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Presses a button, and returns the file that it gives. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFile(await download.path());
  }

  answer(name) {
    return this.page.getByRole("dialog").getByRole("button", { name }).click();
  }
}
