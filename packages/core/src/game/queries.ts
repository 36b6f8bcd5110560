import type { Board } from '../rules/board.js';
import { checkDirection, directions, type Direction } from '../rules/direction.js';
import { refuse } from '../rules/errors.js';
import type { Rules } from '../rules/rules.js';
import { createGame } from './create.js';
import { pushTiles, tilesAfter } from './push.js';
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

/** A move is possible when some tile has an empty cell, or its equal, just ahead of it. */
function hasRoom({ tiles }: GameState, board: Board, direction: Direction): boolean {
  const down = direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
  const right = direction === 'right' ? 1 : direction === 'left' ? -1 : 0;
  return tiles.some(({ row, column, value }) => {
    const ahead = board[row + down]?.[column + right];
    return ahead === 0 || ahead === value;
  });
}

/** Whether the reducer would make this move. It is false while a win is showing. */
export function canMove(state: GameState, direction: Direction): boolean {
  checkState(state);
  checkDirection(direction);
  return state.status === 'playing' && hasRoom(state, toBoard(state), direction);
}

/** The moves that the reducer would make, in the order up, down, left, right. */
export function legalMoves(state: GameState): Direction[] {
  checkState(state);
  if (state.status !== 'playing') return [];
  const board = toBoard(state);
  return directions.filter((direction) => hasRoom(state, board, direction));
}

/** What {@link slide} gives. */
export interface SlideResult {
  board: number[][];
  /** The points that the merges scored. */
  score: number;
  moved: boolean;
}

/**
 * Pushes a bare board toward a wall, and adds no tile.
 * @throws {@link GameError} if the board, the direction or a rule is not allowed.
 */
export function slide(board: Board, direction: Direction, rules?: Partial<Rules>): SlideResult {
  if (!board) refuse('invalid-board', 'board', board, 'an array of 2 to 8 rows');
  checkDirection(direction);
  const state = createGame({ board, rules, seed: 0 });
  const push = pushTiles(state, direction);
  const after = toBoard({ ...state, tiles: tilesAfter(push) });
  return { board: after, score: push.points, moved: push.slides.length > 0 };
}
