import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test as base, expect } from "../support/fixtures.js";
import { startNginx } from "../support/nginx.js";
import { unpackedArchive } from "../support/sites.js";
import { expectSolverToWork, SMALL_BOARD, winSmallBoard } from "../support/smoke.js";

const test = base.extend({
  // Shared by these journeys, as compressing takes a while.
  deployed: [
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), "flip-and-flag-"));
      const site = await unpackedArchive(folder);
      const { origin, stop } = await startNginx(site, folder);
      await use({ site, origin });
      await stop();
      await rm(folder, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
  baseURL: ({ deployed }, use) => use(deployed.origin),
});

test.describe.configure({ mode: "default" });
test.use({ serviceWorkers: "allow" });

async function findFile(site, ending) {
  return (await readdir(site, { recursive: true })).find((path) => path.endsWith(ending));
}

test("the archive, unpacked outside the checkout, plays and installs", async ({ page, deployed }) => {
  expect(basename(deployed.site)).toMatch(/^flip-and-flag-\d+\.\d+\.\d+$/);
  await page.goto(`/${SMALL_BOARD.replace("/", "")}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await expectSolverToWork(page);
  await winSmallBoard(page);
});

test("wasm has its type, and comes in the best compression that is asked for", async ({ request, deployed }) => {
  const path = await findFile(deployed.site, "flip-and-flag_bg.wasm");
  const wasm = await readFile(join(deployed.site, path));
  for (const [accepted, encoding] of [["gzip, br", "br"], ["gzip", "gzip"], ["identity", undefined]]) {
    const response = await request.get(`/${path}`, { headers: { "accept-encoding": accepted } });
    expect(response.headers()).toMatchObject({ "content-type": "application/wasm", vary: "Accept-Encoding" });
    expect(response.headers()["content-encoding"]).toBe(encoding);
    expect(wasm.equals(await response.body())).toBe(true);
  }
});

test("hashed files are cached for good, and nothing else is", async ({ request, deployed }) => {
  const lifetime = async (path) => (await request.get(`/${path}`)).headers()["cache-control"];
  expect(await lifetime(await findFile(deployed.site, "first.css"))).toBe("public, max-age=31536000, immutable");
  for (const path of ["", "cards/", "sw.js", "manifest.webmanifest", "icons/icon.svg"]) {
    expect(await lifetime(path), path).toBe("no-cache");
  }
  expect(await lifetime("assets/0123456789ab/gone.js")).toBeUndefined();
});

test("nginx sends what _headers gives every page, on a missing page too", async ({ request, deployed }) => {
  const rules = await readFile(join(deployed.site, "_headers"), "utf8");
  const lines = rules.match(/^\/\*\n((?: {2}.*\n)+)/m)[1].matchAll(/ {2}([\w-]+): (.*)/g);
  const headers = Object.fromEntries([...lines].map(([, name, value]) => [name.toLowerCase(), value]));
  expect(Object.keys(headers)).toContain("content-security-policy");

  expect((await request.get("/cards/")).headers()).toMatchObject(headers);
  const missing = await request.get("/no/such/page");
  expect(missing.status()).toBe(404);
  expect(missing.headers()).toMatchObject(headers);
  expect(await missing.text()).toBe(await readFile(join(deployed.site, "404.html"), "utf8"));
});
