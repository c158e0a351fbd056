// Drives the release build in Chromium and prints Markdown tables. docs/performance.md gives the method.
// Name sections to run only those: `node tests/bench/main.js moves memory`.
// With `--pictures FOLDER`, the section `screenshots` also reads the labelled pictures there.

import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.js";
import { DIST, FileServer } from "../support/server.js";
import { backup } from "./backup.js";
import { decks } from "./decks.js";
import { effects } from "./effects.js";
import { firstVisit } from "./first-visit.js";
import { hard } from "./hard.js";
import { history } from "./history.js";
import { idle } from "./idle.js";
import { learning } from "./learning.js";
import { luck } from "./luck.js";
import { memory } from "./memory.js";
import { motion } from "./motion.js";
import { moves } from "./moves.js";
import { replays } from "./replays.js";
import { Report } from "./report.js";
import { screenshots } from "./screenshots.js";
import { solver } from "./solver.js";
import { Tab } from "./tab.js";
import { wholeBoard } from "./whole-board.js";

/** @typedef {(open: (address: string) => Promise<Tab>, report: Report, options: { browser: import("@playwright/test").Browser, pictures?: string }) => Promise<void>} Section */

/** @type {Record<string, Section>} */
const SECTIONS = {
  "first-visit": firstVisit,
  moves,
  hard,
  luck,
  "whole-board": wholeBoard,
  motion,
  effects,
  memory,
  idle,
  solver,
  learning,
  screenshots,
  decks,
  history,
  backup,
  replays,
};

const { values: options, positionals } = parseArgs({ options: { pictures: { type: "string" } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(SECTIONS);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}"; choose from ${Object.keys(SECTIONS).join(", ")}`);

const load = loadavg()[0];
const server = await new FileServer(DIST).start();
const browser = await chromium.launch(chromiumOptions());
const report = new Report();
try {
  for (const name of names) {
    const start = Date.now();
    await SECTIONS[name]((address) => Tab.open(browser, new URL(address, server.origin).href), report, { ...options, browser });
    await Promise.all(browser.contexts().map((context) => context.close()));
    console.error(`${name}: ${Math.round((Date.now() - start) / 1000)} s`);
  }
  const machine = `${cpus().length} × ${cpus()[0].model}, load ${load.toFixed(1)} at the start`;
  console.log(`\nHeadless Chromium ${browser.version()} on ${machine}.\n\n${report}`);
} finally {
  await browser.close();
  await server.stop();
}
