import type { MoveReview } from '@2048/core/solver';
import { expect, test } from 'vitest';
import { en } from '../../locales/en.js';
import { findingsOf } from './findings.js';
import { summaryOf } from './summary.js';

type Verdicts = Partial<Record<MoveReview['verdict'], number>>;

function summarize(verdicts: Verdicts, { won = false, judged = true } = {}) {
  const moves = Object.entries(verdicts)
    .flatMap(([verdict, count]) => Array(count).fill(verdict))
    .map((verdict, index): MoveReview => {
      return { move: index + 1, played: 'up', best: 'up', verdict, values: [], exact: false };
    });
  const review = { moves, progress: 1, error: null, judged };
  return summaryOf(en.review, review, findingsOf(moves), won);
}

test('a game is praised for good moves, or for a win with no blunder', () => {
  expect(summarize({ best: 30, good: 10 })).toBe('Well played: no mistakes in 40 moves!');
  expect(summarize({ good: 1200, mistake: 2 }, { won: true })).toBe(
    'Well played: 2 mistakes in 1,202 moves!',
  );
});

test('a game that drifted, blundered or has hardly begun is not', () => {
  expect(summarize({ best: 10, good: 30 })).toBe('No clear mistake in 40 moves');
  expect(summarize({ best: 37, mistake: 2, blunder: 1 }, { won: true })).toBe(
    '1 blunder, 2 mistakes in 40 moves',
  );
  expect(summarize({ best: 1 })).toBe('No clear mistake in 1 move');
  expect(summarize({})).toBe('This game has no moves yet');
});

test('where mistakes cannot be told, it says how often the solver agrees', () => {
  expect(summarize({ best: 30, good: 10, forced: 5 }, { judged: false })).toBe(
    '75% of moves match the solver',
  );
});
