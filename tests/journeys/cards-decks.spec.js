import { readFile } from "node:fs/promises";
import { expect, expectAccessible, Fingers, PHONE, test } from "../support/fixtures.js";
import { PLACE } from "../support/photos.js";
import { CardsPage } from "./pages/cards.js";
import { stored } from "./pages/database.js";
import { Decks } from "./pages/decks.js";
import { HistoryPage } from "./pages/history.js";

const WORDS = 'Pets\nEnglish;German\ndog;Hund\n\n"<b>cat</b>";Katze\nowl - Eule\nhen';
const GERMAN = { Hund: "dog", Katze: "<b>cat</b>", Eule: "owl" };
const inEnglish = (name) => GERMAN[name] ?? name;

const storedPhotos = async (page) => (await stored(page, ["replays"])).filter(({ key }) => key.startsWith("photos/"));

/** The strongest of red, green and blue at each of these points of a photo, which are given as shares of its side. */
function coloursOf(photo, points) {
  return photo.evaluate(async (photo, points) => {
    const image = Object.assign(new Image(), { src: photo.style.backgroundImage.slice(5, -2) });
    await image.decode();
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(image, 0, 0, 100, 100);
    const pixels = points.map(([x, y]) => pen.getImageData(x * 100, y * 100, 1, 1).data.slice(0, 3));
    return pixels.map((pixel) => "rgb"[pixel.indexOf(Math.max(...pixel))]).join("");
  }, points);
}

test("a built-in deck goes along to each mode, at the sizes that it fills", async ({ page }) => {
  const game = await CardsPage.openStill(page, "/cards/?mode=relaxed&pairs=24&deck=numbers");
  await expect(page.getByRole("alert")).toContainText("too few pairs");
  await expect(page).toHaveURL("/cards/?mode=relaxed&deck=numbers");
  await expect(game.button("18 pairs")).toHaveCount(0);
  await game.button("3 pairs").click();
  await new Decks(page).open();
  await game.button("Sums").click();
  await game.button("Two players").click();
  await expect(page).toHaveURL("/cards/?mode=two-players&pairs=3&deck=sums");
  await game.startUntimed();
  const markup = await game.cards.evaluateAll((cards) => cards.map((card) => card.outerHTML.replace(/row \d, column \d/, "")));
  expect(new Set(markup).size).toBe(1);
  await game.solve((sum) => String(sum.split("+").reduce((total, part) => total + Number(part), 0)));
  await expect(game.status).toContainText("wins");

  for (const [deck, fault] of [["shapes", "no deck “shapes”"], ["00000000000000aa", "isn't on this device"]]) {
    await page.goto(`/cards/?mode=relaxed&deck=${deck}`);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(game.button("24 pairs")).toBeVisible();
  }
});

test("pasted words are played, shared by a link, deleted, and opened again by that link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/cards/");
  const [game, decks] = [new CardsPage(page), new Decks(page)];
  await decks.begin();
  await decks.press("Save");
  await expect(page.getByRole("alert")).toContainText("at least 3 pairs");
  await decks.words.fill(WORDS);
  await expect(decks.words).toHaveAccessibleDescription(/^3 pairs.*Heading: English, German.*Line 7 has no pair.*hen/);
  for (const leave of [() => page.keyboard.press("Escape"), () => page.reload()]) {
    await leave();
    await decks.open();
    await expect(decks.words).toHaveValue(WORDS);
  }
  await page.getByLabel("A different back").check();
  await expectAccessible(page);
  await decks.save();
  await game.startUntimed();
  await expect(game.button("face down, second half")).toHaveCount(3);
  await game.solve(inEnglish);
  await expect(game.status).toContainText("All pairs found");
  await expect(game.button("<b>cat</b>")).toHaveText("<b>cat</b>");
  await expect(page.getByText("Best:")).toHaveCount(0);

  await decks.open();
  await expectAccessible(page);
  await decks.press("Share Pets");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await decks.press("Share link");
  await expect(decks.dialog).toContainText(/copied/i);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await decks.press("Back");
  for (const name of ["Edit Pets", "Delete", "Delete"]) await decks.press(name);
  await expect(game.button("New deck")).toBeVisible();
  await expect(decks.own).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.goto(link.slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("cut short");
  for (const address of [link, `${link}.`]) {
    await page.goto(address);
    await expect(page).toHaveURL(/mode=relaxed&pairs=3&deck=[0-9a-f]{16}$/);
  }
  await decks.open();
  await expect(decks.own).toHaveText([/Pets 3 pairs/]);
  await page.keyboard.press("Escape");
  await game.button("Stages").click();
  await page.goto("/cards/?mode=relaxed&pairs=3");
  await expect(game.button("Start")).toBeVisible();
  await expect(page.getByText("Best:")).toHaveCount(0);
});

