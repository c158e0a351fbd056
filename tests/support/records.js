// Stored records and backups, written from docs/formats.md rather than with the app's code, so journeys check both.

/** Noon on 2026-12-25, in UTC. */
export const NOON = Date.UTC(2026, 11, 25, 12);
/** @type {Record<string, number[]>} */
const SIZES = { easy: [9, 9, 10], medium: [16, 16, 40], hard: [30, 16, 99] };

/** @typedef {{ shelf: string, key: string, bytes: number[] }} Stored */

/** @type {(number: number) => number[]} */
function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

/** @param {number[] | Uint8Array} bytes */
function checksum(bytes, sum = 0x811c9dc5) {
  return [...bytes].reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, sum);
}

/** @param {number} number */
function littleEndian(number) {
  return [0, 8, 16, 24].map((shift) => (number >>> shift) & 255);
}

/** @param {number} id */
export function keyOf(id) {
  return id.toString(16).padStart(16, "0");
}

/**
 * @param {string} shelf
 * @param {number} id
 * @param {number[]} numbers The value's fields, each a varint or a byte under 128.
 * @returns {Stored}
 */
export function record(shelf, id, numbers, version = 1) {
  const bytes = [version, ...numbers.flatMap(varint)];
  return { shelf, key: keyOf(id), bytes: [...bytes, ...littleEndian(checksum(bytes))] };
}

/**
 * The result of a fresh classic game. By default, later ids were played later.
 * @param {number} id
 */
export function result(id, { level = "easy", won = true, ms = 30_000, at = NOON + id * 60_000 } = {}) {
  const measures = [20, won ? 20 : 5, 3, 4, 25];
  return record("results", id, [id, at * 2, 0, 0, ...SIZES[level], 0, 0, 0, 0, 0, won ? 0 : 1, 0, ms, ...measures]);
}

/**
 * The first try at a date's Minesweeper daily, played at noon in UTC `on` that day or another.
 * @param {string} date
 */
export function dailyResult(date, { on = date, won = true, aided = false } = {}) {
  const days = Date.parse(date) / 86_400_000 + 719_162;
  const game = [16, 16, 40, 1, 2, 1, days, aided ? 1 : 0, 0, won ? 0 : 1, 0, 83_450];
  return record("results", days, [days, Date.parse(`${on}T12:00Z`) * 2, 0, 0, ...game, 60, won ? 60 : 5, 3, 4, 80]);
}

/** @param {Iterable<Stored>} records */
export function* backupLines(records) {
  let sum = checksum([]);
  yield "flip-and-flag-backup 1\n";
  for (const { shelf, key, bytes } of records) {
    const packed = Buffer.from([...littleEndian(key.length), ...Buffer.from(key), ...bytes]);
    sum = checksum(packed, checksum(Buffer.from(shelf), sum));
    yield `${shelf} ${packed.toString("base64url")}\n`;
  }
  yield `end ${sum.toString(16).padStart(8, "0")}\n`;
}

/** @param {Stored[]} records */
export function backupOf(records) {
  return [...backupLines(records)].join("");
}
