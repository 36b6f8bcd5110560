import * as v from 'valibot';
import { openStored } from '../storage/stored.js';
import { loadOldGames, loadRows, storeRecords } from './database.js';
import { migrate, type Migrated } from './migration.js';
import { recordSchema, union, type GameRecord } from './record.js';
import { isNew, journal, latestTime, storedMigration } from './store.js';
import type { Query, Reading, Snapshot } from './store.js';
import { raiseBestScores } from './tables.js';
import { mergeTallies, storedTallies } from './tallies.js';

/** Names this browser's tally, here and in the files that an older tab exports. */
const storedBrowser = openStored('browser', v.object({ id: v.string() }), { id: '' });

async function migrateHere(
  snapshot: Snapshot,
  games: unknown[],
  known: GameRecord[],
): Promise<Migrated> {
  // Two copies of one profile get the same name, and so count their common games once.
  const browser = storedBrowser.read().id || snapshot.hash;
  const migrated = await migrate({ ...snapshot, games, browser }, known);
  if (isNew(snapshot) && Object.keys(migrated.tallies).length > 0) {
    storedBrowser.update(() => ({ id: browser }));
    storedTallies.update((here) => mergeTallies(here, migrated));
  }
  return migrated;
}

/**
 * Moves the journal into the database, and reads at least what the query asks for. An older tab may
 * be at play, so it migrates whenever the old items have changed, and before every full read.
 */
export async function sync(query: Query, snapshot?: Snapshot): Promise<Reading> {
  const migrates = snapshot && (isNew(snapshot) || !query.prefix);
  const pending = journal.read().records;
  const rows = await loadRows(migrates ? { prefix: '' } : query).catch(() => undefined);
  const stored = rows?.filter((row) => v.is(recordSchema, row)) ?? [];
  const known = union(stored, pending);
  const old = migrates
    ? await migrateHere(snapshot, rows ? await loadOldGames() : [], known)
    : undefined;

  const records = union(known, old?.records ?? []);
  if (!rows) return { records, problem: 'unavailable' };
  try {
    await storeRecords([...pending, ...(old?.records ?? [])]);
    // What has changed meanwhile stays in the journal. A write that failed is tried again.
    const moved = new Set(pending.map((record) => JSON.stringify(record)));
    const time = latestTime(records);
    if (moved.size > 0 || time > journal.read().time || journal.problem() === 'unavailable') {
      const rest = journal.read().records.filter((record) => !moved.has(JSON.stringify(record)));
      journal.update(() => ({ records: rest, time }));
    }
    if (snapshot && isNew(snapshot) && storedTallies.problem() !== 'unavailable') {
      storedMigration.update(() => ({ hash: snapshot.hash }));
    }
    if (migrates) raiseBestScores(records);
  } catch {
    return { records, problem: 'unavailable' };
  }
  const hasUnreadable = stored.length < rows.length || !!old?.damaged;
  return { records, problem: journal.problem() ?? (hasUnreadable ? 'unreadable' : undefined) };
}
