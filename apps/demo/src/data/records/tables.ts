// The component saves each table's game and best score, so that play waits for no database. Those
// items are a cache of the records.
import { continues, serialize, sessionReducer, toBoard, type Session } from '@2048/core';
import { storageKeys } from '@2048/react';
import { readSave } from '../as-played.js';
import { dailyGame } from '../daily.js';
import { dayOfSeed, type Day } from '../days.js';
import { merges, rulesOf, sizes, type Mode } from '../modes.js';
import { keyPrefix } from '../storage/stored.js';
import { bestOf, maxBy, rankOfLast, type GameRecord } from './record.js';

export const modes = merges.flatMap((merge) => sizes.map((size) => ({ merge, size })));

/** The options of `useGame` that decide where a game is saved. */
type SaveOptions = Parameters<typeof storageKeys>[0];

export function ownOptions(mode: Mode): SaveOptions {
  return { rules: rulesOf(mode), storageKey: `${keyPrefix}:play` };
}

/** With the day in the key, each day has its own best score too. */
export function dailyOptions(day: Day): SaveOptions {
  return { ...dailyGame(day), storageKey: `${keyPrefix}:daily:${day}` };
}

export function challengeOptions({ game, origin }: Session): SaveOptions {
  const { rules, seed } = game;
  const board = origin === 'position' ? toBoard(game) : undefined;
  return { rules, seed, board, storageKey: `${keyPrefix}:challenge:${seed}` };
}

export function tableOfMode({ merge, size }: { merge: Mode['merge']; size: number }): string {
  return `own:${merge}-${size}`;
}

export function modeOf(table: string): Mode | undefined {
  return modes.find((mode) => tableOfMode(mode) === table);
}

export function tableOf(
  { kind, visit }: { kind: GameRecord['kind']; visit?: string },
  session: Session,
): string {
  const { rules, seed } = session.game;
  if (kind === 'own') return tableOfMode({ merge: rules.merge, size: rules.rows });
  if (kind === 'daily') return `daily:${dayOfSeed(seed)}`;
  if (kind === 'side') return `side:${visit}`;
  return `challenge:${serialize(sessionReducer(session, { type: 'retry' }))}`;
}

/** A side game's table has none: it ends with its tab. */
export function keysOf(table: string): ReturnType<typeof storageKeys> | undefined {
  const [kind, name = ''] = table.split(':');
  if (kind === 'daily') return storageKeys(dailyOptions(name));
  const start = kind === 'challenge' && readSave(name);
  if (start) return storageKeys(challengeOptions(start));
  const mode = modeOf(table);
  return mode && storageKeys(ownOptions(mode));
}

/** For each table, the game that was played there last. */
export function latestByTable(records: readonly GameRecord[]): Map<string, GameRecord> {
  const latest = new Map<string, GameRecord>();
  for (const record of records) {
    const known = latest.get(record.table) ?? record;
    latest.set(
      record.table,
      maxBy(({ last, id }) => [...rankOfLast(last), id], known, record),
    );
  }
  return latest;
}

/** Tries at a table share their seed, so a session is known by the try that it equals or continues. */
export function findTry(tries: readonly GameRecord[], session: Session): GameRecord | undefined {
  const save = serialize(session);
  function isContinued({ last }: GameRecord): boolean {
    const before = !last.isGivenUp && readSave(last.save);
    return !!before && continues(session, before);
  }
  const newestFirst = tries.toSorted((one, other) => other.last.at - one.last.at);
  return newestFirst.find(({ last }) => last.save === save) ?? newestFirst.find(isContinued);
}

/**
 * Sets each table to where the player left it, with its best score.
 * @throws if storage is blocked or full.
 */
export function setTables(records: readonly GameRecord[]): void {
  for (const [table, { last }] of latestByTable(records)) {
    const keys = keysOf(table);
    if (!keys) continue;
    const best = bestOf(records.filter((record) => record.table === table));
    const storedBest = Number(localStorage.getItem(keys.best)) || 0;
    if (best > storedBest) localStorage.setItem(keys.best, String(best));
    // As in the component, a save that cannot be read is left alone.
    const key = keys.games.find((slot) => {
      const text = localStorage.getItem(slot);
      return !text || text === last.save || readSave(text);
    });
    if (!key || !last.moves) continue;
    if (!last.isGivenUp && last.save) localStorage.setItem(key, last.save);
    else if (readSave(localStorage.getItem(key))?.length) localStorage.removeItem(key);
  }
}
