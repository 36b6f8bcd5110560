// Makes records of what releases 1.0.0 and 1.1.0 stored or exported. The same data gives the same ids,
// so it can be migrated any number of times.
import type { Rules, Session } from '@2048/core';
import * as v from 'valibot';
import { readSave } from '../as-played.js';
import { dailyGame } from '../daily.js';
import type { Day } from '../days.js';
import { inSlices } from '../in-slices.js';
import { rulesOf, type Mode } from '../modes.js';
import { hashOf } from '../storage/ids.js';
import { countSchema, keyPrefix, parseStored } from '../storage/stored.js';
import {
  addsTo,
  bestOf,
  kindSchema,
  merge,
  outcomeSchema,
  recordOf,
  savesOf,
  timeSchema,
  type GameRecord,
  type Peak,
} from './record.js';
import {
  byTable,
  findTry,
  goesBeyond,
  keysOf,
  latestOf,
  modes,
  tableOf,
  tableOfMode,
} from './tables.js';
import { countsSchema, type Tallies } from './tallies.js';

const gameSchema = v.object({
  id: v.string(),
  kind: kindSchema,
  endedAt: timeSchema,
  reason: v.string(),
  save: v.string(),
});

type OldGame = v.InferOutput<typeof gameSchema>;

const statsSchema = v.object({
  best: countSchema,
  tally: countsSchema,
  recent: v.array(v.object({ ...outcomeSchema.entries, seed: v.string() })),
  /** The parts of the tally that were imported, by the browser that they came from. */
  shares: v.optional(
    v.record(v.string(), v.object({ exportedAt: timeSchema, tally: countsSchema })),
  ),
});

const resultSchema = v.object({
  score: countSchema,
  moves: countSchema,
  attempt: countSchema,
  board: v.array(v.array(outcomeSchema.entries.tile)),
  assisted: v.optional(v.boolean(), false),
});

const daySchema = v.object({ attempts: countSchema, result: v.optional(resultSchema) });

export interface Version1 {
  /** The texts in `localStorage`, by their keys without the prefix. */
  readonly items: Readonly<Record<string, string>>;
  readonly games: readonly unknown[];
  readonly browser: string;
  /** When all this was read or exported. */
  readonly time: number;
}

export interface Migrated extends Tallies {
  readonly records: GameRecord[];
  /** How many games and items could not be read. */
  readonly damaged: number;
}

/** Stands for what is known of a game whose moves are not. */
function blank(kind: GameRecord['kind'], table: string, key: string, of: Rules): GameRecord {
  const rules = { merge: of.merge, rows: of.rows, columns: of.columns };
  const last = { at: 0, moves: 0, isGivenUp: true };
  return { id: `${table}:${key}`, kind, table, rules, tile: 0, won: false, assisted: false, last };
}

