import { readSave } from './as-played.js';
import { maxBy, type GameRecord, type Peak } from './records/record.js';
import { addRecords, flush, now } from './records/store.js';
import { goesBeyond, latestGames, putOnTable } from './records/tables.js';

type Replayable = Peak & { readonly save: string };

export interface PastGame {
  readonly record: GameRecord;
  /** The game at its highest score. */
  readonly peak: Replayable;
  /** The score that counts, if the peak was reached with help. */
  readonly beforeHelp: Replayable | undefined;
  readonly outcome: 'won' | 'lost' | 'givenUp' | 'displaced' | 'unfinished';
  readonly isOnTable: boolean;
}

function replayable(peak: Peak | undefined): Replayable | undefined {
  return peak?.save ? { ...peak, save: peak.save } : undefined;
}

/** Version 1 had no id for a try under way, so an older file brings an earlier part of it. */
function isEarlierPart({ kind, table, last }: GameRecord, all: readonly GameRecord[]): boolean {
  const session = kind !== 'own' && !last.date && readSave(last.save);
  return !!session && all.some((other) => other.table === table && goesBeyond(other, session));
}

/** Every game whose moves are kept, but for those on a table that have not yet been won or lost. */
export function pastGamesOf(records: readonly GameRecord[]): PastGame[] {
  const latest = new Set(latestGames(records));
  return records.flatMap((record) => {
    const { kind, last } = record;
    const [unaided, helped] = [record.unaided, record.helped].map(replayable);
    const peak = maxBy(({ score, status }) => [score, status !== 'playing'], unaided, helped);
    const isOnTable = kind !== 'side' && !last.isGivenUp && latest.has(record);
    const hasEnded = [unaided, helped].some((each) => each && each.status !== 'playing');
    if (!peak || (isOnTable && !hasEnded)) return [];
    const left = isOnTable || kind === 'side' ? 'unfinished' : 'displaced';
    const outcome = peak.status !== 'playing' ? peak.status : last.isGivenUp ? 'givenUp' : left;
    if (outcome === 'displaced' && isEarlierPart(record, records)) return [];
    const beforeHelp = peak === helped && unaided?.score ? unaided : undefined;
    return { record, peak, beforeHelp, outcome, isOnTable };
  });
}

/** Removes the game's moves, in every browser that imports from this one. Its figures stay. */
export function deleteGame({ record, isOnTable }: PastGame): void {
  const last = { ...record.last, isGivenUp: !isOnTable };
  const deletedAt = Math.max(now(), record.unaided?.at ?? 0, record.helped?.at ?? 0);
  addRecords([{ ...record, last, deletedAt }]);
  void flush();
}

/** `game` is as it was before the deletion. */
export function undeleteGame({ record }: PastGame): void {
  const at = now();
  const [unaided, helped] = [record.unaided, record.helped].map((peak) => peak && { ...peak, at });
  addRecords([{ ...record, unaided, helped }]);
  void flush();
}

/** Puts a displaced game back on its table, and says whether storage allowed that. */
export function resumeGame({ record }: PastGame): boolean {
  const resumed = { ...record, last: { ...record.last, at: now(), date: Date.now() } };
  try {
    putOnTable(resumed);
  } catch {
    return false;
  }
  addRecords([resumed]);
  return true;
}
