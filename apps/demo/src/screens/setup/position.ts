import type { Board, Rules } from '@2048/core';
import { rulesOf, sizes } from '../../data/modes.js';

/** Keeps the tiles that fit, from the top left. */
export function resized(board: Board, size: number): Board {
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => board[row]?.[column] ?? 0),
  );
}

/** Puts `value` in a cell, or empties a cell that already holds it. */
export function painted(board: Board, row: number, column: number, value: number): Board {
  return board.map((cells, index) =>
    index === row ? cells.with(column, cells[column] === value ? 0 : value) : cells,
  );
}

/** A pasted board may be a rectangle. It takes the target of the first square with as many cells. */
export function rulesFor(board: Board, merge: Rules['merge']): Rules {
  const size = sizes.find((side) => side * side >= board.flat().length) ?? 8;
  return { ...rulesOf({ merge, size }), rows: board.length, columns: board[0]?.length ?? 0 };
}
