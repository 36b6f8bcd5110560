// A change goes into the journal in `localStorage` at once, since the tab may close at any moment.
// Every read moves the journal into the database, whose code is fetched only then.
import { continues, type Session } from '@2048/core';
import * as v from 'valibot';
import type { GameSource } from '../counting.js';
import { hashOf, randomId } from '../storage/ids.js';
import { keyPrefix, openStored, readItems, type StorageProblem } from '../storage/stored.js';
import { recordOf, recordSchema, timeSchema, union, type GameRecord } from './record.js';
import { findTry, tableOf } from './tables.js';

const journalSchema = v.object({
  records: v.array(recordSchema),
  /** The latest time in any record that this browser has seen. */
  time: v.optional(timeSchema, 0),
});

export const journal = openStored('journal', journalSchema, { records: [], time: 0 });

/** A hash of the items of version 1, as they were when they were last migrated. */
export const storedMigration = openStored('migrated', v.object({ hash: v.string() }), { hash: '' });

/** Also the name of the channel on which the database announces the records that it has taken in. */
export const databaseName = `${keyPrefix}:records`;

export interface Query {
  /** Only the records whose id begins with this. */
  readonly prefix: string;
  /** The table's two highest unaided scores are enough. */
  readonly bestAt?: string | undefined;
}

export interface Reading {
  readonly records: readonly GameRecord[];
  readonly problem: StorageProblem | undefined;
}

/** The site's items at one moment, which play may have changed by the time they are migrated. */
export interface Snapshot {
  readonly items: Readonly<Record<string, string>>;
  readonly hash: string;
  readonly time: number;
}

let lastTime = 0;

/** Later than every change known here, so that a clock that is or was wrong cannot reorder them. */
export function now(): number {
  return (lastTime = Math.max(Date.now(), lastTime + 1, journal.read().time + 1));
}

/** No clock shows a later time, and one from a damaged file must leave room to count on. */
const lastYear = Date.UTC(9999, 0);

export function latestTime(records: readonly GameRecord[]): number {
  const latest = records.reduce(
    (time, { last, deletedAt = 0 }) => Math.max(time, last.at, deletedAt),
    journal.read().time,
  );
  return Math.min(latest, lastYear);
}

function takeSnapshot(): Snapshot {
  const items = readItems();
  const old = Object.entries(items).filter(([name]) => /^(stats:|(daily|ended)(~|$))/.test(name));
  return { items, hash: Object.keys(items).length ? hashOf(old.join()) : '', time: now() };
}

export function isNew({ hash }: Snapshot): boolean {
  return hash !== storedMigration.read().hash;
}

let reading: Promise<unknown> = Promise.resolve();

/** Reads go one at a time. Without a snapshot, nothing is migrated. */
function read(query: Query, snapshot?: Snapshot): Promise<Reading> {
  const result = reading
    .then(async () => (await import('./sync.js')).sync(query, snapshot))
    .catch((): Reading => ({ records: journal.read().records, problem: 'unavailable' }))
    .then(({ records, problem }) => ({
      records: records.filter(({ id }) => id.startsWith(query.prefix)),
      problem,
    }));
  reading = result;
  return result;
}

/** It never rejects: without the database it gives the journal's records, and the problem. */
export function readRecords(query: Query = { prefix: '' }): Promise<Reading> {
  return read(query, takeSnapshot());
}

/** Brings the database up to date, and reads nothing. */
export async function flush(): Promise<void> {
  await readRecords({ prefix: 'none' });
}

/** Call it before the first move, which would change what an earlier release has stored. */
export function migrateIfNeeded(): void {
  if (isNew(takeSnapshot())) void flush();
}

export function addRecords(added: readonly GameRecord[]): void {
  journal.update(({ records }) => ({ records: union(records, added), time: latestTime(added) }));
}

type Identity = Pick<GameRecord, 'id' | 'attempt'>;

/** A session passes its identity on to the next, so that a try is looked up only once. */
const identities = new WeakMap<Session, Promise<Identity>>();

async function identify(table: string, session: Session): Promise<Identity> {
  const { records } = await read({ prefix: `${table}:` });
  const known = findTry(records, session);
  if (known) return { id: known.id, attempt: known.attempt };
  const attempts = Math.max(0, ...records.map(({ attempt = 0 }) => attempt));
  return { id: `${table}:${randomId()}`, attempt: attempts + 1 };
}

export interface Change {
  /** The session that an action turned into this one. */
  readonly before?: Session | undefined;
  readonly isMove?: boolean;
  readonly isGivenUp?: boolean;
}

/** Call it with each session that the player reaches or gives up. */
export function recordSession(source: GameSource, session: Session, change: Change): void {
  const { kind } = source;
  // A side game begins with moves that were played elsewhere.
  if (!session.length || (kind === 'side' && continues(source.start, session))) return;
  const { before = session, ...how } = change;
  const table = tableOf(source, session);
  const moment = { ...how, at: now(), date: Date.now() };
  function add(identity: Identity): void {
    addRecords([recordOf({ ...identity, kind, table }, session, moment)]);
    if (how.isGivenUp) void flush();
  }
  if (kind === 'own') return add({ id: `${table}:${session.game.seed}` });
  const identity = identities.get(before) ?? identify(table, before);
  identities.set(session, identity);
  void identity.then(add);
}
