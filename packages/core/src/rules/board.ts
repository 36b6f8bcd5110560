import { isSide, type Size } from './cell.js';
import { refuse } from './errors.js';
import { checkFree } from './obstacles.js';
import type { Rules } from './rules.js';

/** Tile values in rows from the top; 0 is an empty cell. */
export type Board = readonly (readonly number[])[];

/** Whether a cell may hold `value`: 0, or a power of two that is a safe integer. */
export function isCellValue(value: unknown): value is number {
  if (typeof value !== 'number' || value < 0 || value === 1) return false;
  if ((value | 0) === value) return (value & (value - 1)) === 0;
  // Bit operators see 32 bits, so a larger number is first brought down by an exact division.
  return value >= 2 ** 31 && value <= 2 ** 52 && isCellValue(value / 2 ** 30);
}

/** Checks a prepared board and gives its size. */
export function measureBoard(board: Board): Size {
  if (!Array.isArray(board) || !isSide(board.length)) {
    refuse('invalid-board', 'board', board, 'an array of 2 to 8 rows');
  }
  const columns: number = board[0]?.length;
  // Counting, unlike forEach, visits the holes of a sparse array.
  for (let row = 0; row < board.length; row++) {
    const cells: unknown = board[row];
    if (!Array.isArray(cells) || !isSide(columns) || cells.length !== columns) {
      const allowed = `an array of ${row ? columns : '2 to 8'} cells`;
      refuse('invalid-board', `board[${row}]`, cells, allowed);
    }
    for (let column = 0; column < columns; column++) {
      if (!isCellValue(cells[column])) {
        const allowed = '0 or a power of two from 2 to 2^52';
        refuse('invalid-board', `board[${row}][${column}]`, cells[column], allowed);
      }
    }
  }
  return { rows: board.length, columns };
}

/** Refuses a board, of the size of `rules`, that has a tile on an obstacle. */
export function checkClearOfObstacles(board: Board, rules: Rules): void {
  for (const cell of rules.obstacles ?? []) {
    const value = board[cell.row]![cell.column];
    if (value) checkFree(`The board's ${value}`, cell, rules);
  }
}
