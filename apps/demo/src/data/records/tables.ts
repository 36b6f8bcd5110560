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

/** The records by their table, and then by their id. */
export function byTable(records: readonly GameRecord[]): Map<string, Map<string, GameRecord>> {
  const tables = new Map<string, Map<string, GameRecord>>();
  for (const record of records) {
    tables.set(record.table, (tables.get(record.table) ?? new Map()).set(record.id, record));
  }
  return tables;
}

/** The game that was played last. */
export function latestOf(records: Iterable<GameRecord>): GameRecord | undefined {
  let latest: GameRecord | undefined;
  for (const record of records) {
    latest = maxBy(({ last, id }) => [...rankOfLast(last), id], latest, record);
  }
  return latest;
}

/** For each table, the game that was played there last. */
export function latestGames(records: readonly GameRecord[]): GameRecord[] {
  return [...byTable(records).values()].flatMap((table) => latestOf(table.values()) ?? []);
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

/** Whether the session has moves, and the game, as it was left, has those and more. */
export function goesBeyond({ last }: GameRecord, session: Session): boolean {
  const whole = session.length > 0 && last.moves > session.length && readSave(last.save);
  return !!whole && continues(whole, session);
}

/** @throws if storage is blocked or full. */
export function raiseBestScores(records: readonly GameRecord[]): void {
  for (const [table, games] of byTable(records)) {
    const [key, best] = [keysOf(table)?.best, bestOf([...games.values()])];
    if (key && best > (Number(localStorage.getItem(key)) || 0))
      localStorage.setItem(key, String(best));
  }
}

/**
 * Sets the game's table to where the player left that game.
 * @throws if storage is blocked or full.
 */
export function putOnTable({ table, last }: GameRecord): void {
  // As in the component, a save that cannot be read is left alone.
  const key = keysOf(table)?.games.find((slot) => {
    const text = localStorage.getItem(slot);
    return !text || text === last.save || readSave(text);
  });
  if (!key || !last.moves) return;
  if (!last.isGivenUp && last.save) localStorage.setItem(key, last.save);
  else if (readSave(localStorage.getItem(key))?.length) localStorage.removeItem(key);
}
