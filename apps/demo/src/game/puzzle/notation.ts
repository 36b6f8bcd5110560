import type { Board, Cell } from '@2048/core';

/** A level under the chain rule, with a tile as its goal. */
export interface Puzzle {
  readonly rules: {
    readonly target: number;
    readonly moveLimit: number;
    readonly obstacles: readonly Cell[];
  };
  readonly board: Board;
}

/** Reads a line such as `16 in 2: 8 4 . / . # 4`, where `#` is an obstacle. */
export function readPuzzle(line: string): Puzzle {
  const [target, moveLimit, picture = ''] = line.split(/ in |: /);
  const rows = picture.split(' / ').map((row) => row.split(' '));
  const obstacles = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === '#' ? [{ row, column }] : [])),
  );
  return {
    rules: { target: Number(target), moveLimit: Number(moveLimit), obstacles },
    board: rows.map((cells) => cells.map((cell) => Number(cell) || 0)),
  };
}
