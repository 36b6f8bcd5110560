import type { MoveReview } from '@2048/core/solver';
import { expect, test } from 'vitest';
import { findingsOf } from './findings.js';
import { markGap, markNear, placeMarks } from './marks.js';

function slipAt(move: number, loss = 0.1): MoveReview {
  const values = [
    { direction: 'down', value: 1 },
    { direction: 'up', value: 1 - loss },
  ] as const;
  return {
    move,
    played: 'up',
    best: 'down',
    verdict: 'mistake',
    values: [...values],
    exact: false,
  };
}

test('a mark with room stands above its move', () => {
  expect(placeMarks([slipAt(1), slipAt(51)], 200).map(({ x }) => x)).toEqual([0, 25]);
});

test.each([1, 500, 970])('marks from move %i on stay apart and on the plot', (first) => {
  const slips = Array.from({ length: 30 }, (_, index) => slipAt(first + index));
  const marks = placeMarks(slips, 1000);
  expect(marks).toHaveLength(10);
  marks.forEach((mark, index) => {
    expect(mark.x).toBeGreaterThanOrEqual(index ? marks[index - 1]!.x + markGap - 1e-9 : 0);
    expect(mark.x).toBeLessThanOrEqual(100);
    expect(markNear(marks, mark.x + 2)).toBe(mark);
  });
  expect(markNear(marks, marks[0]!.x - markGap)).toBeUndefined();
});

test('of too many slips the costliest are marked, and the turning point is the first of them', () => {
  const slips = Array.from({ length: 30 }, (_, index) => slipAt(index + 1, index > 27 ? 0.9 : 0.1));
  const moves = placeMarks(slips, 100).map(({ slip }) => slip.move);
  expect(moves).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 29, 30]);
  expect(findingsOf(slips).costliest?.move).toBe(29);
  expect(findingsOf([]).costliest).toBeUndefined();
});
