// Browsers and hosts as they really are. Each quirk is acted, as the browsers that have it can't be driven here.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { expectSolverToWork, SMALL_BOARD } from "../support/smoke.js";
import { A, MinesweeperPage } from "./pages/minesweeper.js";

test("a browser that refuses to change the address so often catches up later", async ({ page }) => {
  await page.addInitScript(() => {
    for (const method of ["pushState", "replaceState"]) {
      const write = History.prototype[method];
      History.prototype[method] = function (...details) {
        if (window.isOverLimit) throw new DOMException("Too many", "SecurityError");
        write.apply(this, details);
      };
    }
  });
  const game = await MinesweeperPage.open(page, "?daily=2026-01-15");
  await page.evaluate(() => (window.isOverLimit = true));
  for (const day of [14, 13, 12]) {
    await game.chooseDay(`${day} Jan`);
    await expect(game.button("Calendar")).toHaveText(`${day} Jan 2026`);
  }
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByLabel("Import")).toBeAttached();
  await page.evaluate(() => (window.isOverLimit = false));
  await expect(page).toHaveURL("/history/");
  await page.goBack();
  await expect(page).toHaveURL(/daily=2026-01-12/);
});

test("a lock that Safari drops on its way into the back/forward cache is no other tab", async ({ page }) => {
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...details) =>
      new Promise((resolve, reject) => {
        window.dropLock = () => reject(new DOMException("", "AbortError"));
        request(...details).then(resolve, reject);
      });
  });
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await page.evaluate(() => window.dropLock());
  await game.button("Resume").click({ timeout: 15_000 });
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
});

test("the board looks the same where reading a canvas gives noise", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const picture = () => game.grid.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const usual = await picture();
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(Uint8ClampedArray.from({ length: width * height * 4 }, () => Math.random() * 256), width);
  });
  await page.reload();
  await expect.poll(async () => (await picture()) === usual).toBe(true);
});

test("an installed app that starts empty says how to bring the games over", async ({ page }) => {
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  });
  await page.goto("/history/");
  await expect(page.getByText("Export a backup there, and import it here")).toBeVisible();
});

test("only the folders that the release has are cached for good, so a missing one never is", async () => {
  const rules = await readFile(join(DIST, "_headers"), "utf8");
  const forGood = [...rules.matchAll(/^(\/.*)\n.*immutable/gm)].map(([, path]) => path);
  expect(forGood).toEqual((await readdir(join(DIST, "assets"))).map((folder) => `/assets/${folder}/*`));
});

test.describe("with the site kept offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("an emptied cache is filled again by the next visit", async ({ page, server }) => {
    const kept = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    await page.goto("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const whole = await kept();
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
    await expect.poll(kept).toBe(whole);
    server.drops = () => true;
    await page.goto(`/${SMALL_BOARD}`);
    await expectSolverToWork(page);
  });
});
