// Screenshots of a made-up Minesweeper, drawn by the browser.

/**
 * @typedef {object} Scene
 * @property {string[]} rows `0` to `8`, `#` for closed, `F` for a flag, and `?` for a tile under a blot.
 * @property {number} [tile] A tile's side in pixels.
 * @property {[number, number]} [screen] The picture's size. The board is in the middle.
 */

/**
 * The scene as a PNG.
 * @param {import("@playwright/test").Page} page
 * @param {Scene} scene
 */
export async function screenshotOf(page, { rows, tile = 32, screen = [800, 600] }) {
  return Buffer.from(await page.evaluate(draw, { rows, tile, screen }), "base64");
}

/**
 * Pastes or drops a file onto the page, as the browser would.
 * @param {import("@playwright/test").Page} page
 * @param {"paste" | "drop"} how
 * @param {Buffer} buffer
 * @returns {Promise<number>} When it did, by the page's clock.
 */
export function deliver(page, how, buffer, type = "image/png") {
  return page.evaluate(
    ({ how, base64, type }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "picture", { type }));
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const now = performance.now();
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
      return now;
    },
    { how, base64: buffer.toString("base64"), type },
  );
}

/**
 * Runs in the page.
 * @param {Required<Scene>} scene
 */
function draw({ rows, tile, screen: [width, height] }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(colour: string, ...box: [number, number, number, number]) => void} */
  const block = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  /** @type {(colour: string, shape: string) => void} */
  const fill = (colour, shape) => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(shape));
  };
  block("#3a6ea5", 0, 0, width, height);
  if (rows.length === 0) return canvas.toDataURL().split(",")[1];

  const [across, down] = [rows[0].length * 16, rows.length * 16];
  pen.translate(Math.round((width - rows[0].length * tile) / 2), Math.round((height - rows.length * tile) / 2));
  pen.scale(tile / 16, tile / 16);
  block("#c0c0c0", -12, -12, across + 24, down + 24);
  block("#808080", -3, -3, across + 6, down + 6);
  pen.font = "bold 13px sans-serif";
  pen.textAlign = "center";
  const inks = ["", "#0000ff", "#008000", "#ff0000", "#000080", "#800000", "#008080", "#000000", "#808080"];
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      pen.save();
      pen.translate(x * 16, y * 16);
      block("#808080", 0, 0, 16, 16);
      if (sign === "#" || sign === "F") {
        fill("#ffffff", "M0 0h16L0 16z");
        block("#c0c0c0", 2, 2, 12, 12);
      } else {
        block("#c0c0c0", 1, 1, 15, 15);
      }
      if (sign === "F") {
        fill("#ff0000", "M9 3v5L4 5.5z");
        fill("#000000", "M8 8h1v3h3v2H4v-2h4z");
      } else if (sign === "?") {
        block("#e91ec8", 0, 0, 16, 16);
      } else if (inks[Number(sign)]) {
        pen.fillStyle = inks[Number(sign)];
        pen.fillText(sign, 8.5, 13);
      }
      pen.restore();
    }
  }
  return canvas.toDataURL().split(",")[1];
}
