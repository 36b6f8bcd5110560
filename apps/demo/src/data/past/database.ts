// The past games, in IndexedDB. Every function here rejects where the browser has none, or it is full.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { keyPrefix } from '../storage/stored.js';
import { storedEnded } from './ended.js';
import { entryFor, isAtTable, pastGameOf, pastGameSchema, type PastGame } from './past-game.js';
import { askToPersist } from './persistence.js';

interface Stores extends DBSchema {
  games: { key: string; value: unknown; indexes: { start: string } };
  /** By start, how far a game had come that was deleted while it still lay on its table. */
  deleted: { key: string; value: string };
}

const name = `${keyPrefix}:past`;

/** No connection stays open, so none goes stale or stands in the way of a later release. */
async function withDatabase<T>(work: (database: IDBPDatabase<Stores>) => Promise<T>): Promise<T> {
  const database = await openDB<Stores>(name, 1, {
    upgrade(fresh) {
      fresh.createObjectStore('games', { keyPath: 'id' }).createIndex('start', 'start');
      fresh.createObjectStore('deleted');
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** An entry that cannot be read is left as it is. */
function readable(entries: readonly unknown[]): PastGame[] {
  return entries.filter((entry) => v.is(pastGameSchema, entry));
}

function announceChange(): void {
  const channel = new BroadcastChannel(name);
  channel.postMessage('changed');
  channel.close();
}

/** Calls `listener` when this tab or another has changed the games, until the result is called. */
export function watchPastGames(listener: () => void): () => void {
  const channel = new BroadcastChannel(name);
  channel.onmessage = listener;
  return () => channel.close();
}

function progressOf({ moves, score }: PastGame): string {
  return `${moves} ${score}`;
}

/** Adds all the games or none, each once, and tells how many were new or had come further. */
export async function addPastGames(games: readonly PastGame[]): Promise<number> {
  const { added, wasEmpty } = await withDatabase(async (database) => {
    const transaction = database.transaction('games', 'readwrite');
    const { store } = transaction;
    async function addAll(): Promise<number> {
      let count = 0;
      for (const game of games) {
        const sameStart = readable(await store.index('start').getAll(game.start));
        const entry = entryFor(game, sameStart);
        if (sameStart.includes(entry)) continue;
        await store.put(entry);
        count++;
      }
      return count;
    }
    const [first, count] = await Promise.all([store.openKeyCursor(), addAll(), transaction.done]);
    return { added: count, wasEmpty: !first };
  });
  if (added) announceChange();
  // Once only, since some browsers put the question to the visitor.
  if (added && wasEmpty) void askToPersist();
  return added;
}

/** Moves the games that have ended into the database. */
export async function fileEndedGames(): Promise<void> {
  const waiting = storedEnded.read().games;
  if (waiting.length === 0) return;
  const games = waiting.flatMap((ended) => pastGameOf(ended) ?? []);
  // A game that was deleted after its loss comes again when New game clears it away.
  const deleted = await withDatabase((database) =>
    Promise.all(games.map(({ start }) => database.get('deleted', start))),
  );
  await addPastGames(games.filter((game, index) => deleted[index] !== progressOf(game)));
  const filed = new Set(waiting.map(({ id }) => id));
  storedEnded.update((ended) => ({ games: ended.games.filter(({ id }) => !filed.has(id)) }));
}

export async function readPastGames(): Promise<PastGame[]> {
  // A full database can still be read.
  await fileEndedGames().catch(() => undefined);
  const entries = await withDatabase((database) => database.getAll('games'));
  return readable(entries);
}

export async function deletePastGame(game: PastGame): Promise<void> {
  await withDatabase(async (database) => {
    await database.delete('games', game.id);
    if (isAtTable(game)) await database.put('deleted', progressOf(game), game.start);
  });
  announceChange();
}

export async function undeletePastGame(game: PastGame): Promise<void> {
  await withDatabase((database) => database.delete('deleted', game.start));
  await addPastGames([game]);
}
