// The solver's help with a position is help in the game that the position came from.
import { createGame, toBoard, type Seed } from '@2048/core';
import { dailyGame } from '../../data/daily.js';
import { dayOf } from '../../data/days.js';
import { readSavedGames } from '../../data/saved-games.js';
import { isSameBoard, type Position } from './position.js';

/** The seed of the game under way that has this very position, or of the one that was pasted. */
export function sourceSeed({ board, seed }: Position): Seed | undefined {
  const games = [
    createGame(dailyGame(dayOf(new Date()))),
    ...readSavedGames().flatMap(({ game, cursor }) => (cursor > 0 ? [game] : [])),
  ];
  return games.find((game) => isSameBoard(toBoard(game), board))?.seed ?? seed;
}
