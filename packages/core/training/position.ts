import { draw, type Random } from '../src/game/random.js';
import { chainRules, type Rules } from '../src/index.js';
import type { Grid } from '../src/solver/board/grid.js';
import {
  backward,
  blockSwap,
  emptyCells,
  flipBlocks,
  packHalf,
  pickCell,
  rankAt,
  runningCounts,
  slideHalf,
  slideTable,
} from '../src/solver/board/packed.js';
import { upright } from '../src/solver/evaluator/orient.js';

/** A board with the player to move, as the two halves of `packed.ts`. */
export class Position {
  top = 0;
  bottom = 0;
  /** The boards that {@link listSlides} found, two halves each. */
  readonly slides = new Int32Array(8);
  readonly #table: Int32Array;
  readonly #random: Random;

  constructor(merge: Rules['merge'], random: Random) {
    this.#table = slideTable(merge, false);
    this.#random = random;
  }

  /** Fills `slides` with the boards that the legal moves leave, and counts them. */
  listSlides(): number {
    const { top, bottom } = this;
    const table = this.#table;
    const swap = blockSwap(flipBlocks(top), flipBlocks(bottom));
    const left = flipBlocks(top) ^ (swap << 8);
    const right = flipBlocks(bottom) ^ swap;
    let count = 0;
    for (let way = 0; way <= backward; way += backward) {
      count = this.#list(count, slideHalf(table, way, top), slideHalf(table, way, bottom));
      const upper = flipBlocks(slideHalf(table, way, left));
      const lower = flipBlocks(slideHalf(table, way, right));
      const swapBack = blockSwap(upper, lower);
      count = this.#list(count, upper ^ (swapBack << 8), lower ^ swapBack);
    }
    return count;
  }

  #list(count: number, top: number, bottom: number): number {
    if (top === this.top && bottom === this.bottom) return count;
    this.slides[2 * count] = top;
    this.slides[2 * count + 1] = bottom;
    return count + 1;
  }

  /** Becomes the board that a move left, plus a random new tile. */
  addTileTo(top: number, bottom: number): void {
    const topCounts = runningCounts(emptyCells(top));
    const bottomCounts = runningCounts(emptyCells(bottom));
    const inTop = topCounts >>> 28;
    const scaled = draw(this.#random) * (inTop + (bottomCounts >>> 28));
    const skip = scaled | 0;
    const rank = scaled - skip < chainRules.fourChance ? 2 : 1;
    this.top = skip < inTop ? top | (pickCell(topCounts, skip) * rank) : top;
    this.bottom = skip < inTop ? bottom : bottom | (pickCell(bottomCounts, skip - inTop) * rank);
  }

  toGrid(): Grid {
    const grid = new Uint8Array(16);
    for (let cell = 0; cell < 16; cell++) grid[cell] = rankAt(this.top, this.bottom, cell);
    return grid;
  }

  /** Becomes `grid`, turned as the evaluator knows boards. */
  setUpright(grid: Grid): void {
    const turned = upright(grid);
    this.top = packHalf(turned, 0);
    this.bottom = packHalf(turned, 8);
  }
}
