import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeChanges } from '../../../training/encode.js';
import { addEncoded, buildOddsTables, judge } from './evaluator.js';
import { packHalf } from '../board/packed.js';
import { placePatterns } from './patterns.js';
import { weightLayers } from './weights.js';

const runs = { seed: 2048, numRuns: 300 };
const anyGrid = fc.uint8Array({ min: 0, max: 15, minLength: 16, maxLength: 16 });
const { placements, lastWeight } = placePatterns();

test('weights survive encoding', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -300, max: 300 })), (weights) => {
      const decoded = new Int16Array(weights.length + 1).fill(7);
      addEncoded(decoded, encodeChanges([0, ...weights]));
      expect([...decoded]).toEqual([0, ...weights].map((weight) => weight + 7));
    }),
    runs,
  );
});

test('large tiles in the same relation share a weight', () => {
  const { shapes } = placements.find(({ cells }) => cells.join() === '0,1,4')!;
  expect(shapes[0x089]).toBe(shapes[0x0cd]);
  expect(shapes[0x089]).toBe(shapes[0x809]);
  expect(shapes[0x089]).not.toBe(shapes[0x098]);
  expect(shapes[0x089]).not.toBe(shapes[0x012]);
});

describe.each(['chain', 'classic'] as const)('the %s evaluator', (merge) => {
  const weights = new Int16Array(lastWeight + 1);
  for (const text of weightLayers[merge]) addEncoded(weights, text);
  const tables = buildOddsTables(weightLayers[merge]);
  const judgeGrid = (grid: Uint8Array) => judge(tables, packHalf(grid, 0), packHalf(grid, 8));

  test('has one weight for each shape, no more and no fewer', () => {
    for (const text of weightLayers[merge]) {
      const changes = new Int16Array(lastWeight + 1);
      addEncoded(changes, text);
      expect(encodeChanges(changes)).toBe(text);
    }
  });

  test("gives the plain sum of a board's patterns", () => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        let sum = 0;
        for (const { cells, shapes } of placements) {
          sum += weights[shapes[cells.reduceRight((ranks, cell) => 16 * ranks + grid[cell]!, 0)]!]!;
        }
        expect(judgeGrid(grid)).toBe(sum);
      }),
      runs,
    );
  });

  test('judges a board alike when it is mirrored or transposed', () => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        const mirrored = grid.map((_, cell) => grid[cell ^ 3]!);
        const transposed = grid.map((_, cell) => grid[4 * (cell % 4) + (cell >> 2)]!);
        expect(judgeGrid(mirrored)).toBe(judgeGrid(grid));
        expect(judgeGrid(transposed)).toBe(judgeGrid(grid));
      }),
      runs,
    );
  });
});
