/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point | import("@playwright/test").Locator} Place A point in the viewport, or an element's centre. */

const STEPS = 8;

/** Real touches, sent through Chromium's input protocol. The journey needs `test.use(PHONE)`. */
export class Fingers {
  #page;
  #session;

  /** @param {import("@playwright/test").Page} page */
  constructor(page) {
    this.#page = page;
    this.#session = page.context().newCDPSession(page);
  }

  /** @param {Place[]} places One for each finger. */
  down(...places) {
    return this.#send("touchStart", places);
  }

  /** @param {Place[]} places One for each finger that is down. */
  move(...places) {
    return this.#send("touchMove", places);
  }

  up() {
    return this.#send("touchEnd", []);
  }

  /** @param {Place} place */
  async tap(place) {
    const [point, session] = [await pointOf(place), await this.#session];
    // The lift is sent without waiting for the page, so that a busy machine can't turn a tap into a long press.
    await Promise.all([
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
  }

  /**
   * The times are given, since a busy machine can take longer than a double tap to answer its first half.
   * @param {Place} first
   * @param {Place} second
   */
  async doubleTap(first, second = first) {
    const [points, session] = [[await pointOf(first), await pointOf(second)], await this.#session];
    const now = Date.now() / 1000;
    for (const [nth, point] of points.entries()) {
      const timestamp = now + nth * 0.12;
      await Promise.all([
        session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp }),
        session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 }),
      ]);
    }
  }

  /** @param {Place} place */
  async hold(place, milliseconds = 600) {
    await this.down(place);
    // Timers keep their order however late they are, so the page has had its long press by the end of this one.
    await this.#page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), milliseconds);
    await this.up();
  }

  /**
   * @param {Place} from
   * @param {Place} to
   */
  async drag(from, to) {
    await this.#slide([[await pointOf(from), await pointOf(to)]]);
  }

  /**
   * @param {Place} centre
   * @param {number} from The distance between the two fingers at the start, in pixels.
   * @param {number} to The same at the end.
   */
  async pinch(centre, from, to) {
    const { x, y } = await pointOf(centre);
    await this.#slide([-0.5, 0.5].map((side) => [from, to].map((gap) => ({ x: x + side * gap, y }))));
  }

  /** @param {Point[][]} paths The start and end of each finger. */
  async #slide(paths) {
    const at = (/** @type {number} */ part) =>
      paths.map(([from, to]) => ({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }));
    await this.down(...at(0));
    for (let step = 1; step <= STEPS; step++) await this.move(...at(step / STEPS));
    await this.up();
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd"} type
   * @param {Place[]} places
   */
  async #send(type, places) {
    const points = await Promise.all(places.map(pointOf));
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await (await this.#session).send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}

/**
 * @param {Place} place
 * @returns {Promise<Point>}
 */
export async function pointOf(place) {
  if ("x" in place) return place;
  const box = await place.boundingBox();
  if (!box) throw new Error(`${place} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
