import { createGame, sessionReducer, toBoard } from '@2048/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { recorded, written } from '../../test/recorded.js';
import { fakeStorage, playOut } from '../../test/support.js';
import { en } from '../locales/en.js';
import { zhCN } from '../locales/zh-CN.js';
import { resultText } from '../screens/daily/result-text.js';
import { bestOf, dailyGame, recordDaily, storedDaily, streakOf } from './daily.js';
import { dayBefore, dayOf, formatDay, hasBegun, readDay } from './days.js';

const day = '2026-12-20';

afterEach(() => void vi.unstubAllEnvs());

test("a day's game is the one that the first release dealt", () => {
  expect(written(toBoard(createGame(dailyGame(day))))).toBe(recorded.links.daily.board);
});

describe('days', () => {
  test.each([
    ['Pacific/Kiritimati', '2026-12-21'],
    ['Europe/London', '2026-12-20'],
    ['Pacific/Pago_Pago', '2026-12-19'],
  ])('follow the calendar in %s, and are shown alike everywhere', (zone, today) => {
    vi.stubEnv('TZ', zone);
    expect(dayOf(new Date('2026-12-20T10:30Z'))).toBe(today);
    expect(formatDay(day, 'en')).toBe('December 20, 2026');
  });

  test('step back over a leap day, a new year and a change of clocks', () => {
    vi.stubEnv('TZ', 'Europe/London');
    expect(['2028-03-01', '2027-01-01', '2026-03-30'].map(dayBefore)).toEqual([
      '2028-02-29',
      '2026-12-31',
      '2026-03-29',
    ]);
  });

  test('can be played once they have begun somewhere', () => {
    expect(hasBegun('2026-12-21', new Date('2026-12-20T09:59Z'))).toBe(false);
    expect(hasBegun('2026-12-21', new Date('2026-12-20T10:00Z'))).toBe(true);
  });

  test.each(['2026-02-30', '2026-13-01', '2026-12-2', '2026-12-201', '01/02/2026', 'today'])(
    '%s is not one',
    (text) => expect(readDay(text)).toBeUndefined(),
  );
});

describe('results', () => {
  const games = [1, 2, 3].map((seed) => playOut({ seed }));
  const [low, middle, high] = games.sort((a, b) => a.at(-1)!.game.score - b.at(-1)!.game.score);

  test('the best finished try of a day stands, with its number', () => {
    fakeStorage();
    for (const session of high!.slice(0, -1)) recordDaily(day, session);
    expect(storedDaily.read().days[day]).toEqual({ attempts: 1 });
    for (const session of [...middle!, ...low!]) recordDaily(day, session);
    const { game, cursor } = middle!.at(-1)!;
    expect(storedDaily.read().days[day]).toEqual({
      attempts: 3,
      result: { score: game.score, moves: cursor, attempt: 2, board: toBoard(game) },
    });
  });

  test('a try with help is marked, and yields to any try without', () => {
    fakeStorage();
    const helped = sessionReducer(high!.at(-1)!, { type: 'assist' });
    const result = () => storedDaily.read().days[day]!.result!;
    recordDaily(day, helped);
    expect(resultText(day, result(), en.daily, 'LINK')).toContain('· with help');
    for (const session of [low!.at(-1)!, helped]) recordDaily(day, session);
    expect(result().score).toBe(low!.at(-1)!.game.score);
    expect(resultText(day, result(), en.daily, 'LINK')).not.toContain('help');
  });

  test('a result with help is no best score', () => {
    fakeStorage();
    recordDaily(day, sessionReducer(high!.at(-1)!, { type: 'assist' }));
    expect(bestOf(storedDaily.read().days)).toBe(0);
    recordDaily(dayBefore(day), low!.at(-1)!);
    expect(bestOf(storedDaily.read().days)).toBe(low!.at(-1)!.game.score);
  });

  test('a streak lasts through the next day, and ends at a gap', () => {
    fakeStorage();
    for (const date of ['2026-12-28', '2026-12-30', '2026-12-31']) recordDaily(date, low!.at(-1)!);
    const { days } = storedDaily.read();
    const streaks = ['2026-12-31', '2027-01-01', '2027-01-02'].map((today) =>
      streakOf(days, today),
    );
    expect(streaks).toEqual([2, 2, 0]);
  });

  test("the first release's result opens, and reads well in both languages", () => {
    fakeStorage(recorded.storage);
    const result = storedDaily.read().days[day]!.result!;
    expect(resultText(day, result, en.daily, 'LINK').split('\n')).toEqual([
      '2048 daily 2026-12-20',
      'Score 472 · tile 128 · 132 moves · try 1',
      '⬜⬜⬜⬜',
      '⬜🟦🟦⬜',
      '⬜⬜🟪🟩',
      '🟩🟦⬜⬜',
      'LINK',
    ]);
    expect(resultText(day, result, zhCN.daily, 'LINK')).toContain(
      '得分 472 · 最大方块 128 · 132 步',
    );
  });

  test('a result with a broken board makes the record unreadable', () => {
    const key = 'g2048-site:daily';
    fakeStorage({ [key]: recorded.storage[key]!.replace('[4,2,4,2]', '4') });
    expect([storedDaily.read().days, storedDaily.problem()]).toEqual([{}, 'unreadable']);
  });
});
