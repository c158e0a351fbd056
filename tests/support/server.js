import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

/** The site under test. `SITE` may name the folder of another build. */
export const DIST = resolve(import.meta.dirname, "../..", process.env.SITE ?? "dist");

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A plain file server on a free loopback port: no rewrite rules, and no headers but the type. */
export class FileServer {
  /** Such as `http://127.0.0.1:41234`, once started. */
  origin = "";
  /** @type {{ path: string, status: number }[]} Every request so far, those of workers too. */
  log = [];
  /** @type {(path: string) => boolean} Requests to cut off unanswered, as a failing network would. */
  drops = () => false;
  /** The type that it sends for each file extension. */
  types = { ...TYPES };
  /** @type {((file: string, body: Buffer | string) => Buffer) | undefined} Compresses what is sent, as a host would. */
  brotli;
  #server = createServer((request, response) => void this.#answer(request, response));

  /** @param {string} folder May be changed later, to publish another site. */
  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.origin = `http://127.0.0.1:${port}`;
    return this;
  }

  async stop() {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    // Parsing resolves any `..`, so the path stays within the folder.
    const { pathname: path, search } = new URL(this.origin + request.url);
    if (this.drops(path)) {
      this.log.push({ path, status: 0 });
      response.destroy();
      return;
    }
    const file = join(this.folder, path.endsWith("/") ? `${path}index.html` : path);
    const found = await stat(file).catch(() => undefined);
    if (found?.isDirectory()) {
      response.writeHead(301, { location: `${path}/${search}` }).end();
    } else {
      const sent = found ? file : join(this.folder, "404.html");
      const body = await readFile(sent).catch(() => "Not found");
      if (this.brotli) response.setHeader("content-encoding", "br");
      response.writeHead(found ? 200 : 404, { "content-type": this.types[extname(sent)] ?? "application/octet-stream" });
      response.end(this.brotli?.(sent, body) ?? body);
    }
    this.log.push({ path, status: response.statusCode });
  }
}
