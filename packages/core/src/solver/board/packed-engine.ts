import { draw, type Random } from '../../game/random.js';
import { isWholeBetween } from '../../rules/errors.js';
import type { Rules } from '../../rules/rules.js';
import { outgrown, type Engine } from './engine.js';
import { blocked, type Grid } from './grid.js';
import {
  emptyCells,
  isPackable,
  isPackedStuck,
  packHalf,
  pickCell,
  rankAt,
  runningCounts,
  slideTable,
  topRank,
} from './packed.js';

/** The tuned path: 4×4 in two halves, with tiles up to 32768. */
export class PackedEngine implements Engine {
  readonly topRank = topRank;
  #table: Int32Array;
  /** The points for each unit that the table counts. */
  #unit: number;
  #fourChance: number;
  #top = 0;
  #bottom = 0;

  private constructor(table: Int32Array, unit: number, fourChance: number) {
    this.#table = table;
    this.#unit = unit;
    this.#fourChance = fourChance;
  }

  /** Gives `null` unless the rules and the tiles allow this path. */
  static from(rules: Rules, grid: Grid): PackedEngine | null {
    const { merge, mergeScore, fourChance } = rules;
    const byValue = mergeScore === 'tile-value';
    // This multiplies where the reducer adds, which agrees only for modest whole numbers.
    const scoresAlike = byValue || isWholeBetween(mergeScore, 0, 2 ** 32);
    if (!scoresAlike || !isPackable(rules) || grid.some((rank) => rank > topRank)) return null;
    const engine = new PackedEngine(
      slideTable(merge, byValue),
      byValue ? 4 : mergeScore,
      fourChance,
    );
    engine.#top = packHalf(grid, 0);
    engine.#bottom = packHalf(grid, 8);
    return engine;
  }

  slide(direction: number): number {
    const table = this.#table;
    // The transposes are `flipBlocks` and `blockSwap` written out, since the calls use up what V8
    // will inline. A horizontal move masks them to nothing, which spares an unpredictable branch.
    const vertical = (direction >> 1) - 1;
    const flips = 0xf0f0 & vertical;
    const swaps = 0x00ff00ff & vertical;
    const offset = (direction & 1) << 16;
    let top = this.#top;
    let bottom = this.#bottom;
    let change = (top ^ (top >>> 12)) & flips;
    top ^= change ^ (change << 12);
    change = (bottom ^ (bottom >>> 12)) & flips;
    bottom ^= change ^ (change << 12);
    change = ((top >>> 8) ^ bottom) & swaps;
    top ^= change << 8;
    bottom ^= change;

    const a = table[offset | (top & 0xffff)]!;
    const b = table[offset | (top >>> 16)]!;
    const c = table[offset | (bottom & 0xffff)]!;
    const d = table[offset | (bottom >>> 16)]!;
    if ((a | b | c | d) < 0) return outgrown;
    const slidTop = (a & 0xffff) | (b << 16);
    const slidBottom = (c & 0xffff) | (d << 16);
    if (((slidTop ^ top) | (slidBottom ^ bottom)) === 0) return blocked;

    change = ((slidTop >>> 8) ^ slidBottom) & swaps;
    top = slidTop ^ (change << 8);
    bottom = slidBottom ^ change;
    change = (top ^ (top >>> 12)) & flips;
    this.#top = top ^ change ^ (change << 12);
    change = (bottom ^ (bottom >>> 12)) & flips;
    this.#bottom = bottom ^ change ^ (change << 12);
    return ((a >> 16) + (b >> 16) + (c >> 16) + (d >> 16)) * this.#unit;
  }

  canMove(direction: number): boolean {
    const top = this.#top;
    const bottom = this.#bottom;
    const moves = this.slide(direction) !== blocked;
    this.#top = top;
    this.#bottom = bottom;
    return moves;
  }

  isStuck(): boolean {
    return isPackedStuck(this.#top, this.#bottom);
  }

  spawn(random: Random): void {
    const topCounts = runningCounts(emptyCells(this.#top));
    const bottomCounts = runningCounts(emptyCells(this.#bottom));
    const inTop = topCounts >>> 28;
    const scaled = draw(random) * (inTop + (bottomCounts >>> 28));
    const skip = scaled | 0;
    const isFour = +(scaled - skip < this.#fourChance);
    // All ones if the cell is in the top half, and 0 if not.
    const mask = (skip - inTop) >> 31;
    const tile =
      pickCell((topCounts & mask) | (bottomCounts & ~mask), skip - (inTop & ~mask)) << isFour;
    this.#top |= tile & mask;
    this.#bottom |= tile & ~mask;
  }

  rankAt(cell: number): number {
    return rankAt(this.#top, this.#bottom, cell);
  }

  setRank(cell: number, rank: number): void {
    const change = (rank ^ this.rankAt(cell)) << (4 * (cell & 7));
    if (cell < 8) this.#top ^= change;
    else this.#bottom ^= change;
  }

  toGrid(): Grid {
    return new Uint8Array(16).map((_, cell) => this.rankAt(cell));
  }

  copy(spare?: Engine): Engine {
    const copy = spare instanceof PackedEngine ? spare : new PackedEngine(this.#table, 0, 0);
    copy.#table = this.#table;
    copy.#unit = this.#unit;
    copy.#fourChance = this.#fourChance;
    copy.#top = this.#top;
    copy.#bottom = this.#bottom;
    return copy;
  }
}
