import { settle } from "../support/axe.js";
import { expect, expectAccessible, LAPTOP, PHONE, test } from "../support/fixtures.js";
import { AnyLanguagePage } from "./pages/languages.js";
import { A, MinesweeperPage, SAFE_ON_A } from "./pages/minesweeper.js";

for (const [screen, options] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("every state of a game is accessible", async ({ page }) => {
      test.slow();
      const game = await MinesweeperPage.board(page, A);
      await game.open(4, 2);
      await game.press("Probabilities");
      await game.button("Hint").click();
      await expect(game.status).toContainText("Look");
      await expectAccessible(page);
      await game.button("Pause").click();
      await expectAccessible(page);
      await game.button("Resume").click();
      await game.open(3, 2);
      await game.expectVerdict("numbers showed");
      await expectAccessible(page);
      await game.button("Undo").click();
      for (const tile of SAFE_ON_A.slice(1)) await game.open(...tile);
      await expect(game.status).toContainText("won");
      await expectAccessible(page);
    });
  });
}

test("the forms, the dialogs, a large board and the page not found are accessible", async ({ page, problems }) => {
  test.slow();
  const game = await MinesweeperPage.open(page, "?level=none");
  await game.button("Custom").click();
  await page.getByRole("textbox", { name: "Width" }).fill("");
  await page.keyboard.press("Enter");
  await expectAccessible(page);
  for (const dialog of ["Settings", "How to play"]) {
    await game.button(dialog).click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  for (const address of ["?daily=2026-01-15", "?level=custom&width=200&height=5&mines=99"]) {
    await MinesweeperPage.open(page, address);
    await expectAccessible(page);
  }
  problems.allow(/404/);
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expectAccessible(page);
});

test.describe("on a narrow phone", () => {
  /** At each width, the figure's text lies clear of the button beside it. */
  async function expectApart(page, figure, button) {
    for (const width of [320, 360, 390]) {
      await page.setViewportSize({ width, height: 640 });
      await page.evaluate(settle);
      const text = await figure.evaluate((figure) => {
        const range = document.createRange();
        range.selectNodeContents(figure);
        return range.getBoundingClientRect().toJSON();
      });
      const box = await button.boundingBox();
      const gap = Math.max(box.x - text.right, text.left - box.x - box.width);
      expect(gap, `${await figure.textContent()} at ${width} px`).toBeGreaterThan(0);
    }
  }

  test("a counter of any length fits beside the buttons", async ({ page }) => {
    for (const mines of [99, 999, 9999, 249991]) {
      const game = await MinesweeperPage.open(page, `?level=custom&width=500&height=500&mines=${mines}`);
      await expectApart(page, game.counter, game.button("New game"));
    }
  });

  test("the clock of a long game fits beside the buttons", async ({ page }) => {
    await page.clock.install();
    const game = await MinesweeperPage.board(page, A);
    await game.open(4, 2);
    for (const [minutes, total] of [[90, 90], [10, 100], [900, 1000]]) {
      await page.clock.fastForward(minutes * 60_000);
      await expect(game.clock).toContainText(`${total}:`);
      await expectApart(page, game.clock, game.button("Pause"));
    }
  });
});

test("the page reflows at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  const game = await MinesweeperPage.board(page, A);
  await game.open(3, 2);
  await game.expectVerdict("numbers showed");
  await game.press("Custom");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await game.button("Undo").click();
  await game.open(4, 2);
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
});

