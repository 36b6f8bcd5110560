import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, isLost, slide } from '../../index.js';
import { toGrid, valueOf } from './grid.js';
import {
  backward,
  blockSwap,
  emptyCells,
  flipBlocks,
  isPackedStuck,
  packHalf,
  pickCell,
  rankAt,
  runningCounts,
  slideTable,
} from './packed.js';

const runs = { seed: 2048, numRuns: 500 };
const nibbles = (word: number, count: number) =>
  Array.from({ length: count }, (_, cell) => (word >>> (4 * cell)) & 15);

test.each(['chain', 'classic'] as const)('every row slides as the %s rule says', (merge) => {
  const table = slideTable(merge, false);
  const wrong = [];
  for (let index = 0; index < table.length; index++) {
    const row = nibbles(index, 4).map(valueOf);
    const direction = index < backward ? 'left' : 'right';
    const { board, score } = slide([row, [0, 0, 0, 0]], direction, { merge, mergeScore: 1 });
    const entry = table[index]!;
    const isRight = board[0]!.some((value) => value > 32768)
      ? entry < 0
      : entry >> 16 === score &&
        nibbles(entry, 4).every((rank, cell) => valueOf(rank) === board[0]![cell]);
    if (!isRight) wrong.push(index.toString(16));
  }
  expect(wrong).toEqual([]);
});

test('two steps transpose a board', () => {
  fc.assert(
    fc.property(fc.integer(), fc.integer(), (top, bottom) => {
      const [upper, lower] = [flipBlocks(top), flipBlocks(bottom)];
      const swap = blockSwap(upper, lower);
      for (let cell = 0; cell < 16; cell++) {
        const source = 4 * (cell % 4) + (cell >> 2);
        expect(rankAt(upper ^ (swap << 8), lower ^ swap, cell)).toBe(rankAt(top, bottom, source));
      }
    }),
    runs,
  );
});

test('each empty cell of each half can be picked', () => {
  for (let filled = 0; filled < 256; filled++) {
    const grid = Uint8Array.from({ length: 8 }, (_, cell) => ((filled >> cell) & 1) << (cell % 4));
    const empty = [...grid.keys()].filter((cell) => grid[cell] === 0);
    const counts = runningCounts(emptyCells(packHalf(grid, 0)));
    expect(counts >>> 28).toBe(empty.length);
    expect(empty.map((_, skip) => pickCell(counts, skip))).toEqual(empty.map((cell) => 16 ** cell));
  }
});

test('a full board is stuck unless two neighbours are equal', () => {
  for (let first = 0; first < 16; first++) {
    for (let second = 0; second < 16; second++) {
      const value = (cell: number) =>
        cell === first || cell === second ? 32768 : 2 << (cell % 14);
      const board = [0, 4, 8, 12].map((start) =>
        [0, 1, 2, 3].map((column) => value(start + column)),
      );
      const state = createGame({ board, seed: 0 });
      const grid = toGrid(state);
      expect(isPackedStuck(packHalf(grid, 0), packHalf(grid, 8))).toBe(isLost(state));
    }
  }
});
