import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { findProgram } from "./browsers.js";
import { FileServer } from "./server.js";
import { ROOT } from "./sites.js";

/**
 * Starts nginx with `deploy/nginx.conf`, changed only to listen on loopback and to serve `site`.
 * @param {string} site
 * @param {string} folder Where nginx may keep its own files.
 */
export async function startNginx(site, folder) {
  const origin = await freeOrigin();
  const server = (await readFile(join(ROOT, "deploy/nginx.conf"), "utf8"))
    .replace(/listen 80\b/, `listen ${new URL(origin).host}`)
    .replace(/root \/.*;/, `root "${site}";`);
  const temporary = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"].map((use) => `${use}_temp_path ${use};`);
  const config = `
    include /etc/nginx/modules-enabled/*.conf;
    daemon off;
    pid nginx.pid;
    events {}
    http { access_log off; ${temporary.join(" ")}\n${server}\n${await debianSite(origin)} }`;
  await writeFile(join(folder, "nginx.conf"), config);
  await symlink("/usr/lib/nginx/modules", join(folder, "modules"));
  // Started by root, nginx reads the site as another user.
  await chmod(folder, 0o755);

  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  const exited = once(nginx, "exit");
  const stop = async () => void (await Promise.all([exited, nginx.kill()]));
  try {
    await expect(() => fetch(origin), "nginx answers").toPass({ timeout: 15_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { origin, stop };
}

/**
 * Debian's "Welcome to nginx" on the same port, unless the recipe in the docs removes it.
 * @param {string} origin
 */
async function debianSite(origin) {
  const recipe = await readFile(join(ROOT, "docs/deploying.md"), "utf8");
  const isRemoved = /^sudo rm \/etc\/nginx\/sites-enabled\/default\b/m.test(recipe);
  return isRemoved ? "" : `server { listen ${new URL(origin).host} default_server; return 200 "Welcome to nginx"; }`;
}

/** nginx can't choose a free port itself, so one is borrowed from a server that can. */
async function freeOrigin() {
  const probe = await new FileServer("").start();
  await probe.stop();
  return probe.origin;
}
