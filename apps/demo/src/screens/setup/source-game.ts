// The solver's help with a position of a daily game is help in that game.
import { createGame, toBoard, type GameState, type Seed } from '@2048/core';
import { readSave } from '../../data/as-played.js';
import { dailyGame } from '../../data/daily.js';
import { dayOf, dayOfSeed } from '../../data/days.js';
import { readItems } from '../../data/storage/stored.js';
import { isSameBoard, type Position } from './position.js';

/** By the stored text. Every edit asks again, and opening a save replays it. */
const opened = new Map<string, GameState | undefined>();

/** Where each day's try stands, since any day can still be played for a result. */
function savedDailyGames(): GameState[] {
  return Object.entries(readItems()).flatMap(([name, text]) => {
    if (!name.startsWith('daily:')) return [];
    if (!opened.has(text)) opened.set(text, readSave(text)?.game);
    return opened.get(text) ?? [];
  });
}

/** The seed of the daily game that stands at this position, or that it was pasted from. */
export function sourceSeed({ board, seed }: Position): Seed | undefined {
  const games = [createGame(dailyGame(dayOf(new Date()))), ...savedDailyGames()];
  const found = games.find((game) => isSameBoard(toBoard(game), board))?.seed ?? seed;
  return found !== undefined && dayOfSeed(found) ? found : undefined;
}
