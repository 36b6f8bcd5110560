// A board that is being set up holds its obstacles among its tiles, so every edit treats both alike.
import {
  formatBoard,
  parseBoard,
  toBoard,
  type Board,
  type GameState,
  type Result,
} from '@2048/core';

/** The value of a cell that is an obstacle. */
export const obstacle = -1;

function mapped(
  board: Board,
  change: (value: number, row: number, column: number) => number,
): Board {
  return board.map((cells, row) => cells.map((value, column) => change(value, row, column)));
}

/** Keeps the cells that fit, from the top left. */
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

export function cleared(board: Board): Board {
  return mapped(board, () => 0);
}

export function isEmpty(board: Board): boolean {
  return !board.flat().some(Boolean);
}

/** The board as the core takes it. */
export function tilesOf(board: Board): Board {
  return mapped(board, (value) => (value === obstacle ? 0 : value));
}

export function cellsOf(game: GameState): Board {
  return (game.rules.obstacles ?? []).reduce<Board>(
    (board, { row, column }) => painted(board, row, column, obstacle),
    toBoard(game),
  );
}

/** As `formatBoard`, with `#` for an obstacle. */
export function formatCells(board: Board): string {
  const cells = board.flat();
  let index = 0;
  return formatBoard(tilesOf(board)).replace(/\S+/g, (cell) =>
    cells[index++] === obstacle ? '#' : cell,
  );
}

/** As `parseBoard`. In bare rows `#` is an obstacle; among other text it may be a comment or a frame. */
export function parseCells(text: string): Result<Board> {
  if (!text.includes('#') || /[^\d\s.,#/]|#[\d#]|\d#/.test(text)) return parseBoard(text);
  // A board that is not square must have one mark for empty.
  const zeroed = text.replace(/(?<![\d.])\.(?![\d.])/g, '0');
  // The obstacles are where two readings differ.
  const open = parseBoard(zeroed.replaceAll('#', '0'));
  if (!open.ok) return open;
  const filled = parseBoard(zeroed.replaceAll('#', '2'));
  if (!filled.ok) return filled;
  const board = mapped(open.value, (value, row, column) =>
    value === filled.value[row]?.[column] ? value : obstacle,
  );
  return { ok: true, value: board };
}