test("a list from a Windows spreadsheet opens in the editor, and a workbook is refused by name", async ({ page }) => {
  await page.goto("/cards/");
  const decks = new Decks(page);
  await decks.open();
  await decks.openFile("week.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0"));
  await expect(page.getByRole("alert")).toContainText("week.xlsx: It holds no deck");
  await decks.openFile("week.csv", Buffer.from("big;groß\r\ndoor;Tür\r\nbear;Bär\r\n", "latin1"));
  await expect(decks.words).toHaveValue("big;groß\ndoor;Tür\nbear;Bär\n");
});

test("photos are turned upright, cropped and stripped, and outlive their deck in a game, a file and a backup", async ({ page }) => {
  await page.goto("/cards/");
  const [game, decks, history] = [new CardsPage(page), new Decks(page), new HistoryPage(page)];
  await decks.begin();
  await decks.addPhotos(["Rex", "Oma", "IMG_20261225"], true);
  await page.getByLabel("Photos").setInputFiles({ name: "cut.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") });
  await expect(page.getByRole("alert")).toContainText("cut.jpg");
  expect(await coloursOf(decks.photos.first(), [[0.5, 0.05], [0.5, 0.95]])).toBe("rb");
  await decks.press("Crop Rex");
  await expect(game.button("Done")).toBeEnabled();
  await expectAccessible(page);
  const frame = await page.getByRole("application").boundingBox();
  await page.getByLabel("Zoom").fill("4");
  for (let drag = 0; drag < 4; drag++) {
    await page.getByRole("application").hover({ position: { x: 50, y: frame.height - 5 } });
    await page.mouse.down();
    await page.mouse.move(frame.x + 50, frame.y, { steps: 2 });
    await page.mouse.up();
  }
  await game.button("Done").click();
  await expect.poll(() => coloursOf(decks.photos.first(), [[0.5, 0.05], [0.5, 0.95]])).toBe("bb");
  await decks.save();
  expect((await storedPhotos(page)).map(({ bytes }) => Buffer.from(bytes).includes(PLACE))).toEqual([false, false, false]);

  await game.startUntimed();
  await game.turn(0);
  await expect(game.faceDown).toHaveCount(5);
  const address = page.url();
  await history.open();
  const backup = await history.download("Export backup");
  await page.goto(address);
  await decks.open();
  await decks.press("Share My deck");
  const [download] = await Promise.all([page.waitForEvent("download"), decks.press("Share file")]);
  await decks.press("Back");
  for (const name of ["Edit My deck", "Delete", "Delete"]) await decks.press(name);
  await expect.poll(async () => (await stored(page, ["replays"])).some(({ key }) => key.startsWith("decks/"))).toBe(false);
  await page.reload();
  await game.button("Resume").click();
  await expect(game.cards.first().locator("span")).toHaveAttribute("style", /data:image\/jpeg/);
  await game.solve();
  await expect(game.status).toContainText("All pairs found");
  expect(new Set(await game.names())).toEqual(new Set(["Rex", "Oma", "Photo 3"]));
  await expect.poll(() => storedPhotos(page)).toEqual([]);

  await decks.open();
  await decks.openFile("deck.txt", await readFile(await download.path()));
  await expect(decks.dialog).toBeHidden();
  expect(await storedPhotos(page)).toHaveLength(3);
  await decks.open();
  for (const name of ["Edit My deck", "Delete", "Delete"]) await decks.press(name);
  await expect.poll(() => storedPhotos(page)).toEqual([]);
  await history.open();
  await history.import(backup);
  await expect(history.status).toContainText("Backup imported");
  expect(await storedPhotos(page)).toHaveLength(3);
  await page.goto(address);
  await decks.open();
  await expect(decks.own).toHaveText([/My deck 3 pairs/]);
});

