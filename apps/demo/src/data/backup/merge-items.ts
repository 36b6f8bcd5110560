// How `localStorage` takes in a file's items: the games under way, best scores and records.
import { deserialize } from '@2048/core';
import { holds, pastGameOf, type PastGame } from '../past/past-game.js';
import { isBestName, placeOf, readItems, type GamePlace } from '../saved-games.js';
import { randomId } from '../storage/random-id.js';
import { keyPrefix } from '../storage/stored.js';
import { browserId } from './browser-id.js';
import type { Backup } from './file.js';
import { recordMergers, type Merged } from './merge-records.js';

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

/** Tries at one start can begin alike, so only a game of one's own is known by its opening. */
function isPlayedOn(game: PastGame, here: PastGame): boolean {
  return game.kind === 'own' && holds(game, here) && (game.assisted || !here.assisted);
}

/** A game under way takes its place if no move is lost by that, and is otherwise given back. */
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
  return !here.moves || isPlayedOn(game, here) ? writeItem(slot, save) : game;
}

/** Gives what became of each item, or the game in it if that has to join the past games. */
export function mergeItems(backup: Backup, past: readonly PastGame[]): (Merged | PastGame)[] {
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
