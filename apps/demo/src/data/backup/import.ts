import { deserialize } from '@2048/core';
import * as v from 'valibot';
import { addPastGames, readPastGames } from '../past/database.js';
import { endedSchema, randomId } from '../past/ended.js';
import { holds, pastGameOf, type PastGame } from '../past/past-game.js';
import { isBestName, placeOf, readItems, type GamePlace } from '../saved-games.js';
import { keyPrefix } from '../storage/stored.js';
import { browserId } from './browser-id.js';
import type { Backup } from './file.js';
import { recordMergers, type Merged } from './merge-records.js';

export interface Imported {
  /** Past games that were new here, or had come further. */
  readonly games: number;
  /** Games under way that went among the past games, since another is under way in their place. */
  readonly setAside: number;
  /** Other items that brought something new. */
  readonly items: number;
  /** Games and items that could not be read, and were left out. */
  readonly damaged: number;
}

const readItem = (name: string): string | null => localStorage.getItem(`${keyPrefix}:${name}`);

function writeItem(name: string, text: string): 'added' {
  localStorage.setItem(`${keyPrefix}:${name}`, text);
  return 'added';
}

function mergeBest(name: string, text: string): Merged {
  const score = Number(text);
  if (!Number.isFinite(score) || score < 0) return 'damaged';
  return score > (Number(readItem(name)) || 0) ? writeItem(name, String(score)) : 'known';
}

function asDisplaced({ kind }: GamePlace, save: string, endedAt: number): PastGame | undefined {
  return pastGameOf({ id: randomId(), kind, endedAt, reason: 'replaced', save });
}

/** A game under way takes its place if that is free, and is given back if another game has it. */
function placeGame(
  place: GamePlace,
  save: string,
  { exportedAt }: Backup,
  past: readonly PastGame[],
): Merged | PastGame {
  const game = asDisplaced(place, save, exportedAt);
  if (!game) return 'damaged';
  const slot = place.slots.find((name) => !readItem(name) || deserialize(readItem(name) ?? '').ok);
  if (!slot) return game.moves ? game : 'known';
  const here = asDisplaced(place, readItem(slot) ?? '', exportedAt);
  if (!here) return writeItem(slot, save);
  if (!game.moves || holds(here, game) || past.some((kept) => holds(kept, game))) return 'known';
  return here.moves ? game : writeItem(slot, save);
}

/** Every game is replayed to check it, so the page is given a turn now and then. */
async function checkGames(entries: readonly unknown[]): Promise<PastGame[]> {
  const games: PastGame[] = [];
  let busySince = performance.now();
  for (const entry of entries) {
    const ended = v.safeParse(v.omit(endedSchema, ['table']), entry);
    const game = ended.success && pastGameOf(ended.output);
    if (game) games.push(game);
    if (performance.now() - busySince < 30) continue;
    await new Promise((resume) => setTimeout(resume));
    busySince = performance.now();
  }
  return games;
}

function mergeItems(backup: Backup, past: readonly PastGame[]): (Merged | PastGame)[] {
  const { browser, exportedAt } = backup;
  const hasSettings = 'settings' in readItems();
  const mergers = recordMergers({ self: browserId(), browser, exportedAt }, hasSettings);
  return Object.entries(backup.items).map(([name, text]) => {
    if (typeof text !== 'string') return 'damaged';
    const mergeRecord = mergers.get(name.replace(/~\d$/, ''));
    if (mergeRecord) return mergeRecord(text);
    const place = placeOf(name);
    if (place) return placeGame(place, text, backup, past);
    if (isBestName(name)) return mergeBest(name, text);
    // A later release may store more.
    return readItem(name) === null ? writeItem(name, text) : 'known';
  });
}

/**
 * Adds what is new in a file to what this browser has. Doing so twice changes nothing more.
 * It rejects if storage is blocked or full, and what was added until then stays.
 */
export async function importBackup(backup: Backup): Promise<Imported> {
  const games = await checkGames(backup.games);
  const merged = mergeItems(backup, await readPastGames());
  const count = (outcome: Merged): number => merged.filter((each) => each === outcome).length;
  return {
    games: await addPastGames(games),
    setAside: await addPastGames(merged.filter((each) => typeof each !== 'string')),
    items: count('added'),
    damaged: backup.games.length - games.length + count('damaged'),
  };
}
