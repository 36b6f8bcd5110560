import { gameReducer } from '../game/reducer.js';
import type { GameState } from '../game/state.js';
import { directions, type Direction } from '../rules/direction.js';

/** A checkpoint and the moves after it, each as its index in `directions`. */
interface Chunk {
  readonly from: GameState;
  readonly moves: string;
}

/**
 * A game's moves. A move copies only the short open chunk and a seek replays only one chunk, so
 * neither slows down as the game grows. It is flat, because structuredClone overflows on a long
 * linked list.
 */
export interface History {
  readonly full: readonly Chunk[];
  readonly open: Chunk;
  /** Whether the oldest moves were dropped, which leaves a position in mid-game as the start. */
  readonly folded: boolean;
}

const chunkLength = 256;
const keptChunks = 400;

/** A history that reaches this length is folded to half of it. A release may only raise it. */
export const foldLength = 2 * keptChunks * chunkLength;

export function startHistory(from: GameState, folded: boolean): History {
  return { full: [], open: { from, moves: '' }, folded };
}

export function lengthOf({ full, open }: History): number {
  return full.length * chunkLength + open.moves.length;
}

export function allMoves({ full, open }: History): string {
  return [...full, open].map((chunk) => chunk.moves).join('');
}

/** The chunk that holds the position after `count` moves, cut off there. */
function chunkUpTo({ full, open }: History, count: number): Chunk {
  const { from, moves } = full[Math.floor(count / chunkLength)] ?? open;
  return { from, moves: moves.slice(0, count % chunkLength) };
}

/** Drops what came after the first `count` moves, and adds the move that led to `game`. */
export function record(
  history: History,
  count: number,
  direction: Direction,
  game: GameState,
): History {
  const { from, moves } = chunkUpTo(history, count);
  const open = { from, moves: moves + directions.indexOf(direction) };
  const fullCount = Math.floor(count / chunkLength);
  const full = fullCount < history.full.length ? history.full.slice(0, fullCount) : history.full;
  if (open.moves.length < chunkLength) return { full, open, folded: history.folded };

  const folds = count + 1 === foldLength;
  return {
    full: [...full, open].slice(folds ? keptChunks : 0),
    open: { from: game, moves: '' },
    folded: history.folded || folds,
  };
}

/** The position after the first `count` moves. A win on the way was continued. */
export function positionAt(history: History, count: number): GameState {
  const { from, moves } = chunkUpTo(history, count);
  let game = from;
  for (const move of moves) {
    const going = gameReducer(game, { type: 'continue' });
    game = gameReducer(going, { type: 'move', direction: directions[Number(move)]! });
  }
  return game;
}
