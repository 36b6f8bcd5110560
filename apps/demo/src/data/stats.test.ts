import { sessionReducer, type Session } from '@2048/core';
import { beforeEach, expect, test } from 'vitest';
import { recorded } from '../../test/recorded.js';
import { fakeStorage, playOut } from '../../test/support.js';
import { largestTile } from './largest-tile.js';
import { recordGame, storedStats } from './stats.js';
import { summarize } from './stats-summary.js';

const mode = { merge: 'chain', size: 4 } as const;
const record = (sessions: Session[]) => sessions.forEach((session) => recordGame(mode, session));
const figures = () => ({
  ...summarize(storedStats(mode).read()),
  best: storedStats(mode).read().best,
});
const helped = (session: Session) => sessionReducer(session, { type: 'assist' });
const winning = playOut({ seed: 1, rules: { target: 32 } });

beforeEach(() => void fakeStorage());

test("the first release's statistics open", () => {
  fakeStorage(recorded.storage);
  expect(figures()).toEqual({
    games: 1,
    wins: 0,
    best: 192,
    bars: [{ tile: 64, games: 1, assisted: 0 }],
  });
});

test('a game and its win count once, however much is undone and played again', () => {
  record([...winning, ...winning, ...winning.slice(0, 3)]);
  expect(figures()).toEqual({
    games: 1,
    wins: 1,
    best: winning.at(-1)!.game.score,
    bars: [{ tile: 32, games: 1, assisted: 0 }],
  });
});

test('two games whose moves alternate count as two', () => {
  const other = playOut({ seed: 2 });
  record(winning.flatMap((session, move) => [session, other[move]!]));
  expect(figures().games).toBe(2);
});

test('after help a game earns no win and no best score', () => {
  record([...winning.slice(0, 8), ...winning.slice(8).map(helped)]);
  expect(figures()).toEqual({
    games: 1,
    wins: 0,
    best: winning[7]!.game.score,
    bars: [{ tile: 32, games: 1, assisted: 1 }],
  });
});

test('help after a win does not take it back', () => {
  record([...winning, helped(winning.at(-1)!)]);
  expect(figures().wins).toBe(1);
});

test('many games add up, in a record that stays small', () => {
  const { items } = fakeStorage();
  const games = Array.from({ length: 100 }, (_, seed) => playOut({ seed }));
  games.forEach(record);
  const ends = games.map((sessions) => sessions.at(-1)!.game);
  expect(figures()).toMatchObject({ games: 100, best: Math.max(...ends.map((end) => end.score)) });
  for (const bar of figures().bars) {
    expect(bar.games).toBe(ends.filter((end) => largestTile(end) === bar.tile).length);
  }
  expect(items.get('g2048-site:stats:chain-4')!.length).toBeLessThan(2000);
});

test('each mode has its own', () => {
  record(winning);
  expect(summarize(storedStats({ merge: 'classic', size: 4 }).read()).games).toBe(0);
  expect(summarize(storedStats({ merge: 'chain', size: 5 }).read()).games).toBe(0);
});

test.each([0, 3, -2, '8'])('a stored tile of %j makes the record unreadable', (tile) => {
  const tally = [{ tile, won: false, assisted: false, games: 1 }];
  fakeStorage({
    'g2048-site:stats:chain-4': JSON.stringify({ version: 1, best: 0, tally, recent: [] }),
  });
  expect([figures().games, storedStats(mode).problem()]).toEqual([0, 'unreadable']);
});
