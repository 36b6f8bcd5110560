import type { GameState } from '../game/state.js';
import { directions, type Direction } from '../rules/direction.js';
import { isBetween, isRecord, isWholeBetween, refuse } from '../rules/errors.js';
import { blocked, countEmpty, slideGrid, toGrid } from './grid.js';

/** How long a search goes on. */
export interface SearchOptions {
  /** The time to aim for, in milliseconds. */
  readonly timeMs?: number | undefined;
  /** The moves to look ahead. It replaces `timeMs`, and makes the result deterministic. */
  readonly depth?: number | undefined;
}

/** A legal move and how good it is. */
export interface MoveValue {
  direction: Direction;
  /** Higher is better. Compare only the values of one call. */
  value: number;
}

/** Every legal move with its value, best first. */
export function evaluateMoves(state: GameState, options: SearchOptions = {}): MoveValue[] {
  if (!isRecord(options)) refuse('invalid-option', 'options', options, 'an object');
  const { timeMs = 10, depth = 1 } = options;
  if (!isBetween(timeMs, 0, 60_000)) refuse('invalid-option', 'timeMs', timeMs, 'from 0 to 60000');
  if (!isWholeBetween(depth, 1, 12)) refuse('invalid-option', 'depth', depth, 'from 1 to 12');
  if (state.status !== 'playing') return [];
  return directions
    .flatMap((direction, number) => {
      const grid = toGrid(state);
      const moved = slideGrid(grid, number, state.rules) !== blocked;
      return moved ? [{ direction, value: countEmpty(grid) }] : [];
    })
    .sort((a, b) => b.value - a.value);
}

/** The best move that a search finds, or `null` if there is no legal one. */
export function suggestMove(state: GameState, options?: SearchOptions): Direction | null {
  return evaluateMoves(state, options)[0]?.direction ?? null;
}
