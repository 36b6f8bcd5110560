import {
  deserialize,
  parseBoard,
  toBoard,
  type Board,
  type Result,
  type Rules,
  type Seed,
} from '@2048/core';
import { rulesOf, sizes } from '../../data/modes.js';

export interface Position {
  readonly merge: Rules['merge'];
  readonly board: Board;
  /** Of the game that it was taken from, if it was. */
  readonly seed?: Seed | undefined;
}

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

export function cleared(board: Board): Board {
  return board.map((cells) => cells.map(() => 0));
}

export function isSameBoard(one: Board, other: Board): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** What a text gives: a board, and from a save or a link also the rule and seed of its game. */
export function readPosition(text: string): Result<Pick<Position, 'board'> & Partial<Position>> {
  const saved = deserialize(text);
  if (saved.ok) {
    const { game } = saved.value;
    return { ok: true, value: { board: toBoard(game), merge: game.rules.merge, seed: game.seed } };
  }
  if (saved.error.code !== 'not-a-save') return saved;
  const board = parseBoard(text);
  return board.ok ? { ok: true, value: { board: board.value, seed: undefined } } : board;
}
