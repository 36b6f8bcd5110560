import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeLayer, layerBytes } from '../../../training/encode.js';
import { listWeights, weightsPerBoard } from '../../../training/features.js';
import { packHalf } from '../board/packed.js';
import { addLayer } from './codec.js';
import { judge } from './judge.js';
import { upright } from './orient.js';
import { listPatterns, regions } from './patterns.js';
import { numberShapes } from './shapes.js';
import { buildOddsTables } from './tables.js';
import { weightLayers } from './weights.js';

const runs = { seed: 2048, numRuns: 300 };
const anyGrid = fc.uint8Array({ min: 0, max: 15, minLength: 16, maxLength: 16 });
const { patterns, weightCount } = listPatterns();

const mirror = (grid: Uint8Array) => grid.map((_, cell) => grid[cell ^ 3]!);
const transpose = (grid: Uint8Array) => grid.map((_, cell) => grid[4 * (cell % 4) + (cell >> 2)]!);

test('a layer of changes survives encoding, at the length that was foreseen', () => {
  const anyChange = fc.oneof(fc.constant(0), fc.integer({ min: -3000, max: 3000 }));
  fc.assert(
    fc.property(fc.array(anyChange, { size: 'medium' }), (changes) => {
      const layer = encodeLayer(changes);
      const weights = new Int16Array(changes.length).fill(7);
      addLayer(weights, layer);
      expect([...weights]).toEqual(changes.map((change) => change + 7));
      expect(atob(layer)).toHaveLength(layerBytes(changes));
    }),
    runs,
  );
});

test('the longest distance and the largest changes survive encoding', () => {
  const changes = new Int16Array(weightCount);
  changes.set([32767, -32768], weightCount - 2);
  const weights = new Int16Array(weightCount);
  addLayer(weights, encodeLayer(changes));
  expect(weights.findIndex((weight) => weight !== 0)).toBe(weightCount - 2);
  expect([...weights.slice(-2)]).toEqual([32767, -32768]);
});

test('large tiles in the same relation have the same shape', () => {
  const { numbers } = numberShapes({ cellCount: 3, widestGap: 3, highestBase: 6 });
  expect(numbers[0x089]).toBe(numbers[0x0cd]);
  expect(numbers[0x08c]).toBe(numbers[0x08f]);
  expect(numbers[0x089]).not.toBe(numbers[0x08a]);
  expect(numbers[0x089]).not.toBe(numbers[0x098]);
  expect(numbers[0x089]).not.toBe(numbers[0x809]);
  expect(numbers[0x089]).not.toBe(numbers[0x012]);
});

test('a board is turned upright from each of its eight images', () => {
  const board = Uint8Array.from([15, 9, 8, 2, 3, 4, 6, 1, 0, 1, 2, 0, 0, 0, 0, 1]);
  let image = board;
  for (let step = 0; step < 8; step++) {
    image = step % 2 ? transpose(image) : mirror(image);
    expect(upright(image)).toEqual(board);
  }
});

describe.each(['chain', 'classic'] as const)('the %s evaluator', (merge) => {
  const weights = new Int16Array(weightCount);
  for (const layer of weightLayers[merge]) addLayer(weights, layer);
  const tables = buildOddsTables(weightLayers[merge]);

  function judgeGrid(grid: Uint8Array): number {
    const turned = transpose(grid);
    const [top, bottom] = [packHalf(grid, 0), packHalf(grid, 8)];
    return judge(tables, top, bottom, packHalf(turned, 0), packHalf(turned, 8));
  }

  test('has one weight for each shape, no more and no fewer', () => {
    for (const layer of weightLayers[merge]) {
      const changes = new Int16Array(weightCount);
      addLayer(changes, layer);
      expect(encodeLayer(changes)).toBe(layer);
    }
  });

  test("gives the plain sum of a board's patterns, which are the ones that training sees", () => {
    fc.assert(
      fc.property(anyGrid, (grid) => {
        const numbers = patterns.map(({ region, picks, shapes, firstWeight }) => {
          const ranks = picks.map((pick) => grid[regions[region]![pick]!]!);
          return firstWeight + shapes.numbers[ranks.reduceRight((high, low) => 16 * high + low)]!;
        });
        expect(judgeGrid(grid)).toBe(numbers.reduce((sum, number) => sum + weights[number]!, 0));

        const trained = new Int32Array(weightsPerBoard);
        listWeights(packHalf(grid, 0), packHalf(grid, 8), trained, 0);
        expect([...trained]).toEqual(numbers);
      }),
      runs,
    );
  });

  test('sees more risk late in a game, and where the large tiles are out of order', () => {
    const lower = [4, 3, 2, 1, 1, 0, 0, 0];
    const odds = (upper: number[]) => judgeGrid(Uint8Array.from([...upper, ...lower]));
    const late = odds([14, 13, 12, 11, 6, 8, 9, 10]);
    expect(late).toBeGreaterThan(odds([11, 7, 6, 5, 1, 2, 3, 4]));
    expect(late).toBeLessThan(odds([14, 6, 12, 8, 13, 11, 9, 10]));
  });
});
