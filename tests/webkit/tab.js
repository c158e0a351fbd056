import { expect } from "@playwright/test";
import { Button, By, until } from "selenium-webdriver";

const PATIENCE_MS = 30_000;
/** The app takes a press this soon after another, and near it, for the second half of a double press. */
const DOUBLE_MS = 350;

const cell = (col, row) => `[aria-rowindex="${row + 1}"] > [aria-colindex="${col + 1}"]`;

/** The site in WebKit, as a player finds things in it. Tiles are (column, row), from 0. */
export class Tab {
  #pressedAt = -Infinity;

  constructor(driver, server) {
    this.driver = driver;
    this.server = server;
  }

  /** What `watch.js` has noted since this was last called. */
  takeProblems() {
    return this.driver.executeScript(() => {
      const problems = sessionStorage.problems?.split("\0").slice(0, -1) ?? [];
      delete sessionStorage.problems;
      return problems;
    });
  }

  async goto(address) {
    await this.driver.get(this.server.origin + address);
    await this.find("main");
  }

  /** Waits for an element. */
  find(selector) {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  }

  /** Clicks the button, link or label whose name starts so, once it can be clicked. `within` is an XPath. */
  async press(name, within = "") {
    const named = `starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")`;
    const path = `${within}//*[self::button or self::a or self::label][${named}]`;
    const control = await this.driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
    await this.driver.wait(until.elementIsVisible(control), PATIENCE_MS, name);
    await this.driver.wait(until.elementIsEnabled(control), PATIENCE_MS, name);
    await this.#alone(() => control.click());
  }

  /** Makes it a press of its own, however quick the machine is. */
  async #alone(press) {
    await this.driver.sleep(Math.max(0, this.#pressedAt + DOUBLE_MS + 10 - performance.now()));
    await press();
    this.#pressedAt = performance.now();
  }

  /** A move is stored on a timer, and a read waits for the writes that came before it. */
  untilStored() {
    return this.driver.executeAsyncScript((done) => {
      setTimeout(() => {
        indexedDB.open("flip-and-flag").onsuccess = ({ target: { result: database } }) => {
          database.transaction("saves").objectStore("saves").count().onsuccess = () => done(database.close());
        };
      }, 150);
    });
  }

  keys(...keys) {
    return this.driver.actions().sendKeys(...keys).perform();
  }

  async open(col, row, button = Button.LEFT) {
    const origin = await this.find(cell(col, row));
    await this.#alone(() => this.driver.actions().move({ origin, duration: 0 }).press(button).release(button).perform());
  }

  mark(col, row) {
    return this.open(col, row, Button.RIGHT);
  }

  /** The name, or else the text, of each element that matches. */
  names(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((found) => found.ariaLabel ?? found.textContent);
    return this.driver.executeScript(read, selector);
  }

  expectText(selector, pattern) {
    return expect.poll(async () => (await this.names(selector)).join("\n")).toMatch(pattern);
  }

  expectStatus(pattern) {
    return this.expectText("[role=status]", pattern);
  }

  /** `:focus` would also ask that the window has the focus, which nothing gives it on a bare display. */
  expectFocus(col, row) {
    const hasFocus = (selector) => document.activeElement.matches(selector);
    return expect.poll(() => this.driver.executeScript(hasFocus, cell(col, row))).toBe(true);
  }

  expectCell(col, row, pattern) {
    return this.expectText(cell(col, row), pattern);
  }
}
