// The teacher is an n-tuple network, far too large to ship. It judges the board that a move leaves
// by the log-odds of losing soon.
import { packHalf, topRank } from '../src/solver/board/packed.js';
import { regions, type Cells } from '../src/solver/evaluator/patterns.js';
import { leastLargeRank } from './course.js';
import { readRegions } from './regions.js';

/** What the teacher looks at besides the evaluator's own regions. */
const tuples: readonly Cells[] = [
  ...[0, 1, 4, 5, 8, 9].map((cell) => [0, 1, 2, 4, 5, 6].map((step) => cell + step)),
  ...[0, 2, 4, 5, 6].map((cell) => [0, 1, 4, 5, 8, 9].map((step) => cell + step)),
  [0, 1, 2, 3, 4, 5, 6, 7],
  [4, 5, 6, 7, 8, 9],
  [4, 5, 6, 7, 10, 11],
  // Around a corner block, where its player builds the next tile.
  [3, 7, 8, 9, 10, 11],
  [3, 7, 10, 11, 14, 15],
  [2, 6, 10, 12, 13, 14],
];
const tupleCount = tuples.length;
const regionCount = regions.length;

/** For each tuple, the nibbles that it reads in each half of the board. */
const masks = Int32Array.from(
  tuples.flatMap((cells) => {
    const grid = new Uint8Array(16).map((_, cell) => (cells.includes(cell) ? topRank : 0));
    return [packHalf(grid, 0), packHalf(grid, 8)];
  }),
);

/** A tuple's tiles are hashed to one of two to this many weights. */
const hashBits = 20;
/** One more weight goes by which ranks are on the board, from this one up. */
const leastNotedRank = 7;
/** The weights are those of the regions, then the one for the ranks, then those of the tuples. */
const ranksStart = regionCount << 16;
const tuplesStart = ranksStart + (1 << (16 - leastNotedRank));
const weightsPerBoard = regionCount + 1 + tupleCount;

/** The ranks in a row, a bit each. */
const ranksInRow = new Uint16Array(0x10000).map((_, row) =>
  [0, 4, 8, 12].reduce((ranks, at) => ranks | (1 << ((row >> at) & 15)), 0),
);

/**
 * The tuples see large tiles by their order alone: the largest as the top rank, the next as one
 * less, and so on. So what is learned on the way to 4096 holds on the way to 32768. This table
 * lifts two nibbles in that way, for each set of large ranks.
 */
const lifted = new Uint8Array(256 << (16 - leastLargeRank)).map((_, index) => {
  const present = (index >> 8) << leastLargeRank;
  const lift = (rank: number): number => {
    if (rank < leastLargeRank) return rank;
    let place = topRank;
    for (let above = rank + 1; above <= topRank; above++) place -= (present >> above) & 1;
    return place;
  };
  return lift(index & 15) | (lift((index >> 4) & 15) << 4);
});

function ranksOn(top: number, bottom: number): number {
  return (
    ranksInRow[top & 0xffff]! |
    ranksInRow[top >>> 16]! |
    ranksInRow[bottom & 0xffff]! |
    ranksInRow[bottom >>> 16]!
  );
}

function liftHalf(half: number, present: number): number {
  const start = (present >> leastLargeRank) << 8;
  return (
    lifted[start | (half & 255)]! |
    (lifted[start | ((half >>> 8) & 255)]! << 8) |
    (lifted[start | ((half >>> 16) & 255)]! << 16) |
    (lifted[start | (half >>> 24)]! << 24)
  );
}

export function toRisk(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

export class Teacher {
  /** Each weight is followed by the sum of its squared errors, so that one fetch brings both. */
  readonly memory = new Float32Array(2 * (tuplesStart + (tupleCount << hashBits)));
  /** Where the weights of the last board judged are. */
  readonly #places = new Int32Array(weightsPerBoard);

  /** The log-odds by the regions alone. It is rough, but seldom waits for memory. */
  glance(top: number, bottom: number): number {
    const { memory } = this;
    const places = this.#places;
    const present = ranksOn(top, bottom);
    readRegions(liftHalf(top, present), liftHalf(bottom, present), places);
    places[regionCount] = present >> leastNotedRank;
    let odds = 0;
    for (let index = 0; index <= regionCount; index++) {
      odds += memory[(places[index] = ((index << 16) | places[index]!) << 1)]!;
    }
    return odds;
  }

  /** What the tuples add to a {@link glance}. */
  lookCloser(top: number, bottom: number): number {
    const { memory } = this;
    const places = this.#places;
    const present = ranksOn(top, bottom);
    const liftedTop = liftHalf(top, present);
    const liftedBottom = liftHalf(bottom, present);
    for (let tuple = 0; tuple < tupleCount; tuple++) {
      const upper = liftedTop & masks[2 * tuple]!;
      const lower = liftedBottom & masks[2 * tuple + 1]!;
      const hash =
        Math.imul(upper ^ (upper >>> 15), 0x9e3779b1) +
        Math.imul(lower ^ (lower >>> 15), 0x85ebca6b);
      const slot = (tuple << hashBits) | (hash >>> (32 - hashBits));
      places[regionCount + 1 + tuple] = (tuplesStart + slot) << 1;
    }
    // A loop of its own, so that the cache misses overlap.
    let odds = 0;
    for (let index = regionCount + 1; index < weightsPerBoard; index++) {
      odds += memory[places[index]!]!;
    }
    return odds;
  }

  judge(top: number, bottom: number): number {
    return this.glance(top, bottom) + this.lookCloser(top, bottom);
  }

  /** Moves the last judgement by AdaGrad: a weight that was seldom corrected takes larger steps. */
  correct(error: number, rate: number): void {
    const { memory } = this;
    const places = this.#places;
    for (let index = 0; index < weightsPerBoard; index++) {
      const place = places[index]!;
      const squares = (memory[place + 1]! += error * error);
      memory[place]! += (rate * error) / Math.sqrt(squares + 0.1);
    }
  }

  /** Forgets most past errors, which lets a trained teacher take large steps again. */
  loosen(): void {
    for (let place = 1; place < this.memory.length; place += 2) this.memory[place]! /= 8;
  }
}
