import { expect } from "../../support/fixtures.js";
import { photoOf } from "../../support/photos.js";

/** The card page's Decks dialog. */
export class Decks {
  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog", { name: "Decks" });
    this.words = page.getByRole("textbox", { name: "Words" });
    this.photos = page.getByRole("button", { name: /^Crop/ });
    this.own = this.dialog.getByRole("listitem");
  }

  /** @param {string} name */
  press(name) {
    return this.dialog.getByRole("button", { name: new RegExp(`^${name}`) }).click();
  }

  open() {
    return this.page.getByRole("button", { name: "Decks" }).click();
  }

  async begin() {
    await this.open();
    await this.press("New deck");
  }

  /** @param {string[]} names Each photo's file is `<name>.jpg`. */
  async addPhotos(names, isTurned = false) {
    const files = [];
    for (const [seed, name] of names.entries()) {
      files.push({ name: `${name}.jpg`, mimeType: "image/jpeg", buffer: await photoOf(this.page, { seed, isTurned }) });
    }
    await this.page.getByLabel("Photos").setInputFiles(files);
    await expect(this.photos).toHaveCount(names.length);
  }

  /**
   * @param {string} name
   * @param {Buffer} buffer
   */
  openFile(name, buffer) {
    return this.page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });
  }

  async save() {
    await this.press("Save");
    await expect(this.dialog).toBeHidden();
    await expect(this.page).toHaveURL(/deck=[0-9a-f]{16}$/);
  }
}
