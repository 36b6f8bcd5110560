import type { Rules } from '../rules/rules.js';
import { checkState, internalOf, type GameState, type GameStatus, type Tile } from './state.js';

export function holdsTarget(tiles: readonly Tile[], { target }: Rules): boolean {
  return target !== null && tiles.some((tile) => tile.value >= target);
}

function isStuck(tiles: readonly Tile[], { rows, columns }: Rules): boolean {
  // On a full board, a tile's place in reading order is its cell.
  return (
    tiles.length === rows * columns &&
    tiles.every(
      ({ value, row, column }, index) =>
        (column === 0 || tiles[index - 1]!.value !== value) &&
        (row === 0 || tiles[index - columns]!.value !== value),
    )
  );
}

/** The status of a position that has no win to show. */
export function statusOf(tiles: readonly Tile[], rules: Rules): GameStatus {
  return isStuck(tiles, rules) ? 'lost' : 'playing';
}

/** Whether the target was reached. It stays true after the player continues. */
export function isWon(state: GameState): boolean {
  checkState(state);
  return internalOf(state).reachedTarget;
}

/** Whether the board is full with no merge left. It can be true while a win is showing. */
export function isLost(state: GameState): boolean {
  checkState(state);
  return isStuck(state.tiles, state.rules);
}
