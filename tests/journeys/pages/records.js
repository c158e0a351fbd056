// Stored records and backups, written from docs/formats.md rather than with the app's code, so journeys check both.

/** Noon on 2026-12-25, in UTC. */
export const NOON = Date.UTC(2026, 11, 25, 12);
const SHELVES = ["saves", "results", "replays", "clocks"];
const SIZES = { easy: [9, 9, 10], medium: [16, 16, 40], hard: [30, 16, 99] };

/** @typedef {{ shelf: string, key: string, bytes: number[] }} Stored */

function varint(number) {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

function checksum(bytes, sum = 0x811c9dc5) {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, sum);
}

function littleEndian(number) {
  return [0, 8, 16, 24].map((shift) => (number >>> shift) & 255);
}

export function keyOf(id) {
  return id.toString(16).padStart(16, "0");
}

/** @returns {Stored} `numbers` are the value's fields, each a varint or a byte under 128. */
export function record(shelf, id, numbers, version = 1) {
  const bytes = [version, ...numbers.flatMap(varint)];
  return { shelf, key: keyOf(id), bytes: [...bytes, ...littleEndian(checksum(bytes))] };
}

/** The result of a fresh classic game. By default, later ids were played later. */
export function result(id, { level = "easy", won = true, ms = 30_000, at = NOON + id * 60_000 } = {}) {
  const measures = [20, won ? 20 : 5, 3, 4, 25];
  return record("results", id, [id, at * 2, 0, 0, ...SIZES[level], 0, 0, 0, 0, 0, won ? 0 : 1, 0, ms, ...measures]);
}

/** @param {Stored[]} records */
export function backupOf(records) {
  let sum = checksum([]);
  const lines = records.map(({ shelf, key, bytes }) => {
    const packed = Buffer.from([...littleEndian(key.length), ...Buffer.from(key), ...bytes]);
    sum = checksum(packed, checksum(Buffer.from(shelf), sum));
    return `${shelf} ${packed.toString("base64url")}\n`;
  });
  return `flip-and-flag-backup 1\n${lines.join("")}end ${sum.toString(16).padStart(8, "0")}\n`;
}

/** Writes straight to the database, which the app must have made. */
export function store(page, records) {
  return page.evaluate(
    async ([shelves, records]) => {
      const request = indexedDB.open("flip-and-flag");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(shelves, "readwrite");
      for (const { shelf, key, bytes } of records) transaction.objectStore(shelf).put(new Uint8Array(bytes), key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      request.result.close();
    },
    [SHELVES, records],
  );
}

/** @returns {Promise<Stored[]>} Everything in the database, which the app must have made. */
export function stored(page, shelves = SHELVES) {
  return page.evaluate(async (shelves) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("flip-and-flag"));
    const records = [];
    for (const shelf of shelves) {
      const store = database.transaction(shelf).objectStore(shelf);
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      keys.forEach((key, at) => records.push({ shelf, key, bytes: [...values[at]] }));
    }
    database.close();
    return records;
  }, shelves);
}

/** The mines and the safe tiles of the one game in progress, which is of a level and has its mines laid. */
export async function savedLayout(page) {
  const [{ bytes }] = await stored(page, ["saves"]);
  const ends = bytes.flatMap((byte, at) => (byte < 128 ? [at] : []));
  // The version, ten numbers of the attempt and the mines' variant come first.
  const [width, height] = [bytes[ends[12]], bytes[ends[13]]];
  const tiles = { mines: [], safe: [] };
  for (let index = 0; index < width * height; index++) {
    const isMine = bytes[ends[14] + 1 + (index >> 3)] & (0x80 >> index % 8);
    tiles[isMine ? "mines" : "safe"].push([index % width, Math.floor(index / width)]);
  }
  return tiles;
}
