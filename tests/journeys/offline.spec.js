import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, setTabHidden, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { newerRelease } from "../support/sites.js";
import { expectImporterToWork, expectSolverToWork, moveOn, SMALL_BOARD, tile, winSmallBoard } from "../support/smoke.js";

test.use({ serviceWorkers: "allow" });

const updateButton = (page) => page.getByRole("button", { name: /^Update/ });
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

async function visit(page, address) {
  await page.goto(`/${address}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

async function leaveAndComeBack(page) {
  await setTabHidden(page, true);
  await setTabHidden(page, false);
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
}

/** Has the page look for a release, and gives the state in which the new service worker ends up. */
async function attemptUpdate(page) {
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  const attempt = await registration.evaluateHandle((registration) => ({
    outcome: new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", ({ target }) => resolve(target.state));
      });
    }),
  }));
  await leaveAndComeBack(page);
  return attempt.evaluate(({ outcome }) => outcome);
}

test("after one visit to the hub, everything works with no network @firefox", async ({ page, server }) => {
  await visit(page, "");
  await expect(updateButton(page)).toHaveCount(0);
  // What the hub asked for before the service worker took over may still be under way.
  await moveOn(page, "about:blank");
  server.drops = () => true;

  await page.goto(`/${SMALL_BOARD.replace("/", "")}`);
  await expectSolverToWork(page);
  await winSmallBoard(page);

  await moveOn(page, "/cards/");
  await page.getByRole("button", { name: /^Start/ }).click();
  await expect(page.getByRole("group", { name: "Cards" }).getByRole("button")).toHaveCount(24);
  const animals = await readdir(join(DIST, "animals"));
  const loaded = await page.evaluate((files) => {
    return Promise.all(files.map(async (file) => (await fetch(`animals/${file}`)).ok));
  }, animals);
  expect(loaded).toEqual(animals.map(() => true));

  await moveOn(page, "/history/");
  await expectImporterToWork(page);
  await moveOn(page, "/no/such/page");
  await expect(page.getByRole("heading", { name: /not found/i })).toBeVisible();
});

test("the release is kept only once the app has arrived", async ({ page }) => {
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/flip-and-flag_bg.wasm", (route) => held.then(() => route.continue()));
  await page.goto("/");
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  letThrough();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
});

test("the site can be installed", async ({ page, context }) => {
  await visit(page, "cards/");
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // A journey's profile is a private one, where nothing installs.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(`/${src}`)).toBeOK();
});

test("a new release is offered when the tab is shown, and the game resumes after it", async ({
  page,
  server,
  scratch,
}) => {
  await visit(page, SMALL_BOARD);
  await tile(page, 4, 2).click();
  const old = await releaseOf(page);

  await setTabHidden(page, true);
  server.folder = await newerRelease(scratch);
  await setTabHidden(page, false);
  await expect(updateButton(page)).toBeVisible();
  expect(await releaseOf(page)).toBe(old);

  // Nor does a reload force it: it is offered again.
  await page.reload();
  await expect(updateButton(page)).toBeVisible();
  expect(await releaseOf(page)).toBe(old);

  server.drops = () => true;
  await acceptUpdate(page);
  expect(await releaseOf(page)).not.toBe(old);
  await page.getByRole("button", { name: /^Resume/ }).first().click();
  await expect(tile(page, 4, 2)).toHaveAccessibleName(/^1/);
  await expect(updateButton(page)).toHaveCount(0);
  await expect.poll(() => cacheCount(page)).toBe(1);
});

test("another tab plays on with its own release's solver until it accepts too", async ({
  page,
  context,
  server,
  scratch,
}) => {
  await visit(page, "");
  const other = await context.newPage();
  await visit(other, SMALL_BOARD);
  const old = await releaseOf(other);

  server.folder = await newerRelease(scratch);
  await leaveAndComeBack(page);
  await acceptUpdate(page);
  await expect(page.getByRole("heading").first()).toBeVisible();

  await expectSolverToWork(other);
  expect(await releaseOf(other)).toBe(old);
  expect(await cacheCount(other)).toBe(2);
  await acceptUpdate(other);
  expect(await releaseOf(other)).toBe(await releaseOf(page));
});

const BROKEN_UPDATES = {
  "the network fails": async (server) => {
    server.drops = (path) => path.endsWith("solver-worker_bg.wasm");
  },
  "a page is still the old one": async (server) => {
    await writeFile(join(server.folder, "cards/index.html"), await readFile(join(DIST, "cards/index.html")));
  },
  "a file is not the one listed": async (server) => {
    await writeFile(join(server.folder, "icons/icon.svg"), "<svg/>");
  },
};

for (const [fault, breakUpdate] of Object.entries(BROKEN_UPDATES)) {
  test(`an update in which ${fault} leaves the old release working`, async ({ page, server, scratch, problems }) => {
    problems.allow(/integrity|not of release|solver-worker_bg\.wasm/);
    await visit(page, "");
    const old = await releaseOf(page);
    server.folder = await newerRelease(join(scratch, "broken"));
    await breakUpdate(server);
    expect(await attemptUpdate(page)).toBe("redundant");

    server.drops = () => true;
    await page.goto(`/${SMALL_BOARD}`);
    await expectSolverToWork(page);
    expect(await releaseOf(page)).toBe(old);
    await expect(updateButton(page)).toHaveCount(0);

    server.folder = await newerRelease(join(scratch, "whole"));
    server.drops = () => false;
    await leaveAndComeBack(page);
    await acceptUpdate(page);
    expect(await releaseOf(page)).not.toBe(old);
  });
}

test("the importer works offline, after an update too", async ({ page, server, scratch }) => {
  await visit(page, "history/");
  await page.goto("about:blank");
  server.drops = () => true;
  await page.goto("/history/");
  await expectImporterToWork(page);

  server.drops = () => false;
  server.folder = await newerRelease(scratch);
  await page.goto("/history/");
  await leaveAndComeBack(page);
  await expect(updateButton(page)).toBeVisible();
  server.drops = () => true;
  await acceptUpdate(page);
  await expectImporterToWork(page);
});
