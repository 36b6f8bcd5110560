import { expect, test } from 'vitest';
import { isCellValue } from './board.js';

test('a cell holds 0 and the powers of two from 2 to 2^52, and nothing near them', () => {
  const powers = Array.from({ length: 52 }, (_, index) => Number(2n << BigInt(index)));
  expect([0, ...powers].filter((value) => !isCellValue(value))).toEqual([]);

  const near = powers.slice(2).flatMap((power) => [power - 2, power + 2, power * 1.5, -power]);
  const odd = [1, 0.5, 2.5, 2 ** 32 + 2 ** 30, 2 ** 53, Infinity, NaN, '2', 2n, null, undefined];
  expect([...near, ...odd].filter(isCellValue)).toEqual([]);
});