/** `known` holds this browser's records, if the data is this browser's too. */
export async function migrate(old: Version1, known: readonly GameRecord[] = []): Promise<Migrated> {
  const { items, browser, time } = old;
  const earlier = known.filter(({ last }) => last.at < time);
  const tables = byTable(earlier);
  const added = new Map<string, GameRecord>();
  const tallies: Tallies['tallies'] = {};
  let damaged = 0;

  const recordsAt = (table: string): GameRecord[] => [...(tables.get(table)?.values() ?? [])];

  function add(record: GameRecord): void {
    const table = tables.get(record.table) ?? new Map<string, GameRecord>();
    const before = table.get(record.id);
    if (!addsTo(before, record)) return;
    const merged = merge(before ?? record, record);
    tables.set(record.table, table.set(record.id, merged));
    added.set(record.id, merged);
  }

  /** An unreadable item was followed by one with `~2` after its name, and so on. */
  function readItem<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    for (let slot = 1; ; slot++, damaged++) {
      const text = items[slot > 1 ? `${name}~${slot}` : name];
      const value = text ? parseStored(text, schema) : undefined;
      if (!text || value) return value;
    }
  }

  /** Keeps a best score whose game was not kept. */
  function addBest(kind: GameRecord['kind'], table: string, rules: Rules, least = 0): void {
    const item = Number(items[keysOf(table)?.best.slice(keyPrefix.length + 1) ?? '']);
    const score = Math.max(least, Number.isFinite(item) ? item : 0);
    const unaided: Peak = { score, status: 'playing', moves: 0, tile: 0, at: 0 };
    if (score > bestOf(recordsAt(table))) add({ ...blank(kind, table, 'best', rules), unaided });
  }

  function addPastGame({ id, kind, endedAt, reason }: OldGame, session: Session): void {
    const table = tableOf({ kind, visit: id }, session);
    // An older tab may have ended a try that was begun in a newer one.
    const begun = (it: GameRecord): boolean => !!it.attempt && it.last.at < endedAt;
    const tried =
      kind === 'own'
        ? `${table}:${session.game.seed}`
        : findTry(recordsAt(table).filter(begun), session)?.id;
    const isGivenUp = reason === 'restart' || reason === 'retry';
    const identity = { id: tried ?? `${table}:${id}`, kind, table };
    add(recordOf(identity, session, { at: endedAt, isGivenUp }));
  }

  function addSavedGame(name: string, session: Session): void {
    const kind = (['own', 'daily', 'challenge'] as const).find((each) =>
      keysOf(tableOf({ kind: each }, session))?.games.includes(`${keyPrefix}:${name}`),
    );
    if (!kind) return;
    const table = tableOf({ kind }, session);
    // A save lags behind a try that has gone on since it was read, or since storage became full.
    const tries = kind === 'own' ? [] : known.filter((it) => it.table === table);
    if (tries.some(({ last }) => last.at >= time)) return;
    if (tries.some((it) => it.last.date && goesBeyond(it, session))) return;
    const { seed, rules } = session.game;
    const latest = latestOf(recordsAt(table));
    if (session.length) {
      const tried = kind === 'own' ? `${table}:${seed}` : findTry(recordsAt(table), session)?.id;
      const id = tried ?? `${table}:${hashOf(items[name] ?? '')}`;
      // No time was stored, but it was played after the table's other games.
      add(recordOf({ id, kind, table }, session, { at: latest?.last.at ? latest.last.at + 1 : 0 }));
    } else if (latest) {
      // A fresh game has taken its place.
      add({ ...latest, last: { ...latest.last, isGivenUp: true } });
    }
    addBest(kind, table, rules);
  }

  function addStats(mode: Mode, pastGames: readonly GameRecord[]): void {
    const [table, rules] = [tableOfMode(mode), rulesOf(mode)];
    const stats = readItem(`stats:${mode.merge}-${mode.size}`, statsSchema);
    addBest('own', table, rules, stats?.best);
    if (!stats) return;
    const own = [...stats.tally];
    for (const [other, { exportedAt, tally }] of Object.entries(stats.shares ?? {})) {
      tallies[`${table}:${other}`] = { at: exportedAt, counts: tally };
      own.push(...tally.map((count) => ({ ...count, games: -count.games })));
    }
    tallies[`${table}:${browser}`] = { at: time, counts: own };
    // The tally names only its latest games. It has counted the other past games as they ended.
    const named = stats.recent.map(({ seed, ...tallied }) => {
      return { ...blank('own', table, seed, rules), ...tallied, tallied };
    });
    for (const game of pastGames.filter((record) => record.table === table)) {
      const tallied = { tile: game.tile, won: game.won, assisted: game.assisted };
      if (!named.some(({ id }) => id === game.id)) add({ ...game, tallied });
    }
    named.forEach(add);
  }

  /** Numbers the try with the day's result and its latest try. A blank stands for one not kept. */
  function addDay(day: Day, { attempts, result }: v.InferOutput<typeof daySchema>): void {
    const [table, { rules }] = [`daily:${day}`, dailyGame(day)];
    if (result) {
      const { attempt, assisted, ...figures } = result;
      const name = assisted ? 'helped' : 'unaided';
      const tile = Math.max(0, ...figures.board.flat());
      const peak: Peak = { ...figures, status: 'lost', tile, at: 0 };
      const game = recordsAt(table).find(
        ({ [name]: it }) => it && it.status !== 'playing' && it.score >= peak.score,
      ) ?? { ...blank('daily', table, `${name}-${peak.score}`, rules), [name]: peak };
      if (!game.attempt) add({ ...game, attempt });
    }
    if (recordsAt(table).some(({ attempt = 0 }) => attempt >= attempts)) return;
    const latest = latestOf(recordsAt(table).filter(({ attempt }) => !attempt));
    add({ ...(latest ?? blank('daily', table, 'tries', rules)), attempt: attempts });
  }

  // Replaying takes time, so it is spared a game that the records already hold.
  const seenAt = new Map(earlier.flatMap((it) => savesOf(it).map((save) => [save, it.last.at])));
  const waiting = readItem('ended', v.object({ games: v.array(v.unknown()) }))?.games ?? [];
  await inSlices([...old.games, ...waiting], (game) => {
    if (!v.is(gameSchema, game)) return void damaged++;
    if ((seenAt.get(game.save) ?? -1) >= game.endedAt) return;
    const session = readSave(game.save);
    if (session) addPastGame(game, session);
    else damaged++;
  });
  const knownIds = new Set(known.map(({ id }) => id));
  const pastGames = [...added.values()].filter(({ id }) => !knownIds.has(id));

  const underWay = new Set(earlier.map(({ last }) => !last.isGivenUp && last.save));
  await inSlices(Object.entries(items), ([name, text]) => {
    if (!text.startsWith('g2048-') || underWay.has(text)) return;
    const session = readSave(text);
    if (session) addSavedGame(name, session);
    else damaged++;
  });

  for (const mode of modes) addStats(mode, pastGames);
  const daily = readItem('daily', v.object({ days: v.record(v.string(), daySchema) }));
  for (const [day, played] of Object.entries(daily?.days ?? {})) addDay(day, played);
  return { records: [...added.values()], tallies, damaged };
}
