import type { Grid } from '../board/grid.js';

/** What a {@link Memo} gives for a board that it does not hold. No risk is below 0. */
export const notFound = -1;

/** Above any depth that is searched to. */
const stampsPerSearch = 256;

/**
 * The risks that one search has found, by a key of two 32-bit words and a depth. A newer entry
 * takes the place of an older one.
 */
export class Memo {
  /** Four words a slot: the key, a stamp, and the risk as a float. */
  readonly #words: Int32Array;
  readonly #risks: Float32Array;
  readonly #spareHashBits: number;
  /** A stamp is this plus a depth, so raising it forgets everything without touching the slots. */
  #epoch = 0;

  /** It has two to the power of `slotBits` slots. */
  constructor(slotBits: number) {
    this.#words = new Int32Array(4 << slotBits);
    this.#risks = new Float32Array(this.#words.buffer);
    this.#spareHashBits = 32 - slotBits;
  }

  clear(): void {
    this.#epoch = (this.#epoch + stampsPerSearch) % 2 ** 30;
    if (this.#epoch === 0) this.#words.fill(0);
  }

  /** The risk that was found at `depth`, or at a greater one up to `maxDepth`. */
  riskAt(low: number, high: number, depth: number, maxDepth: number = depth): number {
    const words = this.#words;
    const at = this.#placeOf(low, high);
    if (words[at] !== low || words[at + 1] !== high) return notFound;
    const foundAt = words[at + 2]! - this.#epoch;
    return foundAt >= depth && foundAt <= maxDepth ? this.#risks[at + 3]! : notFound;
  }

  /** Gives the risk as it will be recalled, so that a value is the same whether it was or not. */
  keep(low: number, high: number, depth: number, risk: number): number {
    const at = this.#placeOf(low, high);
    this.#words[at] = low;
    this.#words[at + 1] = high;
    this.#words[at + 2] = this.#epoch + depth;
    this.#risks[at + 3] = risk;
    return this.#risks[at + 3]!;
  }

  /** The factors are odd numbers that mix bits well. */
  #placeOf(low: number, high: number): number {
    const hash = Math.imul(low ^ Math.imul(high ^ (high >>> 15), 0x85ebca6b), 0x9e3779b1);
    return (hash >>> this.#spareHashBits) << 2;
  }
}

function hash(grid: Grid, factor: number, seed: number): number {
  let mixed = seed;
  for (let cell = 0; cell < grid.length; cell++) {
    mixed = Math.imul(mixed ^ (mixed >>> 15) ^ grid[cell]!, factor);
  }
  return mixed;
}

/** With {@link highHash}, the key of a board of any size. `context` is whatever else tells it apart. */
export function lowHash(grid: Grid, context: number): number {
  return hash(grid, 0x01000193, context ^ 1);
}

export function highHash(grid: Grid): number {
  return hash(grid, 0x5bd1e995, 1);
}

const sharedSlotBits = 17;
let shared: Memo | undefined;

/** An empty memo. There is only one, since a search runs to its end before the next begins. */
export function emptyMemo(): Memo {
  shared ??= new Memo(sharedSlotBits);
  shared.clear();
  return shared;
}
