import { createGame } from '@2048/core';
import { findForcedWin } from '@2048/core/solver';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { likeness, solutionOf } from '../../../puzzles/judge.js';
import { plan } from '../../../puzzles/plan.js';
import { chainLength } from '../chains.js';
import { found } from './found.js';
import { readPuzzle } from './notation.js';
import { puzzles } from './numbered.js';

test.each(found.map((line, index) => [index + 1, line] as const))(
  'puzzle %i has one sure first move, and takes all of its moves',
  (_, line) => {
    const start = createGame({ ...readPuzzle(line), seed: 0 });
    const moves = start.rules.moveLimit!;
    expect(start.rules.merge).toBe('chain');
    expect(findForcedWin(start)).toEqual({ moves, directions: [expect.any(String)] });
    const turns = solutionOf(start);
    expect(turns).toHaveLength(moves);
    expect(turns.some(({ events }) => chainLength(events) > 1)).toBe(true);
  },
);

test('a number keeps its puzzle', () => {
  // For appended puzzles, add a line of their own. Never change one.
  const digest = (from: number, to: number) =>
    createHash('sha256').update(found.slice(from, to).join('\n')).digest('hex').slice(0, 16);
  expect(digest(0, 72)).toBe('5cd63fd51be3e1ac');
});

test('the puzzles are those of the plan, and rise from one move to six', () => {
  const made = puzzles.map(({ rules, board }) => ({
    moves: rules.moveLimit,
    target: rules.target,
    rows: board.length,
    columns: board[0]!.length,
    obstacles: rules.obstacles.length,
  }));
  expect(plan).toMatchObject(made);
  const lengths = made.slice(0, 72).map(({ moves }) => moves);
  expect(lengths).toEqual(lengths.toSorted());
  expect([...new Set(lengths)]).toEqual([1, 2, 3, 4, 5, 6]);
});

describe('likeness', () => {
  const of = (line: string) => likeness(readPuzzle(line));

  test('no two puzzles are alike', () => {
    expect(new Set(found.map(of)).size).toBe(found.length);
  });

  test.each([
    '16 in 2: . 4 8 / 2 # .',
    '16 in 2: 2 # . / . 4 8',
    '16 in 2: . # 2 / 8 4 .',
    '16 in 2: 8 . / 4 # / . 2',
    '16 in 2: . 8 / # 4 / 2 .',
    '16 in 2: . 2 / 4 # / 8 .',
    '16 in 2: 2 . / # 4 / . 8',
    '64 in 2: 32 16 . / . # 8',
  ])('it sees through %s', (line) => {
    expect(of(line)).toBe(of('16 in 2: 8 4 . / . # 2'));
    expect(of(line)).not.toBe(of('16 in 2: 8 4 . / . . 2'));
  });
});
