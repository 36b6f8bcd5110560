import { expect, test } from 'vitest';
import { puzzles } from '../../game/puzzle/numbered.js';
import { nextUnsolved } from './progress.js';

test('the next puzzle is the next unsolved one, round the end and never the same', () => {
  const all = puzzles.map((_, index) => index + 1);
  const without = (...open: number[]) => ({
    solved: all.filter((number) => !open.includes(number)),
    unaided: [],
  });
  expect(nextUnsolved(without(2, 5, 9))).toBe(2);
  expect(nextUnsolved(without(2, 5, 9), 5)).toBe(9);
  expect(nextUnsolved(without(2, 5, 9), 9)).toBe(2);
  expect(nextUnsolved(without(5), 5)).toBeUndefined();
});
