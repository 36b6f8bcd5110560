import * as v from 'valibot';
import { addPastGames, readPastGames } from '../past/database.js';
import { endedSchema } from '../past/ended.js';
import { pastGameOf, type PastGame } from '../past/past-game.js';
import type { Backup } from './file.js';
import { mergeItems } from './merge-items.js';
import type { Merged } from './merge-records.js';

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
