// Hard wins as EVF 3, about the size of real ones.

const [WIDTH, HEIGHT, MINES] = [30, 16, 99];
const TILES = Array.from({ length: WIDTH * HEIGHT }, (_, tile) => tile);
/** Mouse moves before each click, 10 ms apart. */
const MOVES = 30;
const EVENT_BYTES = 8;
const [MOVE, LEFT_DOWN, LEFT_UP] = [1, 2, 3];

const AROUND = TILES.map((tile) =>
  TILES.filter((other) => other !== tile && Math.abs((other % WIDTH) - (tile % WIDTH)) < 2 && Math.abs(Math.floor(other / WIDTH) - Math.floor(tile / WIDTH)) < 2),
);

/**
 * The tiles that a lucky player opens: those that one number proves safe, and else a safe one beside a number.
 * @param {Set<number>} mines
 */
function opensOf(mines) {
  const [opened, known, opens] = [new Set(), new Set(), /** @type {number[]} */ ([])];
  const minesAround = (/** @type {number} */ tile) => AROUND[tile].filter((other) => mines.has(other));
  const closedAround = (/** @type {number} */ tile) => AROUND[tile].filter((other) => !opened.has(other));
  const open = (/** @type {number} */ tile) => {
    opened.add(tile);
    if (minesAround(tile).length === 0) AROUND[tile].forEach((other) => opened.has(other) || open(other));
  };
  while (opened.size < TILES.length - MINES) {
    for (const tile of opened) {
      if (closedAround(tile).length === minesAround(tile).length) minesAround(tile).forEach((mine) => known.add(mine));
    }
    const safe = TILES.filter((tile) => !opened.has(tile) && !mines.has(tile));
    const numbers = (/** @type {number} */ tile) => AROUND[tile].filter((other) => opened.has(other));
    const proven = safe.find((tile) => numbers(tile).some((number) => minesAround(number).every((mine) => known.has(mine))));
    const next = proven ?? safe.find((tile) => numbers(tile).length > 0) ?? safe[0];
    opens.push(next);
    open(next);
  }
  return opens;
}

/** A random game, as a function that gives its file with a wait of some milliseconds after its first open, which makes it another game. */
export function hardReplay() {
  const mines = new Set();
  while (mines.size < MINES) mines.add(Math.floor(Math.random() * TILES.length));
  const bits = Buffer.alloc(TILES.length / 8);
  for (const mine of mines) bits[mine >> 3] |= 0x80 >> mine % 8;

  const events = /** @type {number[]} */ ([]);
  let [ms, from] = [0, [0, 0]];
  for (const [nth, tile] of opensOf(mines).entries()) {
    const to = [(tile % WIDTH) * 16 + 8, Math.floor(tile / WIDTH) * 16 + 8];
    const add = (/** @type {number} */ kind, /** @type {number} */ share) => {
      const [x, y] = [0, 1].map((axis) => Math.round(from[axis] + (to[axis] - from[axis]) * share));
      events.push(kind, ms >> 16, (ms >> 8) & 255, ms & 255, x >> 8, x & 255, y >> 8, y & 255);
    };
    for (let step = 1; nth > 0 && step <= MOVES; step++) {
      ms += 10;
      add(MOVE, step / MOVES);
    }
    for (const kind of [LEFT_DOWN, LEFT_UP]) add(kind, 1);
    from = to;
  }
  return (/** @type {number} */ wait) => {
    const header = Buffer.from([3, 0xa0, 0, HEIGHT, WIDTH, 0, MINES, 16, 0, 0, 0, 0, 0, 0, 0]);
    header.writeUIntBE(ms + wait, 12, 3);
    const later = Buffer.from(events);
    for (let at = 2 * EVENT_BYTES + 1; at < later.length; at += EVENT_BYTES) later.writeUIntBE(later.readUIntBE(at, 3) + wait, at, 3);
    return Buffer.concat([header, Buffer.from("Benchmark\0Player\0\0\0\0\0\0\0"), bits, later, Buffer.from([255])]);
  };
}
