import { createSession, type Rules, type Session } from '@2048/core';

/** A game from a picture such as '2 # / . 4', in which '#' is an obstacle. */
export function fromPicture(picture: string, rules: Partial<Rules> = {}): Session {
  const rows = picture.split(' / ').map((row) => row.split(' '));
  const obstacles = rows.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === '#' ? { row, column } : [])),
  );
  const board = rows.map((cells) => cells.map((cell) => Number(cell) || 0));
  return createSession({ board, rules: { obstacles, ...rules }, seed: 1 });
}
