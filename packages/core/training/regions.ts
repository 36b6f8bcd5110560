import { blockSwap, flipBlocks } from '../src/solver/board/packed.js';

/** Writes the ranks in each of the evaluator's `regions` to `ranks`, a nibble for each cell. */
export function readRegions(top: number, bottom: number, ranks: Int32Array): void {
  const swap = blockSwap(flipBlocks(top), flipBlocks(bottom));
  readLines(top, ranks, 0);
  readLines(bottom, ranks, 2);
  readLines(flipBlocks(top) ^ (swap << 8), ranks, 4);
  readLines(flipBlocks(bottom) ^ swap, ranks, 6);
  readSquares(top, ranks, 8);
  readSquares((top >>> 16) | (bottom << 16), ranks, 11);
  readSquares(bottom, ranks, 14);
}

function readLines(half: number, ranks: Int32Array, at: number): void {
  ranks[at] = half & 0xffff;
  ranks[at + 1] = half >>> 16;
}

function readSquares(rows: number, ranks: Int32Array, at: number): void {
  ranks[at] = (rows & 0xff) | ((rows >>> 8) & 0xff00);
  ranks[at + 1] = ((rows >>> 4) & 0xff) | ((rows >>> 12) & 0xff00);
  ranks[at + 2] = ((rows >>> 8) & 0xff) | ((rows >>> 16) & 0xff00);
}
