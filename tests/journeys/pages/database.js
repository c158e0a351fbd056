// The app's database, read and written behind its back.

const SHELVES = ["saves", "results", "replays", "clocks"];
const MEASURES = "measures/";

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

/** Everything in the database, which the app must have made, but for the measures, which it adds in its own time. */
export async function stored(page, shelves = SHELVES) {
  return (await everything(page, shelves)).filter(({ key }) => !key.startsWith(MEASURES));
}

/** How many games have a record in a store. It is quick, however large they are. */
export function countGames(page, store) {
  return page.evaluate(async (store) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("flip-and-flag"));
    const keys = await answer(database.transaction(store).objectStore(store).getAllKeys());
    database.close();
    return keys.filter((key) => !key.includes("/")).length;
  }, store);
}

/** The keys of the games that have measures. */
export async function storedMeasures(page) {
  const keys = (await everything(page, ["replays"])).map(({ key }) => key);
  return keys.filter((key) => key.startsWith(MEASURES)).map((key) => key.slice(MEASURES.length));
}

async function everything(page, shelves) {
  const records = await page.evaluate(async (shelves) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("flip-and-flag"));
    const records = [];
    for (const shelf of shelves) {
      const store = database.transaction(shelf).objectStore(shelf);
      const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      keys.forEach((key, at) => records.push({ shelf, key, bytes: values[at] }));
    }
    database.close();
    return records;
  }, shelves);
  // A list of numbers is far slower to bring out of the page than bytes are.
  return records.map((record) => ({ ...record, bytes: [...record.bytes] }));
}

/** From the next load on, the function returned waits until the app has left its database alone for a moment. */
export async function watchDatabase(page) {
  await page.addInitScript(() => {
    const use = (window.databaseUse = { open: 0, endedAt: 0 });
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...details) {
      const transaction = begin.apply(this, details);
      const end = () => Object.assign(use, { open: use.open - 1, endedAt: performance.now() });
      use.open++;
      for (const name of ["complete", "abort"]) transaction.addEventListener(name, end);
      return transaction;
    };
  });
  return () =>
    page.evaluate(async () => {
      let since;
      do {
        since = performance.now();
        // Timers keep their order however late they are, so the one that stores a move comes first.
        await new Promise((resolve) => setTimeout(resolve, 150));
      } while (window.databaseUse.open || window.databaseUse.endedAt > since);
    });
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

/** The numbers of a record, in order, as far as `read` takes them. */
function reader(bytes) {
  let at = 0;
  const read = () => {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      number += (bytes[at] % 128) * scale;
      if (bytes[at++] < 128) return number;
    }
  };
  return { read, skip: (count) => Array.from({ length: count }, read), skipBytes: (count) => (at += count) };
}

/** How many moves a Minesweeper save or replay has. */
export function moveCount({ shelf, bytes }) {
  const { read, skip, skipBytes } = reader(bytes);
  const version = read();
  if (shelf === "replays" && version === 2) return skip(2)[1] + read();
  // After the id and the slot, which is one number for a link and else two, the attempt has seven more.
  if (shelf === "saves") skip(skip(2)[1] === 4 ? 7 : 8);
  const [isLaid, , , length] = skip(4);
  if (isLaid) skipBytes(length);
  return skip(2)[1];
}

/** Whether a result is of a Minesweeper game that was given up. */
export function isDropped({ bytes }) {
  const { read, skip } = reader(bytes);
  if (skip(5)[4] !== 0) return false;
  skip(5);
  if (read()) read();
  return skip(3)[2] === 2;
}