test("a full disk names the photos that it left out, and the rest of the deck is kept", async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let fitting;
    IDBObjectStore.prototype.put = function (bytes, key) {
      if (key.startsWith("photos/") && key !== (fitting ??= key)) throw new DOMException("", "QuotaExceededError");
      return put.call(this, bytes, key);
    };
  });
  await page.goto("/cards/");
  const decks = new Decks(page);
  await decks.begin();
  await decks.words.fill("dog,Hund\nowl,Eule");
  await decks.addPhotos(["Rex", "Oma", "Opa"]);
  await decks.press("Save");
  await expect(page.getByRole("alert")).toContainText("weren't saved: Oma, Opa.");
  await page.reload();
  await decks.open();
  await expect(decks.own).toHaveText([/My deck 3 pairs/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game under way has only the cards, Menu and Pause", async ({ page }) => {
    const game = await CardsPage.openStill(page, "/cards/?mode=relaxed&pairs=3");
    await game.startUntimed();
    await expect(page.getByRole("button").or(page.getByRole("navigation"))).toHaveCount(8);
    await game.button("Menu").tap();
    for (const name of ["Decks", "Settings", "Resume"]) await expect(game.button(name)).toBeVisible();
  });

  test("the Little game starts at a press, says the names, grows by a pair and is left by a long press", async ({ page }) => {
    await page.addInitScript(() => {
      const said = (window.said = []);
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      const voice = { voiceURI: "local", lang: "en-GB", localService: true };
      Object.assign(speechSynthesis, { getVoices: () => [voice], speak: ({ text }) => said.push(text) });
      const [{ decode }, decoded] = [HTMLImageElement.prototype, (window.decoded = new Set())];
      HTMLImageElement.prototype.decode = function () {
        return decode.call(this).then(() => void decoded.add(this.src));
      };
    });
    await page.goto("/cards/");
    const [game, fingers] = [new CardsPage(page), new Fingers(page)];
    // No card turns until they have, and nothing in the page tells of that.
    const picturesHaveCome = () => page.waitForFunction(() => window.decoded.size === 27);
    await picturesHaveCome();
    await game.button("Little game").tap();
    await expect(page).toHaveURL("/cards/?mode=little");
    await expect(game.faceDown).toHaveCount(4);
    await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(5);
    await game.button("Hold to leave").tap();
    await game.solve();
    expect(new Set(await page.evaluate(() => window.said))).toEqual(new Set(await game.names()));
    await expect(page.getByRole("list", { name: "Sticker album: 2 of 27" }).getByRole("listitem")).toHaveCount(2);
    await expectAccessible(page);
    await game.button("One pair more").tap();
    await expect(game.faceDown).toHaveCount(6);
    await page.reload();
    await expect(game.faceDown).toHaveCount(6);
    await picturesHaveCome();
    const { x, y } = await game.cards.first().boundingBox();
    await fingers.drag({ x: x + 20, y: y + 20 }, { x: x + 60, y: y + 40 });
    await expect(game.faceDown).toHaveCount(5);

    await fingers.down(game.button("Hold to leave"));
    await expect(game.button("Little game")).toBeVisible();
    await fingers.up();
    await expect(page).toHaveURL("/cards/");
    await game.button("Little game").tap();
    await expect(game.faceDown).toHaveCount(4);
  });
});
