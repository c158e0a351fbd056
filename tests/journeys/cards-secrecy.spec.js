import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { CardsPage, MISMATCH } from "./pages/cards.js";

const pictures = () => readdirSync(join(DIST, "animals"));

test("neither the markup nor a screen reader names a face-down card", async ({ page }) => {
  const anyAnimal = new RegExp(`\\b(${pictures().join("|").replaceAll(".svg", "")})\\b`, "i");
  const expectNoAnimal = async () => {
    await expect(game.faceDown).toHaveCount(24);
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(anyAnimal);
    expect(await page.locator("body").innerHTML()).not.toMatch(anyAnimal);
  };
  const game = await CardsPage.openStill(page);
  const [[first], [second]] = await game.start();
  await expectNoAnimal();
  await game.turn(first, second);
  expect(await page.locator("body").ariaSnapshot()).toMatch(anyAnimal);
  await game.wait(MISMATCH);
  await expectNoAnimal();
});

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  test(`face-down cards look the same in two deals (reduced motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await CardsPage.openStill(page);
    const photograph = async () => {
      await page.mouse.move(0, 0);
      return page.getByRole("group", { name: "Cards" }).screenshot({ animations: "disabled" });
    };
    const [one, before] = [await game.start(), await photograph()];
    await page.reload();
    await game.button("New game").click();
    const [two, after] = [await game.rememberPreview(), await photograph()];
    expect(one).not.toEqual(two);
    expect(after.equals(before)).toBe(true);
    await game.turn(0);
    expect((await photograph()).equals(before)).toBe(false);
  });
}

test("all 27 pictures are fetched before the preview, and none after", async ({ page, server }) => {
  const fetched = () => server.log.filter(({ path }) => path.startsWith("/animals/")).map(({ path }) => path.slice(9));
  const game = await CardsPage.openStill(page);
  await game.button("Start").click();
  await expect(game.faceDown).toHaveCount(0);
  expect(fetched().sort()).toEqual(pictures());
  await game.turn(...(await game.rememberPreview()).flat());
  expect(fetched()).toHaveLength(27);
});

test("the pictures weigh at most 40 KB in Brotli", () => {
  const sizes = pictures().map((name) => brotliCompressSync(readFileSync(join(DIST, "animals", name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(40_000);
});
