import { countFreeCells } from '../rules/obstacles.js';
import type { Rules } from '../rules/rules.js';
import { hasRoom, movesLeft } from './queries.js';
import {
  checkState,
  internalOf,
  type GameInternal,
  type GameState,
  type GameStatus,
  type Tile,
} from './state.js';

export function holdsTarget(tiles: readonly Tile[], { target }: Rules): boolean {
  return target !== null && tiles.some((tile) => tile.value >= target);
}

/** Whether a position wins, by a tile or by its score. */
export function meetsGoal(tiles: readonly Tile[], score: number, rules: Rules): boolean {
  const { targetScore } = rules;
  return (targetScore !== undefined && score >= targetScore) || holdsTarget(tiles, rules);
}

function isStuck(tiles: readonly Tile[], rules: Rules): boolean {
  // On a full board, a merge that one move makes is there for the opposite move too.
  return (
    tiles.length === countFreeCells(rules) &&
    !hasRoom(tiles, rules, 'left') &&
    !hasRoom(tiles, rules, 'up')
  );
}

/** The status of a position that has no win to show. */
export function statusOf(tiles: readonly Tile[], rules: Rules, internal: GameInternal): GameStatus {
  return internal.movesLeft === 0 || isStuck(tiles, rules) ? 'lost' : 'playing';
}

/** Whether the target tile or score was reached. It stays true after the player continues. */
export function isWon(state: GameState): boolean {
  checkState(state);
  return internalOf(state).reachedTarget;
}

/**
 * Whether the board is full with no merge left, or the moves have run out. It can be true while a
 * win is showing.
 */
export function isLost(state: GameState): boolean {
  return movesLeft(state) === 0 || isStuck(state.tiles, state.rules);
}
