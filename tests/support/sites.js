// Variants of the site under test, assembled from the same build as `dist/` without compiling anything.

import { execFile } from "node:child_process";
import { appendFile, cp, mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";

export const ROOT = join(import.meta.dirname, "../..");
const BUILD = join(ROOT, "target/trunk");
const run = promisify(execFile);

/** @param {string[]} args */
function xtask(...args) {
  return run("cargo", ["xtask", ...args], { cwd: ROOT });
}

/**
 * Writes the site for `base` to that path within `folder`.
 * @param {string} folder
 * @param {string} base
 */
export async function siteUnder(folder, base) {
  await xtask("dist", "--from", BUILD, "--base", base, "--out", join(folder, base));
  return folder;
}

/**
 * A release in which the app and the workers have changed, and so have moved.
 * @param {string} folder
 */
export async function newerRelease(folder) {
  const [build, site] = [join(folder, "build"), join(folder, "site")];
  await cp(BUILD, build, { recursive: true });
  for (const script of ["flip-and-flag.js", "solver-worker.js", "import-worker.js", "screenshot-worker.js"]) {
    await appendFile(join(build, script), "\n// A newer release.\n");
  }
  await xtask("dist", "--from", build, "--out", site);
  return site;
}

/**
 * Packages the site and unpacks it with the system's `tar`, giving the folder that comes out.
 * @param {string} folder
 */
export async function unpackedArchive(folder) {
  const [archives, unpacked] = [join(folder, "archives"), join(folder, "unpacked")];
  await xtask("package", "--from", BUILD, "--out", archives);
  await mkdir(unpacked);
  await run("tar", ["-xzf", join(archives, (await readdir(archives))[0]), "-C", unpacked]);
  return join(unpacked, (await readdir(unpacked))[0]);
}
