import { checkState, type GameState } from '../../game/state.js';
import { directions, type Direction } from '../../rules/direction.js';
import { isBetween, isRecord, isWholeBetween, refuse } from '../../rules/errors.js';
import type { Rules } from '../../rules/rules.js';
import { blocked, slideGrid, toGrid, type Grid } from '../board/grid.js';
import { isPackable } from '../board/packed.js';
import { Budget } from './budget.js';
import { clockFor, wallTime } from './clock.js';
import { deepen, mostDepth, searchToDepth, type Pacing, type Search } from './deepen.js';
import { ninePacing, usualPacing } from './pacing.js';
import { searchGrid } from './search-grid.js';
import { searchNine } from './search-nine.js';
import { searchPacked } from './search-packed.js';

/** How long a search goes on. */
export interface SearchOptions {
  /** The mean time for a move in milliseconds, 10 by default. A hard position takes longer. */
  readonly timeMs?: number | undefined;
  /** The moves to look ahead, 1 to 12. It replaces `timeMs`, and makes the result deterministic. */
  readonly depth?: number | undefined;
  /**
   * Gives the time in milliseconds, as `performance.now()` does by default. Pass the same function
   * to every call, since a search goes by the pace of earlier ones on its clock.
   */
  readonly clock?: (() => number) | undefined;
}

/** A legal move and how good it is. */
export interface MoveValue {
  direction: Direction;
  /** From 0, a sure loss, to 1. Higher is better. Compare only the values of one call. */
  value: number;
}

export const defaultTimeMs = 10;

export function checkOptions(options: unknown): asserts options is SearchOptions {
  if (!isRecord(options)) refuse('invalid-option', 'options', options, 'an object');
  const { timeMs, depth, clock } = options;
  if (timeMs !== undefined && !isBetween(timeMs, 0, 60_000)) {
    refuse('invalid-option', 'timeMs', timeMs, 'from 0 to 60000');
  }
  if (depth !== undefined && !isWholeBetween(depth, 1, mostDepth)) {
    refuse('invalid-option', 'depth', depth, `a whole number from 1 to ${mostDepth}`);
  }
  if (clock !== undefined && typeof clock !== 'function') {
    refuse('invalid-option', 'clock', clock, 'a function');
  }
}

interface Method {
  readonly begin: (budget: Budget) => Search;
  readonly pacing: Pacing;
}

/** The best search that can take this board. Its tables are built by the time it is given. */
function methodFor(grid: Grid, rules: Rules): Method {
  const packed = isPackable(rules) && searchPacked(grid, rules);
  if (packed) return { begin: packed, pacing: usualPacing };
  const nine = searchNine(grid, rules);
  if (nine) return { begin: nine, pacing: ninePacing };
  return { begin: searchGrid(grid, rules), pacing: usualPacing };
}

/** Every legal move with its value, best first. */
export function evaluateMoves(state: GameState, options: SearchOptions = {}): MoveValue[] {
  checkState(state);
  checkOptions(options);
  const { timeMs = defaultTimeMs, depth, clock = wallTime } = options;
  const { rules, status } = state;
  const grid = toGrid(state);
  const moves = [0, 1, 2, 3].filter((move) => slideGrid(grid.slice(), move, rules) !== blocked);
  if (status !== 'playing' || moves.length === 0) return [];

  const { begin, pacing } = methodFor(grid, rules);
  // Made last, so that building tables on first use does not count as searching.
  const budget = new Budget(depth ? Infinity : timeMs, clockFor(clock));
  const search = begin(budget);
  const candidates = depth
    ? searchToDepth(moves, search, depth)
    : deepen(moves, search, budget, timeMs, pacing);
  return candidates.map(({ direction, risk }) => ({
    direction: directions[direction]!,
    value: 1 - risk,
  }));
}

/** The best move that a search finds, or `null` if there is no legal one. */
export function suggestMove(state: GameState, options?: SearchOptions): Direction | null {
  return evaluateMoves(state, options)[0]?.direction ?? null;
}
