import { isWholeBetween, refuse } from './errors.js';
import { isSide } from './rules.js';

/** Tile values in rows from the top; 0 is an empty cell. */
export type Board = readonly (readonly number[])[];

/** Whether a cell may hold `value`: 0, or a power of two that is a safe integer. */
export function isCellValue(value: unknown): value is number {
  return (
    value === 0 ||
    (isWholeBetween(value, 2, Number.MAX_SAFE_INTEGER) && /^10+$/.test(value.toString(2)))
  );
}

/** Checks a prepared board and gives its size. */
export function measureBoard(board: Board): { rows: number; columns: number } {
  if (!Array.isArray(board) || !isSide(board.length)) {
    refuse('invalid-board', 'board', board, 'an array of 2 to 8 rows');
  }
  const columns: number = board[0]?.length;
  // entries(), unlike forEach, visits the holes of a sparse array.
  for (const [row, cells] of board.entries()) {
    if (!Array.isArray(cells) || !isSide(columns) || cells.length !== columns) {
      const allowed = `an array of ${row ? columns : '2 to 8'} cells`;
      refuse('invalid-board', `board[${row}]`, cells, allowed);
    }
    for (const [column, value] of cells.entries()) {
      if (!isCellValue(value)) {
        const allowed = '0 or a power of two from 2 to 2^52';
        refuse('invalid-board', `board[${row}][${column}]`, value, allowed);
      }
    }
  }
  return { rows: board.length, columns };
}
