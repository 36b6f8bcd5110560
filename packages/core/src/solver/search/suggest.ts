import { movesLeft } from '../../game/queries.js';
import { checkState, type GameState } from '../../game/state.js';
import { directions, type Direction } from '../../rules/direction.js';
import { isBetween, isRecord, isWholeBetween, refuse } from '../../rules/errors.js';
import { Goal } from '../board/goal.js';
import { blocked, slideGrid, toGrid, type Grid } from '../board/grid.js';
import { isPackable } from '../board/packed.js';
import { quickWinners } from '../puzzle/forced-win.js';
import { Budget } from './budget.js';
import { clockFor, wallTime } from './clock.js';
import {
  deepen,
  maxDepth,
  searchToDepth,
  type Candidate,
  type Pacing,
  type Search,
} from './deepen.js';
import { equateMirrorImages } from './mirrors.js';
import { deadlinePacing, ninePacing, usualPacing } from './pacing.js';
import { searchGrid, type Deadline } from './search-grid.js';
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
  if (depth !== undefined && !isWholeBetween(depth, 1, maxDepth)) {
    refuse('invalid-option', 'depth', depth, `a whole number from 1 to ${maxDepth}`);
  }
  if (clock !== undefined && typeof clock !== 'function') {
    refuse('invalid-option', 'clock', clock, 'a function');
  }
}

/** With this many moves left or fewer, the search plays for the goal. Until then it survives. */
const deadlineMoves = 20;

interface Method {
  readonly begin: (budget: Budget) => Search;
  readonly pacing: Pacing;
}

/** The best search that can take this board. Its tables are built by the time it is given. */
function methodFor(state: GameState, grid: Grid, deadline: Deadline | null): Method {
  const { rules } = state;
  if (deadline && deadline.moves <= deadlineMoves) {
    return { begin: searchGrid(state, deadline), pacing: deadlinePacing(deadline.moves) };
  }
  const packed = isPackable(rules) && searchPacked(grid, rules);
  if (packed) return { begin: packed, pacing: usualPacing };
  const nine = searchNine(grid, rules);
  if (nine) return { begin: nine, pacing: ninePacing };
  return { begin: searchGrid(state, null), pacing: usualPacing };
}

function deadlineOf(state: GameState): Deadline | null {
  const goal = state.rules.moveLimit && Goal.of(state);
  return goal ? { goal, moves: movesLeft(state)! } : null;
}

/** The legal moves, best first. Unless `toOneDepth`, a timed search drops those that fall behind. */
function rankMoves(state: GameState, options: SearchOptions, toOneDepth: boolean): Candidate[] {
  checkState(state);
  checkOptions(options);
  const { timeMs = defaultTimeMs, depth, clock = wallTime } = options;
  const { rules, status } = state;
  const grid = toGrid(state);
  const moves = [0, 1, 2, 3].filter((move) => slideGrid(grid.slice(), move, rules) !== blocked);
  if (status !== 'playing' || moves.length === 0) return [];

  const deadline = deadlineOf(state);
  // A proof sees several moves further than expectimax does in the same time.
  const winners = deadline
    ? quickWinners(state, Math.min(deadline.moves, depth ?? Infinity), depth ? Infinity : timeMs)
    : [];
  const wins = (move: number): boolean => winners.includes(directions[move]!);
  // Of moves that are all sure to win, the quickest stay in front.
  moves.sort((one, other) => Number(wins(other)) - Number(wins(one)));

  const { begin, pacing } = methodFor(state, grid, deadline);
  // Made last, so that building tables on first use does not count as searching.
  const budget = new Budget(depth ? Infinity : timeMs, clockFor(clock));
  const estimate = begin(budget);
  const search: Search = (move, depth) => (wins(move) ? 0 : estimate(move, depth));
  if (depth) return searchToDepth(moves, search, depth);
  return deepen(
    moves,
    search,
    budget,
    timeMs,
    toOneDepth ? { ...pacing, hopeless: Infinity } : pacing,
  );
}

/** Every legal move with its value, best first. All are searched to the same depth. */
export function evaluateMoves(state: GameState, options: SearchOptions = {}): MoveValue[] {
  const candidates = rankMoves(state, options, true);
  return equateMirrorImages(candidates, toGrid(state), state.rules).map(({ direction, risk }) => ({
    direction: directions[direction]!,
    // The chances of the new tiles may add up to a hair over 1.
    value: Math.max(0, 1 - risk),
  }));
}

/** The best move that a search finds, or `null` if there is no legal one. */
export function suggestMove(state: GameState, options: SearchOptions = {}): Direction | null {
  const [best] = rankMoves(state, options, false);
  return best ? directions[best.direction]! : null;
}
