// Lists the weights that the evaluator adds up for a board, which its own tables no longer show.
import { regionOf, regions, tableLength } from '../src/solver/evaluator/evaluator.js';
import { pickRanks, placePatterns } from '../src/solver/evaluator/patterns.js';
import { transpose } from './playout.js';

/** The table behind each of the evaluator's look-ups: nine squares, four rows, four columns. */
const tableOf = Uint8Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 9, 9, 10, 10, 9);

export class Features {
  readonly lastWeight: number;
  /** How many weights a board has. */
  readonly count: number;
  /** The numbers of the weights in each entry of each table, end to end. */
  readonly #numbers: Uint16Array;
  readonly #starts = new Int32Array(regions.length);
  readonly #widths = new Int32Array(regions.length);
  readonly #entries = new Int32Array(tableOf.length);
  readonly #transposed = new Int32Array(2);

  constructor() {
    const { placements, lastWeight } = placePatterns();
    this.lastWeight = lastWeight;
    this.count = placements.length;
    this.#numbers = new Uint16Array(placements.length * tableLength);
    let start = 0;
    regions.forEach((region, table) => {
      const within = placements.filter(({ cells }) => regionOf(cells) === region);
      this.#starts[table] = start;
      this.#widths[table] = within.length;
      for (let ranks = 0; ranks < tableLength; ranks++) {
        for (const { cells, shapes } of within) {
          this.#numbers[start++] = shapes[pickRanks(ranks, region, cells)]!;
        }
      }
    });
  }

  /** Adds up a board's weights, and writes their numbers to `used`, from `at` on. */
  sum(weights: Float64Array, top: number, bottom: number, used: Uint16Array, at: number): number {
    const entries = this.#entries;
    const numbers = this.#numbers;
    transpose(top, bottom, this.#transposed, 0);
    for (let band = 0; band < 3; band++) {
      const rows = band === 0 ? top : band === 1 ? (top >>> 16) | (bottom << 16) : bottom;
      for (let column = 0; column < 3; column++) {
        const shifted = rows >>> (4 * column);
        entries[3 * band + column] = (shifted & 0xff) | ((shifted >>> 8) & 0xff00);
      }
    }
    for (let half = 0; half < 4; half++) {
      const lines = half === 0 ? top : half === 1 ? bottom : this.#transposed[half - 2]!;
      entries[9 + 2 * half] = lines & 0xffff;
      entries[10 + 2 * half] = lines >>> 16;
    }
    let total = 0;
    for (let lookUp = 0; lookUp < entries.length; lookUp++) {
      const width = this.#widths[tableOf[lookUp]!]!;
      const start = this.#starts[tableOf[lookUp]!]! + entries[lookUp]! * width;
      for (let place = start; place < start + width; place++) {
        total += weights[(used[at++] = numbers[place]!)]!;
      }
    }
    return total;
  }
}
