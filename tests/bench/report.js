/** @typedef {import("./tab.js").Sample} Sample */

/**
 * By nearest rank, so it is always a value that was measured.
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}

export class Report {
  /** @type {Map<string, Sample[]>} */
  #samples = new Map();
  /** @type {string[][]} */
  #targets = [];

  /**
   * @param {string} name
   * @param {Sample} sample
   */
  add(name, sample) {
    this.#samples.set(name, [...(this.#samples.get(name) ?? []), sample]);
  }

  /**
   * @param {string} name
   * @param {keyof Sample} measure
   * @param {number} percent
   */
  figure(name, measure, percent) {
    const samples = this.#samples.get(name);
    if (!samples) throw new Error(`"${name}" was not measured`);
    return percentile(samples.map((sample) => sample[measure]), percent);
  }

  /**
   * @param {string} subject
   * @param {string} target
   * @param {string} measured
   * @param {boolean} met
   */
  judge(subject, target, measured, met) {
    this.#targets.push([subject, target, measured, met ? "met" : "**missed**"]);
  }

  /**
   * A figure that has no target.
   * @param {string} subject
   * @param {string} measured
   */
  note(subject, measured) {
    this.#targets.push([subject, "", measured, ""]);
  }

  /**
   * Judges the worst 95th percentile among these cases.
   * @param {string} subject
   * @param {string[]} names
   * @param {number} limit
   */
  judgeFrames(subject, names, limit) {
    const frames = Math.max(...names.map((name) => this.figure(name, "frames", 95)));
    this.judge(subject, `95% painted by frame ${limit}`, `frame ${frames}`, frames <= limit);
  }

  toString() {
    const times = [...this.#samples].map(([name, samples]) => {
      const pair = (/** @type {keyof Sample} */ measure, /** @type {number} */ digits) =>
        [50, 95].map((percent) => this.figure(name, measure, percent).toFixed(digits)).join(" / ");
      return [name, `${samples.length}`, pair("painted", 1), pair("frames", 0), pair("busy", 1), pair("busyAfter", 1)];
    });
    const heads = ["case (median / 95th percentile)", "samples", "input to paint, ms", "frame", "main thread, ms"];
    const tables = [
      table(["case", "target", "measured", "verdict"], this.#targets),
      table([...heads, "with follow-up, ms"], times),
    ];
    return tables.filter(Boolean).join("\n\n");
  }
}

/**
 * @param {string[]} heads
 * @param {string[][]} rows
 */
function table(heads, rows) {
  if (rows.length === 0) return "";
  return [heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
