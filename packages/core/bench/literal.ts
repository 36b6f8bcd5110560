// The chain rule as a bot's writer would first type it, with no checks: the peer of the queries.
import { directions, type Board, type Direction, type SlideResult } from '../src/index.js';

function transposed(board: Board): number[][] {
  return board[0]!.map((_, column) => board.map((row) => row[column]!));
}

export function literalSlide(board: Board, direction: Direction): SlideResult {
  const vertical = direction === 'up' || direction === 'down';
  const reversed = direction === 'down' || direction === 'right';
  let score = 0;
  let moved = false;
  const lines = (vertical ? transposed(board) : board).map((line) => {
    const tiles = (reversed ? line.toReversed() : line).filter((value) => value > 0);
    let index = 0;
    while (index < tiles.length - 1) {
      if (tiles[index] === tiles[index + 1]) {
        tiles.splice(index, 2, tiles[index]! * 2);
        score += 4;
        index = 0;
      } else {
        index++;
      }
    }
    while (tiles.length < line.length) tiles.push(0);
    if (reversed) tiles.reverse();
    moved ||= tiles.some((value, cell) => value !== line[cell]);
    return tiles;
  });
  return { board: vertical ? transposed(lines) : lines, score, moved };
}

export function literalLegalMoves(board: Board): Direction[] {
  return directions.filter((direction) => literalSlide(board, direction).moved);
}
