// Made-up photos, drawn by the browser.

/** What the camera's notes say, and a deck must not. */
export const PLACE = "51.5007N 0.1246W";

/**
 * A JPEG with camera's notes, red at its left edge and blue at its right, with patches and grain between.
 * @param {import("@playwright/test").Page} page
 * @param {{ seed: number, size?: number[], isTurned?: boolean }} photo A turned one is to be shown with its left edge up.
 */
export async function photoOf(page, { seed, size = [900, 600], isTurned = false }) {
  const jpeg = Buffer.from(await page.evaluate(draw, { seed, size }), "base64");
  const orientation = Buffer.from(`4d4d002a0000000800010112000300000001000${isTurned ? 6 : 1}000000000000`, "hex");
  const notes = Buffer.concat([Buffer.from("Exif\0\0"), orientation, Buffer.from(PLACE)]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, notes.length + 2]), notes, jpeg.subarray(2)]);
}

/**
 * Runs in the page.
 * @param {{ seed: number, size: number[] }} photo
 */
function draw({ seed, size: [width, height] }) {
  let state = seed + 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const penOf = (/** @type {number} */ width, /** @type {number} */ height) =>
    /** @type {CanvasRenderingContext2D} */ (Object.assign(document.createElement("canvas"), { width, height }).getContext("2d"));
  const [pen, grain] = [penOf(width, height), penOf(256, 256)];
  for (let patch = 0; patch < 3000; patch++) {
    const side = width / (1 + patch / 20);
    pen.fillStyle = `hsl(${seed * 47 + random() * 90} 60% ${20 + random() * 60}%)`;
    pen.fillRect(patch && random() * width, patch && random() * height, side, side);
  }
  grain.putImageData(new ImageData(Uint8ClampedArray.from({ length: 4 * 256 * 256 }, () => random() * 256), 256), 0, 0);
  Object.assign(pen, { globalAlpha: 0.2, fillStyle: pen.createPattern(grain.canvas, "repeat") }).fillRect(0, 0, width, height);
  Object.assign(pen, { globalAlpha: 1, fillStyle: "#f00" }).fillRect(0, 0, width / 4, height);
  Object.assign(pen, { fillStyle: "#00f" }).fillRect(width * 0.75, 0, width / 4, height);
  return pen.canvas.toDataURL("image/jpeg", 0.92).split(",")[1];
}
