// Numbers the boards of one game of at most 3×3. A board's key has a few bits for each cell's rank,
// in reading order from the lowest bits, so each row is a run of bits: its code. The columns' codes
// come from the transposed key.
//
// Mirror images and turns of a board have the same chance, so a slide gives the key of whichever
// has its tiles nearest to the first cell. That nearly always gives them all one key.
import type { Rules } from '../../rules/rules.js';
import { blocked, left, slideGrid, type Grid } from '../board/grid.js';

/** In place of a key: the move changes nothing. */
export const unmoved = 0;
/** In place of a key: the move makes the target. */
export const winning = -1;

export const longestSide = 3;

// A slide's entry is the line's code afterwards, above these two flags.
const movesFlag = 1;
const winsFlag = 2;
const flagBits = 2;

/** The lesser of two keys, found without a branch that could not be predicted. */
function lesser(one: number, other: number): number {
  const excess = (other - one) | 0;
  return (one + (excess & (excess >> 31))) | 0;
}

/** Joins ranks into a number, the first lowest, and each `stepBits` above the last. */
function join(ranks: Grid, stepBits: number): number {
  return ranks.reduce((joined, rank, index) => joined | (rank << (stepBits * index)), 0);
}

/** The rows of a board, or its columns: two or three lines. A missing third one has the code 0. */
class Lines {
  readonly #count: number;
  readonly #cellBits: number;
  readonly #codeBits: number;
  /** For each code, its slide toward the first cell, and then that of the line reversed. */
  readonly #slides: Int32Array;
  /** For each code, the transposed key of a board with only that line, as its first. */
  readonly #transposes: Int32Array;

  constructor(count: number, length: number, rules: Rules, winningRank: number) {
    const cellBits = bitsFor(winningRank);
    const codes = 1 << (cellBits * length);
    const oneRow = { ...rules, rows: 1, columns: length };
    this.#count = count;
    this.#cellBits = cellBits;
    this.#codeBits = cellBits * length;
    this.#slides = new Int32Array(2 * codes);
    this.#transposes = new Int32Array(codes);

    const slide = (ranks: Grid): number => {
      const moves = slideGrid(ranks, left, oneRow) !== blocked;
      if (ranks.some((rank) => rank >= winningRank)) return winsFlag;
      return (join(ranks, cellBits) << flagBits) | (moves ? movesFlag : 0);
    };
    for (let code = 0; code < codes; code++) {
      const ranks = new Uint8Array(length).map(
        (_, at) => (code >> (cellBits * at)) % (1 << cellBits),
      );
      this.#transposes[code] = join(ranks, cellBits * count);
      this.#slides[2 * code] = slide(ranks.slice());
      this.#slides[2 * code + 1] = slide(ranks.reverse());
    }
  }

  /** Slides toward the first cells (`way` 0) or the last (1). Either way they end at the first. */
  slide(key: number, way: number): number {
    const slides = this.#slides;
    const bits = this.#codeBits;
    const mask = (1 << bits) - 1;
    const first = slides[((key & mask) << 1) | way]!;
    const second = slides[(((key >> bits) & mask) << 1) | way]!;
    const third = slides[((key >> (bits << 1)) << 1) | way]!;
    const flags = first | second | third;
    if (flags & winsFlag) return winning;
    const a = first >> flagBits;
    const b = second >> flagBits;
    const c = third >> flagBits;
    const inOrder = a | (b << bits) | (c << (bits << 1));
    const mirrored = this.#count === 3 ? c | (b << bits) | (a << (bits << 1)) : b | (a << bits);
    return lesser(inOrder, mirrored) & -(flags & movesFlag);
  }

  transpose(key: number): number {
    const transposes = this.#transposes;
    const bits = this.#codeBits;
    const mask = (1 << bits) - 1;
    return (
      transposes[key & mask]! |
      (transposes[(key >> bits) & mask]! << this.#cellBits) |
      (transposes[key >> (bits << 1)]! << (this.#cellBits << 1))
    );
  }
}

function bitsFor(winningRank: number): number {
  return 32 - Math.clz32(winningRank - 1);
}

export class Numbering {
  readonly #winningRank: number;
  readonly #cellBits: number;
  readonly #cells: number;
  readonly #isSquare: boolean;
  readonly #rows: Lines;
  readonly #columns: Lines;

  constructor(rules: Rules, winningRank: number) {
    const { rows, columns } = rules;
    this.#winningRank = winningRank;
    this.#cellBits = bitsFor(winningRank);
    this.#cells = rows * columns;
    this.#isSquare = rows === columns;
    this.#rows = new Lines(rows, columns, rules, winningRank);
    this.#columns = this.#isSquare ? this.#rows : new Lines(columns, rows, rules, winningRank);
  }

  /** The key after each direction, from a grid short of the target. */
  keysAfterMoves(grid: Grid): number[] {
    const keys = new Int32Array(4);
    this.#listMoves(join(grid, this.#cellBits), keys, 0);
    return [...keys];
  }

  /**
   * For a new tile of `rank` in each empty cell of the board `key`, writes the key after each
   * direction to `keys`. It gives how many it wrote.
   */
  listTurns(key: number, rank: number, keys: Int32Array): number {
    let at = 0;
    const bits = this.#cellBits;
    const mask = (1 << bits) - 1;
    for (let shift = bits * (this.#cells - 1); shift >= 0; shift -= bits) {
      if ((key >> shift) & mask) continue;
      if (rank >= this.#winningRank) keys.fill(winning, at, at + 4);
      else this.#listMoves(key | (rank << shift), keys, at);
      at += 4;
    }
    return at;
  }

  #listMoves(key: number, keys: Int32Array, at: number): void {
    const transposed = this.#rows.transpose(key);
    for (let direction = 0; direction < 4; direction++) {
      const isVertical = direction < 2;
      const lines = isVertical ? this.#columns : this.#rows;
      let after = lines.slide(isVertical ? transposed : key, direction & 1);
      if (after !== winning) {
        const turned = lines.transpose(after);
        if (this.#isSquare) after = lesser(after, turned);
        else if (isVertical) after = turned;
      }
      keys[at + direction] = after;
    }
  }
}
