import { sessionReducer } from '@2048/core';
import { expect, test } from 'vitest';
import { playOut } from '../../test/support.js';
import { scoreToSend } from './counting.js';

const end = playOut({ seed: 1 }).at(-1)!;
const helped = sessionReducer(end, { type: 'assist' });
const retried = sessionReducer(end, { type: 'retry' });

test("a game of one's own sends its score, unless it had help", () => {
  const source = { kind: 'own', mode: { merge: 'chain', size: 4 } } as const;
  const scores = [end, helped].map((session) => scoreToSend(source, session, 9000));
  expect(scores).toEqual([end.game.score, 0]);
});

test.each([{ kind: 'daily', day: '2026-12-20' }, { kind: 'challenge' }] as const)(
  'a $kind game sends its best try, whatever is on the board',
  (source) => {
    const scores = [end, helped, retried].map((session) => scoreToSend(source, session, 1212));
    expect(scores).toEqual([1212, 1212, 1212]);
  },
);
