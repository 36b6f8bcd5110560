import { legalMoves, movesLeft } from '../../game/queries.js';
import { checkState, type GameState } from '../../game/state.js';
import { checkDirection, directions, type Direction } from '../../rules/direction.js';
import { GameError, isRecord, isWholeBetween, refuse } from '../../rules/errors.js';
import type { Placement } from '../../rules/placement.js';
import type { Rules } from '../../rules/rules.js';
import { Goal } from '../board/goal.js';
import { blocked, slideGrid, toGrid, valueOf, type Grid } from '../board/grid.js';
import { listNewTiles } from '../board/new-tiles.js';
import { riskAmongObstacles } from '../search/clutter.js';
import { finish, type Sliced } from '../slices.js';
import { maxProofMoves, Prover, slicesPerMs } from './prover.js';

/** A win that no new tile can prevent. */
export interface ForcedWin {
  /** The fewest moves that are sure to win. */
  moves: number;
  /** Every first move that wins in so few, in the order up, down, left, right. */
  directions: Direction[];
}

/** The options of {@link findForcedWin}. */
export interface ForcedWinOptions {
  /** The most moves to look ahead, 1 to 6. By default the moves that are left, up to 6, or else 4. */
  readonly maxMoves?: number | undefined;
}

const movesWithoutLimit = 4;

/** About a second of work. It is counted and not timed, so every machine gives the same answer. */
const maxSlices = 1000 * slicesPerMs;

function* bounded<Result>(search: Sliced<Result>, moves: number): Sliced<Result> {
  for (let slices = 0; slices < maxSlices; slices++) {
    const step = search.next();
    if (step.done) return step.value;
    yield;
  }
  throw new GameError(
    'search-limit',
    `This position has too many ways to go on to search ${moves} moves ahead. Allow fewer moves, or leave fewer cells empty.`,
  );
}

function* shortestWin(state: GameState, maxMoves: number): Sliced<ForcedWin | null> {
  const goal = Goal.of(state);
  const grid = toGrid(state);
  const smallest = listNewTiles(state.rules)[0]!.rank;
  if (!goal?.isWithinReach(grid, state.score, maxMoves - 1, smallest)) return null;
  const prover = new Prover(state.rules, goal, maxMoves);
  const legal = legalMoves(state);
  for (let moves = 1; moves <= maxMoves; moves++) {
    const winners: Direction[] = [];
    for (const direction of legal) {
      const wins = yield* prover.winsBy(grid, state.score, directions.indexOf(direction), moves);
      if (wins) winners.push(direction);
    }
    if (winners.length > 0) return { moves, directions: winners };
  }
  return null;
}

/** The first moves of a forced win, if one is found with about `ms` of work. */
export function quickWinners(state: GameState, maxMoves: number, ms: number): Direction[] {
  const search = shortestWin(state, Math.min(maxMoves, maxProofMoves));
  for (let slices = 0; slices <= Math.min(ms * slicesPerMs, maxSlices); slices++) {
    const step = search.next();
    if (step.done) return step.value?.directions ?? [];
  }
  return [];
}

export function forcedWinInSlices(
  state: GameState,
  options: ForcedWinOptions = {},
): Sliced<ForcedWin | null> {
  checkState(state);
  if (!isRecord(options as unknown)) refuse('invalid-option', 'options', options, 'an object');
  const left = movesLeft(state);
  const { maxMoves = left === null ? movesWithoutLimit : maxProofMoves } = options;
  if (!isWholeBetween(maxMoves, 1, maxProofMoves)) {
    refuse('invalid-option', 'maxMoves', maxMoves, `a whole number from 1 to ${maxProofMoves}`);
  }
  const moves = Math.min(maxMoves, left ?? maxMoves);
  return bounded(shortestWin(state, moves), moves);
}

/**
 * The fewest moves that reach the goal whatever tiles fall, and every first move that does it. It
 * gives `null` if there is no such win, as in a game that is won already or has no goal.
 * @throws {@link GameError} with the code `'search-limit'` if the position needs more than about a
 * second of search, or with another if an argument is not allowed.
 */
export function findForcedWin(state: GameState, options?: ForcedWinOptions): ForcedWin | null {
  return finish(forcedWinInSlices(state, options));
}

/** A new tile, and the board with it. */
interface Outcome {
  readonly tile: Placement;
  readonly grid: Grid;
  /** That of the best reply. */
  readonly risk: number;
}

function riskAfter(grid: Grid, direction: number, rules: Rules): number {
  const slid = grid.slice();
  return slideGrid(slid, direction, rules) === blocked
    ? Infinity
    : riskAmongObstacles(slid, rules.columns);
}

/** Every new tile that can follow a slide, the one that leaves the worst board first. */
function listOutcomes(slid: Grid, rules: Rules): Outcome[] {
  const { columns } = rules;
  const newTiles = listNewTiles(rules);
  const outcomes = [...slid.keys()]
    .filter((cell) => slid[cell] === 0)
    .flatMap((cell) =>
      newTiles.map(({ rank }) => {
        const tile = { row: (cell / columns) | 0, column: cell % columns, value: valueOf(rank) };
        const grid = slid.slice();
        grid[cell] = rank;
        const risks = directions.map((_, reply) => riskAfter(grid, reply, rules));
        return { tile, grid, risk: Math.min(...risks) };
      }),
    );
  return outcomes.sort((one, other) => other.risk - one.risk || 0);
}

function* longestDefence(state: GameState, direction: number, maxMoves: number): Sliced<Placement> {
  const { rules } = state;
  const slid = toGrid(state);
  const score = state.score + slideGrid(slid, direction, rules);
  const outcomes = listOutcomes(slid, rules);
  let worst = outcomes[0]!.tile;
  const goal = Goal.of(state);
  if (!goal) return worst;

  const prover = new Prover(rules, goal, maxMoves);
  function* winsWithin(grid: Grid, moves: number): Sliced<boolean> {
    for (let reply = 0; reply < 4 && moves > 0; reply++) {
      if (yield* prover.winsBy(grid, score, reply, moves)) return true;
    }
    return false;
  }
  // After `worst` the player needs this many moves. Only a tile that needs more takes its place.
  let needed = 0;
  for (const { tile, grid } of outcomes) {
    if (goal.isMet(grid, score)) continue;
    while (!(yield* winsWithin(grid, needed))) {
      worst = tile;
      if (++needed > maxMoves) return worst;
    }
  }
  return worst;
}

export function worstTileInSlices(state: GameState, direction: Direction): Sliced<Placement> {
  checkDirection(direction);
  const legal = legalMoves(state);
  if (!legal.includes(direction)) {
    const allowed = `a legal move (${legal.join(', ') || 'there is none'})`;
    refuse('invalid-direction', 'direction', direction, allowed);
  }
  const left = movesLeft(state);
  const moves = left === null ? movesWithoutLimit : Math.min(left - 1, maxProofMoves);
  return bounded(longestDefence(state, directions.indexOf(direction), moves), moves);
}

/**
 * The new tile, after this slide, that leaves {@link findForcedWin} no win, or else the longest.
 * Of equals it gives the one that leaves the worst board, and always the same. Play it as the
 * move's `newTile`.
 * @throws {@link GameError} if the move is not legal, and as {@link findForcedWin} does.
 */
export function worstTile(state: GameState, direction: Direction): Placement {
  return finish(worstTileInSlices(state, direction));
}
