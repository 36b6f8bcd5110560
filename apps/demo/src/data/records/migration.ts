// Makes records of what releases 1.0.0 and 1.1.0 stored or exported. The same data gives the same ids,
// so it can be migrated any number of times.
import type { Session } from '@2048/core';
import * as v from 'valibot';
import { readSave } from '../as-played.js';
import { dailyGame } from '../daily.js';
import { inSlices } from '../in-slices.js';
import { rulesOf } from '../modes.js';
import { hashOf } from '../storage/ids.js';
import { countSchema, keyPrefix, parseStored } from '../storage/stored.js';
import {
  addsTo,
  bestOf,
  kindSchema,
  merge,
  outcomeSchema,
  recordOf,
  timeSchema,
} from './record.js';
import type { GameRecord, Peak } from './record.js';
import { findTry, keysOf, latestByTable, modes, tableOf, tableOfMode } from './tables.js';
import { countsSchema, type Tallies } from './tallies.js';

const gameSchema = v.object({
  id: v.string(),
  kind: kindSchema,
  endedAt: timeSchema,
  reason: v.string(),
  save: v.string(),
});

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
function blank(
  kind: GameRecord['kind'],
  table: string,
  key: string,
  rules: GameRecord['rules'],
): GameRecord {
  const { merge, rows, columns } = rules;
  const outcome = { tile: 0, won: false, assisted: false };
  const last = { at: 0, moves: 0, isGivenUp: true };
  return { id: `${table}:${key}`, kind, table, rules: { merge, rows, columns }, ...outcome, last };
}

/** `known` holds this browser's records, if the data is this browser's too. */
export async function migrate(old: Version1, known: readonly GameRecord[] = []): Promise<Migrated> {
  const { items, browser, time } = old;
  const earlier = known.filter(({ last }) => last.at < time);
  const all = new Map(earlier.map((record) => [record.id, record]));
  const added = new Map<string, GameRecord>();
  const tallies: Tallies['tallies'] = {};
  let damaged = 0;

  const at = (table: string): GameRecord[] => [...all.values()].filter((r) => r.table === table);

  function add(record: GameRecord): void {
    const before = all.get(record.id);
    if (!addsTo(before, record)) return;
    const merged = merge(before ?? record, record);
    all.set(record.id, merged);
    added.set(record.id, merged);
  }

  /** An unreadable item was followed by one with `~2` after its name, and so on. */
  function readItem<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    for (const suffix of ['', '~2', '~3', '~4', '~5', '~6', '~7', '~8', '~9']) {
      const text = items[name + suffix];
      const value = text ? parseStored(text, schema) : undefined;
      if (!text || value) return value;
      damaged++;
    }
    return undefined;
  }

  function addBest(base: GameRecord, least = 0): void {
    const item = items[keysOf(base.table)?.best.slice(keyPrefix.length + 1) ?? ''];
    const score = Math.max(least, Number.isFinite(Number(item)) ? Number(item) : 0);
    const unaided: Peak = { score, status: 'playing', moves: 0, tile: 0, at: 0 };
    if (score > bestOf(at(base.table))) add({ ...base, unaided });
  }

  async function addPastGames(): Promise<void> {
    const waiting = readItem('ended', v.object({ games: v.array(v.unknown()) }))?.games ?? [];
    const seen = new Set(earlier.map(({ last }) => `${last.at} ${last.save}`));
    await inSlices([...old.games, ...waiting], (game) => {
      if (!v.is(gameSchema, game)) return void damaged++;
      const { id, kind, endedAt, reason, save } = game;
      if (seen.has(`${endedAt} ${save}`)) return;
      const session = readSave(save);
      if (!session) return void damaged++;
      const table = tableOf({ kind, visit: id }, session);
      const identity = { id: `${table}:${kind === 'own' ? session.game.seed : id}`, kind, table };
      const isGivenUp = reason === 'restart' || reason === 'retry';
      add(recordOf(identity, session, { at: endedAt, isGivenUp }));
    });
  }

  /** Gives the blank record for the table's best score. */
  function addSavedGame(name: string, session: Session): GameRecord | undefined {
    const kind = (['own', 'daily', 'challenge'] as const).find((each) =>
      keysOf(tableOf({ kind: each }, session))?.games.includes(`${keyPrefix}:${name}`),
    );
    if (!kind) return undefined;
    const table = tableOf({ kind }, session);
    // A try that has gone on since the items were read is no longer known by this save.
    if (kind !== 'own' && known.some((it) => it.table === table && it.last.at >= time))
      return undefined;
    const id =
      kind === 'own'
        ? `${table}:${session.game.seed}`
        : (findTry(at(table), session)?.id ?? `${table}:${hashOf(items[name] ?? '')}`);
    // No time was stored, but it was played after the table's other games.
    const latest = at(table).reduce((most, { last }) => Math.max(most, last.at), 0);
    if (session.length) add(recordOf({ id, kind, table }, session, { at: latest && latest + 1 }));
    return blank(kind, table, 'best', session.game.rules);
  }

  await addPastGames();
  const knownIds = new Set(known.map(({ id }) => id));
  const pastGames = [...added.values()].filter(({ id }) => !knownIds.has(id));

  const open = new Set(earlier.map(({ last }) => !last.isGivenUp && last.save));
  const bests: GameRecord[] = [];
  await inSlices(Object.entries(items), ([name, text]) => {
    if (!text.startsWith('g2048-') || open.has(text)) return;
    const session = readSave(text);
    if (!session) return void damaged++;
    const best = addSavedGame(name, session);
    if (best) bests.push(best);
  });

  for (const mode of modes) {
    const [table, rules] = [tableOfMode(mode), rulesOf(mode)];
    const stats = readItem(`stats:${mode.merge}-${mode.size}`, statsSchema);
    addBest(blank('own', table, 'best', rules), stats?.best);
    if (!stats) continue;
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

  const days = readItem('daily', v.object({ days: v.record(v.string(), daySchema) }))?.days ?? {};
  for (const [day, { attempts, result }] of Object.entries(days)) {
    const table = `daily:${day}`;
    const { rules } = dailyGame(day);
    if (result) {
      const { score, moves, attempt, board, assisted } = result;
      const name = assisted ? 'helped' : 'unaided';
      const peak: Peak = {
        score,
        status: 'lost',
        moves,
        tile: Math.max(0, ...board.flat()),
        at: 0,
        board,
      };
      const game = at(table).find(
        ({ [name]: it }) => it && it.status !== 'playing' && it.score >= score,
      );
      if (!game)
        add({ ...blank('daily', table, `${name}-${score}`, rules), [name]: peak, attempt });
      else if (!game.attempt) add({ ...game, attempt });
    }
    const latest = latestByTable(at(table)).get(table);
    if (latest && !latest.attempt) add({ ...latest, attempt: attempts });
    if (at(table).every(({ attempt = 0 }) => attempt < attempts)) {
      add({ ...blank('daily', table, 'tries', rules), attempt: attempts });
    }
  }
  for (const best of bests) addBest(best);

  return { records: [...added.values()], tallies, damaged };
}