test("the board follows the system's colours and each theme, which is remembered", async ({ page }) => {
  const game = await MinesweeperPage.board(page, A);
  const picture = () => game.grid.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const seen = [await picture()];
  const expectNewLook = async () => {
    await expect.poll(async () => seen.includes(await picture())).toBe(false);
    seen.push(await picture());
  };
  for (const media of [{ colorScheme: "dark" }, { forcedColors: "active" }]) {
    await page.emulateMedia(media);
    await expectNewLook();
  }
  await page.emulateMedia({ forcedColors: "none" });
  for (const theme of ["High contrast", "Classic grey"]) {
    await game.setting("Theme", theme);
    await expectNewLook();
    await expectAccessible(page);
  }
  await page.reload();
  await expect.poll(picture).toBe(seen.at(-1));
  await game.mark(3, 2);
  await expectNewLook();
  await game.setting("Dim finished numbers", true);
  await expectNewLook();
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the app speaks Korean until it is switched", async ({ page }) => {
    await page.goto(`/minesweeper/#board=${A}`);
    await expect(page.getByRole("grid", { name: "지뢰밭" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(page).toHaveTitle(/지뢰찾기/);
    await page.getByRole("button", { name: "설정" }).click();
    await page.getByLabel("언어").selectOption("English");
    await page.keyboard.press("Escape");
    await expect(new MinesweeperPage(page).cell(4, 4)).toHaveAccessibleName("closed");
    await page.reload();
    await expect(page).toHaveTitle(/Minesweeper/);
  });
});

test("sounds are off until they are asked for", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    // A note is a tone and an overtone.
    OscillatorNode.prototype.stop = () => (window.tones += 0.5);
  });
  await page.clock.install();
  const game = await MinesweeperPage.board(page, A);
  // The sounds come with the zoom buttons, when the page is idle.
  await expect(game.button("Zoom in")).toBeVisible();
  await page.clock.runFor(1000);
  await game.open(4, 2);
  // A move's sound starts after its frame.
  await page.clock.runFor(100);
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await game.press("Sounds");
  await expect.poll(() => page.evaluate(() => window.tones)).toBe(2);
  await game.open(3, 3);
  await expect(game.cell(3, 3)).toHaveAccessibleName("2");
  await expect.poll(() => page.evaluate(() => window.tones)).toBe(3);
});

test("a setting that can't be read is named, and left as it is", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("flip-and-flag/1/theme", "neon"));
  const game = await MinesweeperPage.open(page);
  await expect(game.alert).toContainText("Theme");
  expect(await page.evaluate(() => localStorage.getItem("flip-and-flag/1/theme"))).toBe("neon");
});

test("so is one of the card game's, or the puzzle rating", async ({ page }) => {
  for (const [address, name, label] of [
    ["/cards/?mode=computer", "cards-strength", "Opponent's memory"],
    ["/cards/?mode=two-players", "cards-animal-2", "Animal"],
    ["/learn/", "puzzle-rating", "At your level"],
  ]) {
    await page.addInitScript((name) => localStorage.setItem(`flip-and-flag/1/${name}`, "?"), name);
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(`“${label}” can't be read`);
    expect(await page.evaluate((name) => localStorage.getItem(`flip-and-flag/1/${name}`), name)).toBe("?");
  }
});

test("the shell is painted without the wasm, and a failed load offers a reload that restores the game", async ({ page, server, problems }) => {
  problems.allow(/wasm|fetch/i);
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  server.drops = (path) => path.endsWith(".wasm");
  await page.reload();
  await expect(game.alert).toContainText("failed to load");
  await expect(page.locator("#shell")).toContainText("Flip & Flag");
  server.drops = () => false;
  await game.button("Reload").click();
  await game.button("Resume").click();
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
});

test("a panic gets a message, and a reload restores the game", async ({ page, problems }) => {
  problems.allow(/panicked|unreachable/);
  const game = await MinesweeperPage.board(page, A);
  await game.open(4, 2);
  await game.button("Pause").click();
  // A part that came after the panic would fail in its own way.
  await expect(game.button("Zoom in")).toBeVisible();
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("broken");
    };
  });
  await game.button("New game").click();
  await expect(game.alert).toContainText("Something went wrong");
  await game.button("Reload").click();
  await game.button("Resume").click();
  await expect(game.cell(4, 2)).toHaveAccessibleName("1");
});

