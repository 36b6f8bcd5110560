import { measureBoard, type Board } from '../../rules/board.js';

/**
 * Draws a board as aligned text that {@link parseBoard} reads back.
 * @throws {@link GameError} if it is not a board.
 */
export function formatBoard(board: Board): string {
  measureBoard(board);
  const width = String(Math.max(...board.flat())).length;
  return board
    .map((cells) => cells.map((value) => String(value || '.').padStart(width)).join(' '))
    .join('\n');
}
