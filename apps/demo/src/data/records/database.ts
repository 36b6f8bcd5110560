// Every function here rejects where the browser has no IndexedDB, or it is full.
import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { keyPrefix } from '../storage/stored.js';
import { merge, recordSchema, union, type GameRecord } from './record.js';
import { databaseName, type Query } from './store.js';

/** No connection stays open, so none goes stale or stands in the way of a later release. */
async function withDatabase<T>(
  opening: Promise<IDBPDatabase>,
  work: (database: IDBPDatabase) => Promise<T>,
): Promise<T> {
  const database = await opening;
  return work(database).finally(() => database.close());
}

function open(): Promise<IDBPDatabase> {
  return openDB(databaseName, 1, {
    upgrade(fresh) {
      const store = fresh.createObjectStore('records', { keyPath: 'id' });
      store.createIndex('best', ['table', 'unaided.score']);
    },
  });
}

export async function loadRows({ prefix, bestAt }: Query): Promise<unknown[]> {
  return withDatabase(open(), async (database) => {
    const { store } = database.transaction('records');
    if (!bestAt) return store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const scores = IDBKeyRange.bound([bestAt, 0], [bestAt, Infinity]);
    const cursor = await store.index('best').openCursor(scores, 'prev');
    const rows: unknown[] = [cursor?.value, (await cursor?.continue())?.value];
    return rows.filter(Boolean);
  });
}

/** Merges in all the records or none. A row that cannot be read is left as it is. */
export async function storeRecords(records: readonly GameRecord[]): Promise<void> {
  if (records.length === 0) return;
  await withDatabase(open(), async (database) => {
    const { store, done } = database.transaction('records', 'readwrite');
    const writes = union(records).map(async (record) => {
      const row: unknown = (await store.get(record.id)) ?? record;
      if (v.is(recordSchema, row)) await store.put(merge(row, record));
    });
    await Promise.all([...writes, done]);
  });
  const channel = new BroadcastChannel(databaseName);
  channel.postMessage(records);
  channel.close();
}

/** The past games of version 1. Their database is only read, since an older tab may be using it. */
export async function loadOldGames(): Promise<unknown[]> {
  const name = `${keyPrefix}:past`;
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
  return withDatabase(openDB(name), (database) => database.getAll('games'));
}
