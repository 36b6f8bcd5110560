import { checkDirection, type Direction } from '../rules/direction.js';
import { isObstacle } from '../rules/obstacles.js';
import type { Rules } from '../rules/rules.js';
import { checkState, internalOf, type GameState, type Tile } from './state.js';

/** The position as rows of values from the top, with 0 for an empty cell or an obstacle. */
export function toBoard(state: GameState): number[][] {
  checkState(state);
  const { rules, tiles } = state;
  const board: number[][] = [];
  for (let row = 0; row < rules.rows; row++) board.push(new Array<number>(rules.columns).fill(0));
  for (const { row, column, value } of tiles) board[row]![column] = value;
  return board;
}

/**
 * A move is possible when some tile has an empty cell, or its equal, just ahead of it. The tiles
 * are in reading order, so a second index can run along with the first to find the one ahead.
 */
export function hasRoom(tiles: readonly Tile[], rules: Rules, direction: Direction): boolean {
  const { rows, columns, obstacles } = rules;
  const down = Number(direction === 'down') - Number(direction === 'up');
  const right = Number(direction === 'right') - Number(direction === 'left');
  let aheadIndex = 0;
  for (const tile of tiles) {
    const row = tile.row + down;
    const column = tile.column + right;
    if (row < 0 || row === rows || column < 0 || column === columns) continue;
    if (obstacles && isObstacle(rules, row, column)) continue;

    const cell = row * columns + column;
    let ahead = tiles[aheadIndex];
    while (ahead && ahead.row * columns + ahead.column < cell) ahead = tiles[++aheadIndex];
    if (!ahead || ahead.row !== row || ahead.column !== column) return true;
    if (ahead.value === tile.value) return true;
  }
  return false;
}

/** Whether the reducer would make this move. It is false while a win is showing. */
export function canMove(state: GameState, direction: Direction): boolean {
  checkState(state);
  checkDirection(direction);
  return state.status === 'playing' && hasRoom(state.tiles, state.rules, direction);
}

/** The moves that the reducer would make, in the order up, down, left, right. */
export function legalMoves(state: GameState): Direction[] {
  checkState(state);
  if (state.status !== 'playing') return [];
  const { tiles, rules } = state;
  const moves: Direction[] = [];
  // Filtering `directions` would take longer than the tests themselves, since it is frozen.
  if (hasRoom(tiles, rules, 'up')) moves.push('up');
  if (hasRoom(tiles, rules, 'down')) moves.push('down');
  if (hasRoom(tiles, rules, 'left')) moves.push('left');
  if (hasRoom(tiles, rules, 'right')) moves.push('right');
  return moves;
}

/** How many more moves the `moveLimit` allows, or `null` if there is none. */
export function movesLeft(state: GameState): number | null {
  checkState(state);
  return state.rules.moveLimit ? internalOf(state).movesLeft : null;
}
