// The way from a picture to its answer. `crates/screenshots` tests the reading itself.

import { readFile } from "node:fs/promises";
import { expect, expectAccessible, test } from "../support/fixtures.js";
import { deliver, screenshotOf } from "../support/pictures.js";
import { MinesweeperPage } from "./pages/minesweeper.js";

const ROWS = ["0001#####", "0012#####", "001F#####", "00112####", "00001####", "11102####", "##101####", "##212####", "#########"];
const POSITION = ROWS.join(" ");
const LINK = `9x9._.${ROWS.join("").replaceAll("#", "_")}`;
const png = (buffer) => ({ name: "picture.png", mimeType: "image/png", buffer });

async function analyse(page, fragment = "") {
  await page.goto(`/analyse/${fragment}`);
  const editor = new MinesweeperPage(page);
  await expect(editor.grid).toBeVisible();
  return editor;
}

test("a picture pasted on the hub is explained over itself, takes its total, and is copied with its link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Read a screenshot" })).toBeVisible();
  await deliver(page, "paste", await screenshotOf(page, { rows: ROWS }));
  const editor = new MinesweeperPage(page);
  await expect(page).toHaveURL(`/analyse/#position=${LINK}`);
  await editor.expectPosition(POSITION);
  await expect(editor.status).toContainText("Safe at row");
  await expect(editor.grid.locator(".analyse-backdrop")).toBeVisible();
  await expectAccessible(page);

  await editor.button("Whole board, 10 mines").click();
  await expect(page.getByLabel("Mines left")).toHaveValue("9");
  await expect(editor.status).toContainText("Safe at row");
  await editor.button("Copy picture").click();
  await expect(editor.alert).toContainText("copied");
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return { text: await (await item.getType("text/plain")).text(), hasCaption: height > width };
  });
  expect(copied).toEqual({ text: expect.stringContaining(LINK.replace("._.", ".10.")), hasCaption: true });

  await page.evaluate(() => (navigator.share = async ({ files, text }) => void (window.sent = [files[0].type, text])));
  await editor.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.sent)).toEqual(["image/png", copied.text]);
});

test("a doubt is marked and said, outlives a reload, and ends with one press", async ({ page }) => {
  const editor = await analyse(page);
  await expect(page.getByText(/Paste or drop a screenshot/)).toBeVisible();
  await expect(editor.cell(0, 0)).toHaveAccessibleName("closed");
  await deliver(page, "drop", await screenshotOf(page, { rows: ROWS.with(4, "0000?####") }));
  await expect(editor.cell(4, 4)).toHaveAccessibleName(/^closed.*, unsure/);
  await expect(editor.status).toContainText(/^Check/);
  await expect(page).toHaveURL(/#position=9x9/);
  await page.reload();
  await expect(editor.cell(4, 4)).toHaveAccessibleName(/, unsure/);
  await editor.open(4, 4);
  await editor.expectPosition(POSITION);
  await expect(editor.cell(4, 4)).toHaveAccessibleName("1");
  // The tiles around the blot are in doubt too.
  await editor.button("They're right").click();
  await expect(editor.status).toContainText(/^Safe tiles/);
});

test("a correction mends the look-alikes too, unless the player says that it was only this tile", async ({ page }) => {
  const editor = await analyse(page);
  await page.getByLabel("Screenshot").setInputFiles(png(await screenshotOf(page, { rows: ROWS })));
  await editor.expectPosition(POSITION);
  await editor.cell(3, 1).press("3");
  await editor.expectPosition(POSITION.replaceAll("2", "3"));
  await editor.button("Only this tile").click();
  await editor.expectPosition(POSITION.replace("2", "3"));
});

test("a picture that can't be used is refused by name, and the position stays", async ({ page, server, problems }) => {
  problems.allow(/screenshot-worker/);
  server.drops = (path) => path.includes("screenshot-worker");
  const editor = await analyse(page, "#position=2x1.1.1_");
  const board = await screenshotOf(page, { rows: ROWS });
  const huge = Buffer.from(board);
  [16, 20].forEach((at) => huge.writeUInt32BE(7100, at));
  const refusals = [
    [Buffer.from("Dear diary, today I lost at expert."), "isn't a picture"],
    [huge, "50 megapixels"],
    [board.subarray(0, 40), "couldn't open"],
    [board, "didn't load"],
  ];
  for (const [buffer, why] of refusals) {
    await page.getByLabel("Screenshot").setInputFiles(png(buffer));
    await expect(editor.alert).toContainText(why);
  }
  await editor.expectPosition("1#");
});

test("with no board found the player is asked to frame it, and a frame is read", async ({ page }) => {
  const editor = await analyse(page, "#position=2x1.1.1_");
  const dialog = page.getByRole("dialog", { name: "Frame the board" });
  await deliver(page, "paste", await screenshotOf(page, { rows: [] }));
  await expect(dialog.getByRole("alert")).toContainText("No board was found");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await editor.expectPosition("1#");

  const rows = ROWS.map((row) => row.replace("F", "#"));
  await deliver(page, "paste", await screenshotOf(page, { rows }));
  await editor.button("Frame the board").click();
  // Around the first six rows, which span 156 to 348 of the picture's 600 pixels.
  const { x, y, width, height } = await dialog.locator("canvas").boundingBox();
  await page.mouse.move(x + width * 0.25, y + height * 0.2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y + height * 0.585);
  await page.mouse.up();
  await editor.button("Read this frame").click();
  await editor.expectPosition(rows.slice(0, 6).join(" "));
  await expect(page).toHaveURL(/&cut=.*bottom/);
});

test.describe("with the site kept offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the installed app reads a picture that is shared to it", async ({ page }) => {
    const editor = await analyse(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const { action, method, enctype, params } = JSON.parse(await readFile("public/manifest.webmanifest", "utf8")).share_target;
    expect(params.files[0].accept).toContain("image/*");
    const form = `<form action="${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"></form>`;
    await page.evaluate((form) => document.body.insertAdjacentHTML("beforeend", form), form);
    await page.locator("body > form input").setInputFiles(png(await screenshotOf(page, { rows: ROWS })));
    await page.locator("body > form").evaluate((form) => form.submit());
    await expect(page).toHaveURL(`/analyse/#position=${LINK}`);
    await editor.expectPosition(POSITION);
  });
});
