import type { Direction, Rules } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import { expect, test } from 'vitest';
import { fromPicture } from '../../../test/positions.js';
import { en } from '../../locales/en.js';
import { zhCN } from '../../locales/zh-CN.js';
import { compare } from './comparison.js';
import { explanationOf, remarkOn } from './remarks.js';

interface Case {
  picture?: string;
  rules?: Partial<Rules>;
  played?: Direction;
  verdict?: MoveReview['verdict'];
  loss?: number;
  exact?: boolean;
  judged?: boolean;
}

const cornered = '64 8 . . / 4 . . 2 / 2 . . . / . . . .';

/** The remark and the explanation, where the solver picks Left. */
function say(given: Case, { review: t, game } = en) {
  const { picture = cornered, rules, played = 'right', verdict = 'blunder', loss = 0.2 } = given;
  const { exact = false, judged = true } = given;
  const values = [
    { direction: 'left' as const, value: 0.9 },
    { direction: played, value: 0.9 - loss },
  ];
  const review = { move: 1, played, best: 'left' as const, verdict, values, exact };
  const move = compare(fromPicture(picture, rules).game, review);
  return [remarkOn(t, game, move, judged), explanationOf(t, game, move)];
}

test('a slip has a size and a reason, in each language', () => {
  expect(say({})).toEqual([
    'Blunder: Right loses about 20 more games in 100 than Left.',
    'Right pulls the largest tile, 64, out of its corner. Left keeps it there.',
  ]);
  expect(say({}, zhCN)).toEqual([
    '严重失误：每 100 局里，向右比向左大约多输 20 局。',
    '向右让最大的方块 64 离开了角落，向左能把它留在角上。',
  ]);
});

test('sizes come from the calibration, unless the chances are exact', () => {
  const sizes = [0.06, 0.14, 0.2, 0.5, 0.8].map(
    (loss) => /about (\d+)/.exec(say({ loss })[0]!)![1],
  );
  expect(sizes).toEqual(['5', '10', '20', '20', '80']);
  expect(say({ exact: true })[0]).toBe(
    'Blunder: the chance to win is 70% after Right, 90% after Left.',
  );
});

test('an end is called certain or impossible only when it is', () => {
  const picture = '8 4 . 2 / 32 8 4 2 / 64 32 16 8 / 128 64 32 16';
  const mirrored = picture.split(' / ').map((row) => row.split(' ').reverse().join(' '));
  const ends = (rules: Partial<Rules>) => say({ picture: mirrored.join(' / '), rules })[1];
  expect(ends({})).toBe(
    'After Right, the new tile ends the game 10% of the time. After Left, it cannot.',
  );
  expect(ends({ fourChance: 1 })).toMatch(/is sure to end the game/);
});

test('no reason is made up for a slip, and no fault for a move that was none', () => {
  expect(say({ played: 'up' })[1]).toBe(en.review.reasons.none);
  expect(say({ verdict: 'good' })[1]).toBe(en.review.reasons.noFault);
  expect(say({ verdict: 'good', judged: false })).toEqual([
    'Right was played. The solver picks Left.',
    en.review.reasons.noFault,
  ]);
});

test("a win comes before the solver's pick", () => {
  const picture = '8 . . 2 / 8 . . . / . . . . / . . . .';
  const level = { picture, rules: { target: 16, moveLimit: 1 }, judged: false };
  expect(say({ ...level, played: 'up', verdict: 'good' })[0]).toBe('Up won the game.');
  const review = { played: 'left', best: 'left', verdict: 'best', move: 1, exact: false } as const;
  const values = (['left', 'down'] as const).map((direction) => ({ direction, value: 1 }));
  const move = compare(fromPicture(picture, level.rules).game, { ...review, values });
  expect(remarkOn(en.review, en.game, move, false)).toBe('Left missed a win with Down.');
});
