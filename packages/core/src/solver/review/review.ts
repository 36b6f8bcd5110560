import { gameReducer } from '../../game/reducer.js';
import type { GameState } from '../../game/state.js';
import { isWon } from '../../game/status.js';
import type { Direction } from '../../rules/direction.js';
import { isLevel, resolveRules, type Rules } from '../../rules/rules.js';
import { positionAt } from '../../session/history.js';
import { checkSession, pastOf, type Session } from '../../session/session.js';
import { stepsOf } from '../../session/steps.js';
import { isSolvable, perfectPlayFor } from '../exact/exact-solver.js';
import { evaluateMoves, type MoveValue } from '../search/suggest.js';
import { exactThresholds, reviewDepth, searchThresholds, type Thresholds } from './calibration.js';

/** One move of a game, beside the others that could have been made. */
export interface MoveReview {
  /** The session's cursor just after the move, so from 1. */
  move: number;
  played: Direction;
  /** It is the played move wherever no other is better. */
  best: Direction;
  /** `'forced'` if no other move was legal. Where {@link canJudge} is false, none is a mistake. */
  verdict: 'forced' | 'best' | 'good' | 'mistake' | 'blunder';
  /** Every legal move, best first. */
  values: MoveValue[];
  /** Whether the values are true chances of winning. */
  exact: boolean;
}

/** Ranks `played` first among its equals, so that no other is shown as better. */
function preferring(played: Direction, values: MoveValue[]): MoveValue[] {
  const order = ({ direction }: MoveValue): number => (direction === played ? 0 : 1);
  return values.sort((one, other) => other.value - one.value || order(one) - order(other));
}

function verdictOn(
  played: Direction,
  values: MoveValue[],
  thresholds: Thresholds | null,
): MoveReview['verdict'] {
  if (values.length === 1) return 'forced';
  const loss = values[0]!.value - values.find(({ direction }) => direction === played)!.value;
  if (loss === 0) return 'best';
  if (!thresholds || loss <= thresholds.mistake) return 'good';
  return loss <= thresholds.blunder ? 'mistake' : 'blunder';
}

/** The reviews, with `undefined` between them wherever longer work can pause. */
export function* reviewInSlices(session: Session): Generator<MoveReview | undefined, void> {
  const { rules } = session.game;
  const perfectPlay = perfectPlayFor(rules);
  const thresholds = searchThresholds(rules);
  // Without a fast path, a level would take many times as long at the usual depth.
  const maxDepth = isLevel(rules) && !thresholds ? 3 : Infinity;
  const search = { depth: Math.min(reviewDepth(rules), maxDepth) };
  let before: GameState = positionAt(pastOf(session).history, 0);
  let move = 0;
  for (const { action, state: after } of stepsOf(session)) {
    move++;
    if (action.type === 'move') {
      const played = action.direction;
      const exact = perfectPlay !== null && !isWon(before);
      const found = exact
        ? yield* perfectPlay.evaluateMoves(before)
        : evaluateMoves(before, search);
      const values = preferring(played, found);
      // The search only looks to survive, and so could find fault with the move that wins.
      const wins = isWon(after) && !isWon(before);
      const forSearch = wins ? null : thresholds;
      const verdict = verdictOn(played, values, exact ? exactThresholds : forSearch);
      yield { move, played, best: values[0]!.direction, verdict, values, exact };
    } else {
      yield;
    }
    before = gameReducer(after, { type: 'continue' });
  }
}

/**
 * Reviews each recorded move, those that can be redone included, as it is asked for. Edits are left
 * out. The same session always gets the same review.
 * @throws {@link GameError} if `session` is not a session.
 */
export function reviewGame(session: Session): Iterable<MoveReview> {
  checkSession(session);
  return {
    *[Symbol.iterator]() {
      for (const review of reviewInSlices(session)) if (review) yield review;
    },
  };
}

/**
 * Whether a review can tell mistakes in games by these rules. If not, a review with no mistakes is
 * no praise.
 * @throws {@link GameError} if a rule is not allowed.
 */
export function canJudge(rules: Partial<Rules>): boolean {
  const resolved = resolveRules(rules);
  const largestTile = 2 ** (resolved.rows * resolved.columns + 1);
  const canBeWon = isSolvable(resolved) && resolved.target <= largestTile;
  return canBeWon || searchThresholds(resolved) !== null;
}
