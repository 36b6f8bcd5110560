import { toBoard, type Rules, type Session } from '@2048/core';
import * as v from 'valibot';
import { counts } from './counting.js';
import { dayBefore, isDay, seedOfDay, type Day } from './days.js';
import { rulesOf } from './modes.js';
import { countSchema, keyPrefix, openStored } from './storage/stored.js';

/** Everyone who plays a day must get this game, in every release. */
export function dailyGame(day: Day): { rules: Rules; seed: string } {
  return { rules: rulesOf({ merge: 'chain', size: 4 }), seed: seedOfDay(day) };
}

/** With the day in the key, each day has its own best score too. */
export function dailyKey(day: Day): string {
  return `${keyPrefix}:daily:${day}`;
}

const rowSchema = v.pipe(v.array(countSchema), v.length(4));

const resultSchema = v.object({
  score: countSchema,
  moves: countSchema,
  /** Which try it was, from 1. */
  attempt: countSchema,
  board: v.pipe(v.array(rowSchema), v.length(4)),
  /** The solver had seen the day's game. */
  assisted: v.optional(v.boolean()),
});

const daysSchema = v.record(
  v.pipe(v.string(), v.check(isDay)),
  v.looseObject({ attempts: countSchema, result: v.optional(resultSchema) }),
);

/** The best game of a day that was won or lost. */
export type DailyResult = v.InferOutput<typeof resultSchema>;

export type Days = v.InferOutput<typeof daysSchema>;

export const storedDaily = openStored('daily', v.object({ days: daysSchema }), { days: {} });

/** A result without help stands above any with it. */
export function betterResult(before: DailyResult | undefined, next: DailyResult): DailyResult {
  if (!before) return next;
  if (!before.assisted !== !next.assisted) return next.assisted ? before : next;
  return next.score > before.score ? next : before;
}

function resultOf(session: Session, attempt: number): DailyResult {
  const { game, cursor } = session;
  const result = { score: game.score, moves: cursor, attempt, board: toBoard(game) };
  return counts(session) ? result : { ...result, assisted: true };
}

/** Call it after each move. There is no undo, so a first move always begins a new attempt. */
export function recordDaily(day: Day, session: Session): void {
  const begins = session.cursor === 1;
  const ended = session.game.status !== 'playing';
  if (!begins && !ended) return;
  storedDaily.update(({ days }) => {
    const before = days[day];
    const attempts = Math.max(1, (before?.attempts ?? 0) + (begins ? 1 : 0));
    const result = ended
      ? betterResult(before?.result, resultOf(session, attempts))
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

/** The highest result of any day, of those without help. */
export function bestOf(days: Days): number {
  const scores = Object.values(days).map(({ result }) =>
    result && !result.assisted ? result.score : 0,
  );
  return Math.max(0, ...scores);
}
