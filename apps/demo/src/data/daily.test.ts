import { createGame, sessionReducer, toBoard, type Session } from '@2048/core';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { recorded, written } from '../../test/recorded.js';
import { playOut } from '../../test/support.js';
import { en } from '../locales/en.js';
import { zhCN } from '../locales/zh-CN.js';
import { resultText } from '../screens/daily/result-text.js';
import { bestResult, dailyGame, dailyResults, streakOf } from './daily.js';
import { dayBefore, dayOf, formatDay, hasBegun, readDay } from './days.js';
import { migrate } from './records/migration.js';
import { recordOf } from './records/record.js';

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
  const lost = playOut({ seed: 1 }).at(-1)!;
  const helped = sessionReducer(playOut({ seed: 2 }).at(-1)!, { type: 'assist' });
  const tryAt = (date: string, session: Session) =>
    recordOf({ id: date, kind: 'daily', table: `daily:${date}` }, session, { at: 1 });

  test('one with help is marked, and is no best score', () => {
    const results = dailyResults([tryAt(day, helped)]);
    expect(resultText(day, results.get(day)!, en.daily, 'LINK')).toContain('· with help');
    expect(bestResult(results)).toBe(0);
    expect(bestResult(dailyResults([tryAt(day, lost)]))).toBe(lost.game.score);
  });

  test('a streak lasts through the next day, and ends at a gap', () => {
    const dates = ['2026-12-28', '2026-12-30', '2026-12-31'];
    const results = dailyResults(dates.map((date) => tryAt(date, lost)));
    const todays = ['2026-12-31', '2027-01-01', '2027-01-02'];
    expect(todays.map((today) => streakOf(results, today))).toEqual([2, 2, 0]);
  });

  test("the first release's result reads well in both languages, also without its game", async () => {
    const items = { daily: recorded.storage['g2048-site:daily']! };
    const { records } = await migrate({ items, games: [], browser: '1', time: 1 });
    const result = dailyResults(records).get(day)!;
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
});
