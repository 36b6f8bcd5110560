import type { Rules } from '@2048/core';
import { dayBefore, seedOfDay, type Day } from './days.js';
import { rulesOf } from './modes.js';
import { maxBy, type GameRecord, type Peak } from './records/record.js';

/** Everyone who plays a day must get this game, in every release. */
export function dailyGame(day: Day): { rules: Rules; seed: string } {
  return { rules: rulesOf({ merge: 'chain', size: 4 }), seed: seedOfDay(day) };
}

/** A day's best try that was won or lost, as far as it came. */
export interface DailyResult extends Peak {
  readonly attempt: number;
  readonly assisted: boolean;
}

export type Results = ReadonlyMap<Day, DailyResult>;

/** A result without help stands above any with it. Of equal ones, the first try stands. */
export function dailyResults(records: readonly GameRecord[]): Results {
  const results = new Map<Day, DailyResult>();
  for (const { kind, table, attempt = 1, unaided, helped } of records) {
    const day = table.slice('daily:'.length);
    for (const peak of [unaided, helped]) {
      if (kind !== 'daily' || !peak || peak.status === 'playing') continue;
      const result = { ...peak, attempt, assisted: peak === helped };
      const known = results.get(day) ?? result;
      results.set(
        day,
        maxBy((it) => [!it.assisted, it.score, -it.attempt, it.at], known, result),
      );
    }
  }
  return results;
}

/** Days in a row with a result. Until today's game is finished, yesterday's streak stands. */
export function streakOf(results: Results, today: Day): number {
  let streak = 0;
  for (let day = results.has(today) ? today : dayBefore(today); results.has(day); streak++) {
    day = dayBefore(day);
  }
  return streak;
}

/** The highest result of any day, of those without help. */
export function bestResult(results: Results): number {
  return Math.max(0, ...Array.from(results.values(), (it) => (it.assisted ? 0 : it.score)));
}
