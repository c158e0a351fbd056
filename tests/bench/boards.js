// Addresses of the boards that the benchmark plays.

/** The least that a page can do with a press: change one number. It shows what the browser itself costs. */
export const BARE_PAGE = `data:text/html,<p role="gridcell" onpointerdown="this.title = ++this.textContent">0</p>`;

/**
 * @param {number} width
 * @param {number} height
 * @param {number} mines
 */
export function custom(width, height, mines) {
  return `/minesweeper/?level=custom&width=${width}&height=${height}&mines=${mines}`;
}

/**
 * A 30 × 16 corner with a mine on every third tile each way, so that each safe tile there shows a number and
 * opens alone. The rest is as dense as hard.
 * @param {number} width
 * @param {number} height
 */
export function lattice(width, height) {
  const random = seeded();
  return link(width, height, [0, 0], (column, row) =>
    column < 30 && row < 16 ? column % 3 === 1 && row % 3 === 1 : random() < 0.2,
  );
}

/**
 * A 30 × 16 corner with three rows of mines, and none elsewhere. Its first open shows one number, and an open at
 * (14, 0) then leaves only the gaps at (15, 8) and (20, 8).
 * @param {number} width
 * @param {number} height
 */
export function striped(width, height) {
  return link(width, height, [0, 0], (column, row) => {
    if (column < 2) return row < 2 && column + row > 0;
    return column < 28 && [3, 8, 13].includes(row) && !(row === 8 && [15, 20].includes(column));
  });
}

/** 500 × 500, whose first open clears most of the left half and little of the right. It starts where they meet. */
export function halfPlayed() {
  const random = seeded();
  return link(500, 500, [245, 5], (column, row) => {
    const isNearStart = Math.abs(column - 245) < 8 && row < 14;
    return !isNearStart && random() < (column < 265 ? 0.05 : 0.2);
  });
}

/**
 * @param {number} width
 * @param {number} height
 * @param {[number, number]} first
 * @param {(column: number, row: number) => boolean} isMine
 */
function link(width, height, first, isMine) {
  const bits = Buffer.alloc(Math.ceil((width * height) / 8));
  for (let index = 0; index < width * height; index++) {
    if (isMine(index % width, Math.floor(index / width))) bits[index >> 3] |= 0x80 >> (index & 7);
  }
  return `/minesweeper/#board=${width}x${height}.${first.join(".")}.${bits.toString("base64url")}`;
}

/** The Lehmer generator, so that every run has the same boards. */
function seeded() {
  let state = 1;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}
