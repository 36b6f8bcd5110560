import { legalMoves, serialize, sessionReducer, type Session } from '@2048/core';
import { expect, test } from 'vitest';
import { playOut } from '../../../test/support.js';
import type { Ended } from './ended.js';
import { entryFor, pastGameOf, type PastGame } from './past-game.js';

type Event = [Session, Ended['reason'], table?: string];

/** The entries that are left once all the events have been heard. */
function keep(kind: Ended['kind'], ...events: Event[]): PastGame[] {
  const kept = new Map<string, PastGame>();
  events.forEach(([session, reason, table = kind], endedAt) => {
    const save = serialize(session);
    const game = pastGameOf({ id: `id${endedAt}`, kind, endedAt, reason, table, save })!;
    const sameStart = [...kept.values()].filter(({ start }) => start === game.start);
    const entry = entryFor(game, sameStart);
    kept.set(entry.id, entry);
  });
  return [...kept.values()];
}

const lengths = (games: PastGame[]) => games.map(({ moves }) => moves);

/** Plays a move other than the one that `playOut` plays here. */
function stray(session: Session): Session {
  const moves = legalMoves(session.game);
  const direction = moves[(session.cursor + 1) % moves.length]!;
  return sessionReducer(session, { type: 'move', direction });
}

const moments = playOut({ seed: 1 });
const end = moments.at(-1)!;
const after = (moves: number) => moments[moves - 1]!;
const undoneTo = (session: Session, move: number) =>
  sessionReducer(session, { type: 'seek', move });

test('a game that is won, played on and cleared away is one entry, with its last score', () => {
  const won = playOut({ seed: 1, rules: { target: 32 } }).at(-1)!;
  const onward = stray(stray(sessionReducer(won, { type: 'continue' })));
  expect(keep('own', [won, 'won'], [onward, 'restart'])).toMatchObject([
    { id: 'id0', outcome: 'won', moves: won.length + 2, score: onward.game.score, endedAt: 1 },
  ]);
});

test.each(['own', 'challenge', 'side'] as const)(
  'in a %s game, the better of two lines on either side of an undo stands',
  (kind) => {
    expect(keep(kind, [end, 'lost'], [stray(undoneTo(end, 10)), 'retry'])).toMatchObject([
      { outcome: 'lost', moves: end.length, table: undefined },
    ]);
  },
);

test('a game that is given up with its moves undone keeps them', () => {
  expect(keep('own', [undoneTo(after(30), 0), 'restart'])).toMatchObject([
    { outcome: 'givenUp', moves: 30, score: after(30).game.score, undos: 1 },
  ]);
});

test('tries at one start are apart, whatever was undone in them', () => {
  const second = stray(undoneTo(after(12), 10));
  const events: Event[] = [
    [end, 'lost'],
    [end, 'retry'],
    [second, 'retry'],
  ];
  expect(lengths(keep('challenge', ...events))).toEqual([end.length, 11]);
});

test('side games from one start are apart, even if neither was given up', () => {
  const second = stray(undoneTo(after(12), 10));
  expect(keep('side', [end, 'lost', 'one'], [second, 'won', 'two'])).toHaveLength(2);
});

test('a line that another tab displaced outlives the line that went on', () => {
  const games = keep('own', [stray(after(10)), 'replaced'], [end, 'lost']);
  expect(games.map(({ outcome }) => outcome)).toEqual(['displaced', 'lost']);
});

test('a side game that is left is one entry, which its ending then replaces', () => {
  const left: Event[] = [
    [after(5), 'left'],
    [after(9), 'left'],
  ];
  expect(keep('side', ...left)).toMatchObject([{ outcome: 'unfinished', moves: 9 }]);
  expect(keep('side', ...left, [after(9), 'retry'])).toMatchObject([{ outcome: 'givenUp' }]);
  expect(keep('side', ...left, [end, 'lost'], [end, 'left'])).toMatchObject([
    { outcome: 'lost', endedAt: 2 },
  ]);
});

test('a try that is restored and played on is one try', () => {
  expect(lengths(keep('daily', [after(5), 'retry'], [end, 'lost']))).toEqual([end.length]);
});
