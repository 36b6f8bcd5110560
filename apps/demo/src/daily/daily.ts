import { toBoard, type Board, type Rules, type Session } from '@2048/core';
import { rulesOf } from '../play/modes.js';
import { isCount, isRecord } from '../storage/checks.js';
import { openStored } from '../storage/stored.js';
import { dayBefore, isDay, type Day } from './days.js';

/** Everyone who plays a day must get this game, in every release. */
export function dailyGame(day: Day): { rules: Rules; seed: string } {
  return { rules: rulesOf({ merge: 'chain', size: 4 }), seed: `daily-${day}` };
}

/** The best game of a day that was won or lost. */
export interface DailyResult {
  readonly score: number;
  readonly moves: number;
  /** Which try it was, from 1. */
  readonly attempt: number;
  readonly board: Board;
}

interface DayRecord {
  readonly attempts: number;
  readonly result?: DailyResult | undefined;
}

export type Days = Readonly<Record<Day, DayRecord>>;

function isFourOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length === 4 && value.every(isItem);
}

function isResult(value: unknown): boolean {
  return (
    isRecord(value) &&
    [value.score, value.moves, value.attempt].every(isCount) &&
    isFourOf(value.board, (row) => isFourOf(row, isCount))
  );
}

function isDays(value: unknown): value is Days {
  return (
    isRecord(value) &&
    Object.entries(value).every(
      ([day, record]) =>
        isDay(day) &&
        isRecord(record) &&
        isCount(record.attempts) &&
        (record.result === undefined || isResult(record.result)),
    )
  );
}

export const storedDaily = openStored<{ days: Days }>('daily', { days: {} }, ({ days }) =>
  isDays(days) ? { days } : undefined,
);

/** Call it after each move. There is no undo, so a first move always begins a new attempt. */
export function recordDaily(day: Day, { game, cursor }: Session): void {
  const ended = game.status !== 'playing';
  if (cursor !== 1 && !ended) return;
  storedDaily.update(({ days }) => {
    const before = days[day];
    const attempts = Math.max(1, (before?.attempts ?? 0) + (cursor === 1 ? 1 : 0));
    const isBest = ended && game.score > (before?.result?.score ?? -1);
    const result = isBest
      ? { score: game.score, moves: cursor, attempt: attempts, board: toBoard(game) }
      : before?.result;
    return { days: { ...days, [day]: { ...before, attempts, result } } };
  });
}

/** Days in a row with a result. Until today's game is finished, yesterday's streak stands. */
export function streakOf(days: Days, today: Day): number {
  let streak = 0;
  for (let day = days[today]?.result ? today : dayBefore(today); days[day]?.result; streak++) {
    day = dayBefore(day);
  }
  return streak;
}
