import { legalMoves } from '../../game/queries.js';
import { checkState, type GameState } from '../../game/state.js';
import { isWon } from '../../game/status.js';
import { directions } from '../../rules/direction.js';
import { refuse } from '../../rules/errors.js';
import { passesAll, resolveRules, ruleNames, type Rules } from '../../rules/rules.js';
import { rankToReach, toGrid, type Grid } from '../board/grid.js';
import { evaluateMoves, type MoveValue, type SearchOptions } from '../search/suggest.js';
import { finish, type Sliced } from '../slices.js';
import { Chances } from './chances.js';
import { longestSide } from './numbering.js';

/**
 * Perfect play for one small game. The first call may take seconds, and later ones look it up.
 * Its methods throw a `GameError` for a state that is played by other rules.
 */
export interface ExactSolver {
  /** The chance of reaching the target under perfect play: 1 once it has been reached. */
  winChance(state: GameState): number;
  /** Every legal move with that chance, best first. Of equals, the better board comes first. */
  evaluateMoves(state: GameState): MoveValue[];
}

/** 3×3 can be solved up to this target. The next has several times as many boards. */
const largestTargetOfNine = 256;

/** How equal moves are told apart. */
const tieBreak: SearchOptions = { depth: 4 };

/** A gap of this many ranks between large tiles can never be closed on six cells. */
const endlessGap = 3;
/** Room for the ranks that new tiles can add up to, and for six endless gaps above them. */
const maxRanks = 11 + 6 * endlessGap;

/** For a target above `maxRanks`: the same game with narrower gaps, and that rank to win. */
function narrowGaps(grid: Grid, winningRank: number): Grid {
  const lowered = new Map([[winningRank, Math.min(winningRank, maxRanks)]]);
  let above = winningRank;
  for (const rank of new Set(grid.slice().sort().reverse())) {
    lowered.set(rank, Math.min(rank, lowered.get(above)! - Math.min(above - rank, endlessGap)));
    above = rank;
  }
  return grid.map((rank) => lowered.get(rank)!);
}

export function isSolvable(rules: Rules): rules is Rules & { target: number } {
  const isNine = rules.rows * rules.columns === 9;
  return passesAll(rules, {
    rows: (rows) => rows <= longestSide,
    columns: (columns) => columns <= longestSide,
    merge: (merge) => merge === 'chain' || merge === 'classic',
    mergeScore: () => true,
    target: (target) => target !== null && (!isNine || target <= largestTargetOfNine),
    fourChance: () => true,
    obstacles: (obstacles) => !obstacles,
    newTiles: (newTiles) => !newTiles,
    targetScore: (targetScore) => !targetScore,
    moveLimit: (moveLimit) => !moveLimit,
  });
}

/** An {@link ExactSolver} that works in slices. */
export class PerfectPlay {
  readonly #rules: Rules;
  readonly #winningRank: number;
  readonly #chances: Chances;

  constructor(rules: Rules & { target: number }) {
    this.#rules = rules;
    this.#winningRank = rankToReach(rules.target);
    this.#chances = new Chances(rules, Math.min(this.#winningRank, maxRanks));
  }

  /** A rule that makes `rules` another game than this one. The score plays no part in winning. */
  differsBy(rules: Rules): keyof Rules | undefined {
    return ruleNames.find((name) => name !== 'mergeScore' && rules[name] !== this.#rules[name]);
  }

  *winChance(state: GameState): Sliced<number> {
    return Math.max(...(yield* this.#byDirection(state)));
  }

  *evaluateMoves(state: GameState, amongEquals = tieBreak): Sliced<MoveValue[]> {
    const chances = yield* this.#byDirection(state);
    const best = Math.max(...chances);
    const isTied = chances.filter((chance) => chance === best).length > 1;
    const moves = isTied
      ? evaluateMoves(state, amongEquals).map(({ direction }) => direction)
      : legalMoves(state);
    return moves
      .map((direction) => ({ direction, value: chances[directions.indexOf(direction)]! }))
      .sort((one, other) => other.value - one.value);
  }

  *#byDirection(state: GameState): Sliced<number[]> {
    checkState(state);
    const name = this.differsBy(state.rules);
    if (name) {
      const allowed = `${JSON.stringify(this.#rules[name]) ?? 'left out'}, as in the solver's rules`;
      refuse('invalid-rules', `state.rules.${name}`, state.rules[name], allowed);
    }
    if (isWon(state)) return directions.map(() => 1);
    return yield* this.#chances.ofMoves(narrowGaps(toGrid(state), this.#winningRank));
  }
}

/** The one that was used last. It is large, so it is not kept for its own sake. */
let latest: WeakRef<PerfectPlay> | undefined;

/** Perfect play by these rules, with all that it has solved if it is still in memory. */
export function perfectPlayFor(rules: Rules): PerfectPlay | null {
  if (!isSolvable(rules)) return null;
  const known = latest?.deref();
  if (known && !known.differsBy(rules)) return known;
  const play = new PerfectPlay(rules);
  latest = new WeakRef(play);
  return play;
}

/**
 * Perfect play on a board of up to six cells, or on 3×3 up to a target of 256. It gives `null` for
 * a larger game, for one with no target, and for a level.
 * @throws {@link GameError} if a rule is not allowed.
 */
export function createExactSolver(rules: Partial<Rules>): ExactSolver | null {
  const resolved = resolveRules(rules);
  if (!isSolvable(resolved)) return null;
  const play = new PerfectPlay(resolved);
  return {
    winChance: (state) => finish(play.winChance(state)),
    evaluateMoves: (state) => finish(play.evaluateMoves(state)),
  };
}
