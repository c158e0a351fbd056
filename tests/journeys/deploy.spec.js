import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { DIST, FileServer } from "../support/server.js";
import { siteUnder } from "../support/sites.js";
import { expectImporterToWork, expectSolverToWork, moveOn, SMALL_BOARD, winSmallBoard } from "../support/smoke.js";

const minefield = (page) => page.getByRole("grid", { name: "Minefield" });

/** Each route, with something that only the running app shows there. */
const ROUTES = {
  "": (page) => page.getByRole("main").getByRole("link", { name: /Minesweeper/ }).first(),
  minesweeper: minefield,
  cards: (page) => page.getByRole("button", { name: /^Start/ }),
  history: (page) => page.getByLabel(/^Import/),
};

for (const [route, landmark] of Object.entries(ROUTES)) {
  test(`/${route} opens directly and survives a reload @firefox`, async ({ page, server }) => {
    await page.goto(`/${route}`);
    await expect(landmark(page)).toBeAttached();
    await page.reload();
    await expect(landmark(page)).toBeAttached();
    expect(server.log.filter(({ status }) => status >= 400)).toEqual([]);
  });
}

test("an unknown address gets the app's own page, with a way home", async ({ page, problems }) => {
  problems.allow(/404.*no\/such\/page/);
  expect((await page.goto("/no/such/page")).status()).toBe(404);
  await expect(page.getByRole("heading", { name: /not found/i })).toBeVisible();
  await page.getByRole("main").getByRole("link").first().click();
  await expect(page).toHaveURL("/");
});

test("each route has its own link preview, before any script runs", async ({ request }) => {
  const titles = new Set();
  for (const route of Object.keys(ROUTES)) {
    const html = await (await request.get(`/${route}`)).text();
    titles.add(html.match(/property="og:title" content="([^"]+)"/)[1]);
    await expect(await request.get(html.match(/property="og:image" content="([^"]+)"/)[1])).toBeOK();
  }
  expect(titles.size).toBe(Object.keys(ROUTES).length);
});

test("workers and card art wait until they are needed", async ({ page, server }) => {
  await page.goto(`/${SMALL_BOARD}`);
  await expect(minefield(page)).toBeVisible();
  const paths = server.log.map(({ path }) => path);
  expect(paths.filter((path) => /worker|animals/.test(path))).toEqual([]);
  expect(paths.filter((path) => path.endsWith("_bg.wasm"))).toHaveLength(1);
});

test.describe("under a sub-path", () => {
  test.use({ serviceWorkers: "allow" });

  test("every route and worker loads, online and off, asking for nothing outside it", async ({
    page,
    server,
    scratch,
  }) => {
    server.folder = await siteUnder(scratch, "/games/ff/");
    await page.goto("/games/ff/minesweeper?level=hard");
    await expect(minefield(page)).toHaveAttribute("aria-colcount", "30");
    await page.reload();
    await expect(minefield(page)).toHaveAttribute("aria-colcount", "30");
    await expect(page).toHaveURL(/\/games\/ff\/minesweeper\/\?level=hard/);

    for (const [route, landmark] of Object.entries(ROUTES)) {
      await page.goto(`/games/ff/${route}`);
      await expect(landmark(page)).toBeAttached();
      const paths = await page.locator("a[href]").evaluateAll((links) => links.map((link) => link.pathname));
      expect(paths.filter((path) => !path.startsWith("/games/ff/"))).toEqual([]);
    }
    await expectImporterToWork(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(server.log.filter(({ path, status }) => !path.startsWith("/games/ff/") || status >= 400)).toEqual([]);

    server.drops = () => true;
    await page.goto(`/games/ff/${SMALL_BOARD}`);
    await expectSolverToWork(page);
  });
});

test.describe("on a host that sets no headers", () => {
  test("every part and worker loads without the type for wasm", async ({ page, server }) => {
    delete server.types[".wasm"];
    await page.goto(`/${SMALL_BOARD}`);
    await expectSolverToWork(page);
    await page.goto("/history/");
    await expectImporterToWork(page);
  });

  test("the policy has no unsafe source but the one that wasm needs", async () => {
    for (const file of ["index.html", "404.html", "minesweeper/index.html", "cards/index.html", "history/index.html"]) {
      const policy = (await readFile(join(DIST, file), "utf8")).match(/Content-Security-Policy" content="([^"]+)"/)[1];
      expect(policy).toContain("default-src 'self';");
      expect(policy.match(/'[\w-]*unsafe[\w-]*'/g)).toEqual(["'wasm-unsafe-eval'"]);
    }
  });

  test("the policy stops inline scripts, inline styles and other origins", async ({ page, problems }) => {
    problems.allow(/Content Security Policy/);
    const other = await new FileServer(DIST).start();
    await page.goto("/");
    const outcome = await page.evaluate(async (origin) => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.head.append(script);
      document.body.setAttribute("style", "order: 7");
      const fetched = await fetch(origin, { mode: "no-cors" }).then(() => true, () => false);
      return { ran: "ran" in window, styled: getComputedStyle(document.body).order === "7", fetched };
    }, other.origin);
    await other.stop();
    expect(outcome).toEqual({ ran: false, styled: false, fetched: false });
    expect(other.log).toEqual([]);
  });

  test("a tour of the whole site makes no request to another origin @firefox", async ({ page, context, server }) => {
    const origins = new Set();
    context.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.goto("/");
    await moveOn(page, `/${SMALL_BOARD}`);
    await expectSolverToWork(page);
    await winSmallBoard(page);
    await moveOn(page, "/cards/");
    await page.getByRole("button", { name: /^Start/ }).click();
    await moveOn(page, "/history/");
    await expectImporterToWork(page);
    // A `data:` address, which needs no network, has the origin "null".
    origins.delete("null");
    expect([...origins]).toEqual([server.origin]);
  });
});
