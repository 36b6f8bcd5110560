import { gameReducer, type Direction, type GameState } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import { isSlip } from './findings.js';
import { outcomeReason, shapeReason, winsAtOnce, type Reason } from './reasons.js';

/** A reviewed move, and the one to hold against it. */
export interface Comparison {
  readonly review: MoveReview;
  /** The position that both start from. */
  readonly before: GameState;
  readonly wins: boolean;
  /** Absent if no move is to be preferred to the played one. */
  readonly other?: Direction;
  readonly reason?: Reason | undefined;
}

export function compare(position: GameState, review: MoveReview): Comparison {
  const { played, best, values } = review;
  const before = gameReducer(position, { type: 'continue' });
  // The search may look only to survive, so a win comes before its pick.
  if (winsAtOnce(before, played)) return { review, before, wins: true };
  const other = values.find(({ direction }) => winsAtOnce(before, direction))?.direction ?? best;
  if (other === played) return { review, before, wins: false };
  const reason =
    outcomeReason(before, played, other) ??
    (isSlip(review) ? shapeReason(before, played, other) : undefined);
  return { review, before, wins: false, other, reason };
}

/** Whether the other move is known to be better, and not merely the solver's pick. */
export function isFault({ review, reason }: Comparison): boolean {
  return isSlip(review) || reason?.kind === 'win';
}

/** The verdict whose colour the played move has. */
export function toneOf(move: Comparison): MoveReview['verdict'] {
  if (move.wins) return 'best';
  return isFault(move) && !isSlip(move.review) ? 'mistake' : move.review.verdict;
}