test("a browser without WebAssembly gets a sentence", async ({ page, problems }) => {
  problems.allow(/WebAssembly/);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("so does one that is too old, and the app doesn't start there", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.goto("/cards/");
  await expect(page.getByRole("alert")).toContainText("too old");
  await page.waitForLoadState("networkidle");
  await expect(page.getByRole("main")).toHaveCount(0);
});

test("the long-press ring is a ring where masks need their prefix", async ({ page }) => {
  await page.goto("/");
  const sheet = await page.request.get(await page.locator("link[rel=stylesheet]").first().evaluate((link) => link.href));
  expect(await sheet.text()).toMatch(/\.long-press\{[^}]*-webkit-mask:/);
});

test("a link is followed after Back has left an address that was replaced", async ({ page }) => {
  await page.goto("/");
  const cards = page.getByRole("main").getByRole("link", { name: /^Card/ }).first();
  for (const mode of ["Two players", "Relaxed"]) {
    await cards.click();
    await expect(page).toHaveURL(/cards/);
    await page.getByRole("button", { name: mode }).click();
    await expect(page).toHaveURL(new RegExp(mode.toLowerCase().replace(" ", "-")));
    await page.goBack();
    await expect(page).toHaveURL("/");
  }
});

test("Back and a reload return to the same place on the hub, and a link to its top", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  // The hub has only three seconds to grow back, however slow the machine is.
  await page.clock.install({ time: new Date(2026, 0, 15, 11) });
  await page.clock.pauseAt(new Date(2026, 0, 15, 12));
  await page.goto("/");
  const [day, scroll] = [page.locator(".calendar a").last(), () => page.evaluate(() => Math.round(scrollY))];
  await day.scrollIntoViewIfNeeded();
  const place = await scroll();
  expect(place).toBeGreaterThan(300);
  await day.click();
  await expect(page.getByRole("grid")).toBeVisible();
  await page.goBack();
  await expect.poll(scroll).toBe(place);
  await page.reload();
  await expect.poll(scroll).toBe(place);
  await page.goForward();
  await expect(page.getByRole("grid")).toBeVisible();
  await new MinesweeperPage(page).openMenu();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(day).toBeAttached();
  expect(await scroll()).toBe(0);
});

test("Whole board and back returns to the same tiles at the same size", async ({ page }) => {
  const game = await MinesweeperPage.open(page, "?level=custom&width=200&height=200&mines=5000");
  await game.button("Zoom in").click();
  await game.grid.evaluate((port) => port.scrollTo(4000, 700));
  await expect(game.cell(150, 30)).toBeInViewport();
  const view = () => game.grid.evaluate((port) => [port.scrollWidth, port.scrollLeft, port.scrollTop]);
  const before = await view();
  await game.button("Whole board").click();
  await expect.poll(view).not.toEqual(before);
  await game.button("Whole board").click();
  await expect.poll(view).toEqual(before);
});

test("the header fits a narrow phone in a wide font and large text", async ({ page }) => {
  for (const address of ["/", "/cards/"]) {
    await page.goto(address);
    const settings = page.getByRole("button", { name: "Settings" });
    await settings.waitFor();
    await page.locator("body").evaluate(({ style }) => Object.assign(style, { fontFamily: "monospace", letterSpacing: "0.12em" }));
    for (const language of ["en", "de", "ru"]) {
      await new AnyLanguagePage(page).setLanguage(language);
      for (const [width, percent] of [[320, 100], [375, 100], [414, 100], [620, 100], [760, 100], [320, 200], [375, 130]]) {
        await page.setViewportSize({ width, height: 640 });
        await new AnyLanguagePage(page).setTextSize(percent);
        const spill = await page.locator(".site-header").evaluate((header) => header.scrollWidth - header.clientWidth);
        expect.soft(spill, `${address} in ${language} at ${width} px and ${percent}%`).toBe(0);
      }
    }
    await new AnyLanguagePage(page).setLanguage("en");
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what it needs", async ({ page }) => {
    await page.goto("/minesweeper/");
    expect(await page.locator("body").innerText()).toContain("needs JavaScript");
  });
});
