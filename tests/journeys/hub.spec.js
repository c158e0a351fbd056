import { expect, expectAccessible, test } from "../support/fixtures.js";

test("the hub shows each game with its picture, and leads to it @firefox", async ({ page }) => {
  await page.goto("/");
  for (const name of ["Minesweeper", "Cards"]) {
    const game = page.getByRole("main").getByRole("link", { name: new RegExp(`^${name}`) });
    await expect(game).toContainText("No best yet");
    await expect(game.locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await game.click();
    await expect(page).toHaveURL(new RegExp(`/${name.toLowerCase()}/`));
    await page.getByRole("link", { name: "Flip & Flag" }).click();
  }
});

test("the hub is accessible, reflows at 320 px, and has a paw print that calls the animals", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/");
  for (const animal of ["bee", "butterfly"]) {
    await page.getByRole("button", { name: "A paw print" }).click();
    await expect(page.getByText(animal, { exact: true })).toBeVisible();
  }
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 320);
  await expectAccessible(page);
});

test.describe("the calendar", () => {
  test.use({ timezoneId: "UTC" });

  test("turns with the month at midnight, and Back finds it as it was left", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-01-31T23:50:00Z") });
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "January 2026" })).toBeVisible();
    await page.clock.fastForward("20:00");
    await expect(page.getByRole("heading", { name: "February 2026" })).toBeVisible();
    await expect(page.getByRole("link", { name: /^Daily board/ })).toHaveAttribute("href", /2026-02-01/);

    await page.getByRole("button", { name: "Month before" }).click();
    await page.getByRole("link", { name: /^15 Jan/ }).click();
    await expect(page.getByRole("grid")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "January 2026" })).toBeVisible();
  });
});
