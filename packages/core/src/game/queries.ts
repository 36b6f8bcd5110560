import { checkDirection, type Direction } from '../rules/direction.js';
import { checkState, type GameState } from './state.js';

/** The position as rows of values from the top, with 0 for an empty cell. */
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
function hasRoom({ tiles, rules: { rows, columns } }: GameState, direction: Direction): boolean {
  const down = Number(direction === 'down') - Number(direction === 'up');
  const right = Number(direction === 'right') - Number(direction === 'left');
  let aheadIndex = 0;
  for (const tile of tiles) {
    const row = tile.row + down;
    const column = tile.column + right;
    if (row < 0 || row === rows || column < 0 || column === columns) continue;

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
  return state.status === 'playing' && hasRoom(state, direction);
}

/** The moves that the reducer would make, in the order up, down, left, right. */
export function legalMoves(state: GameState): Direction[] {
  checkState(state);
  if (state.status !== 'playing') return [];
  const moves: Direction[] = [];
  // Filtering `directions` would take longer than the tests themselves, since it is frozen.
  if (hasRoom(state, 'up')) moves.push('up');
  if (hasRoom(state, 'down')) moves.push('down');
  if (hasRoom(state, 'left')) moves.push('left');
  if (hasRoom(state, 'right')) moves.push('right');
  return moves;
}
