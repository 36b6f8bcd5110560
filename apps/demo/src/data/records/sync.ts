import * as v from 'valibot';
import { openStored } from '../storage/stored.js';
import { loadOldGames, loadRows, storeRecords } from './database.js';
import { migrate, type Migrated } from './migration.js';
import { recordSchema, union, type GameRecord } from './record.js';
import {
  isNew,
  journal,
  storedMigration,
  type Query,
  type Reading,
  type Snapshot,
} from './store.js';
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
  } catch {
    return { records, problem: 'unavailable' };
  }
  // What has changed meanwhile stays in the journal.
  const moved = new Set(pending.map((record) => JSON.stringify(record)));
  if (moved.size > 0) {
    journal.update((all) => ({
      records: all.records.filter((r) => !moved.has(JSON.stringify(r))),
    }));
  }
  if (snapshot && isNew(snapshot) && storedTallies.problem() !== 'unavailable') {
    storedMigration.update(() => ({ hash: snapshot.hash }));
  }
  try {
    if (migrates) raiseBestScores(records);
  } catch {
    return { records, problem: 'unavailable' };
  }
  const hasUnreadable = stored.length < rows.length || !!old?.damaged;
  return { records, problem: journal.problem() ?? (hasUnreadable ? 'unreadable' : undefined) };
}
