// The solver's help with a position of a daily game is help in that game.
import { createGame, toBoard, type Seed } from '@2048/core';
import { readSave } from '../../data/as-played.js';
import { dailyGame } from '../../data/daily.js';
import { dayOf, dayOfSeed } from '../../data/days.js';
import { keysOf } from '../../data/records/tables.js';
import { keyPrefix, readItems } from '../../data/storage/stored.js';
import { isSameBoard, type Position } from './position.js';

/** The seed of the daily game that the position was pasted from, or of today's if it stands there. */
export function sourceSeed({ board, seed }: Position): Seed | undefined {
  const today = dayOf(new Date());
  const items = readItems();
  const saved = (keysOf(`daily:${today}`)?.games ?? []).flatMap(
    (key) => readSave(items[key.slice(keyPrefix.length + 1)])?.game ?? [],
  );
  const games = [createGame(dailyGame(today)), ...saved];
  const found = games.find((game) => isSameBoard(toBoard(game), board))?.seed ?? seed;
  return found !== undefined && dayOfSeed(found) ? found : undefined;
}
