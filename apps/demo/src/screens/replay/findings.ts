import { isWon, type Session } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import { byCost } from './cost.js';

/** What a review has found so far, arranged for showing. */
export interface Findings {
  /** By the cursor of the position that the move was played from. */
  readonly byPosition: ReadonlyMap<number, MoveReview>;
  /** Mistakes and blunders, in order. */
  readonly slips: readonly MoveReview[];
  /** The slip that cost most. */
  readonly costliest: MoveReview | undefined;
  /** Whether some values are true chances of winning. */
  readonly exact: boolean;
  /** Of the moves where there was a choice, the share that the solver would have played too. */
  readonly agreement: number;
}

export function isSlip({ verdict }: MoveReview): boolean {
  return verdict === 'mistake' || verdict === 'blunder';
}

export function findingsOf(moves: readonly MoveReview[]): Findings {
  const chosen = moves.filter(({ verdict }) => verdict !== 'forced');
  const slips = moves.filter(isSlip);
  return {
    byPosition: new Map(moves.map((review) => [review.move - 1, review])),
    slips,
    costliest: byCost(slips)[0],
    exact: moves.some((review) => review.exact),
    agreement: chosen.filter(({ verdict }) => verdict === 'best').length / (chosen.length || 1),
  };
}

/** The position before the next slip. After the last one, it begins again. */
export function nextSlip({ slips }: Findings, cursor: number): number | undefined {
  const next = slips.find(({ move }) => move - 1 > cursor) ?? slips[0];
  return next && next.move - 1;
}

/** The chance of winning after `direction`, or after the best move, where it is known exactly. */
export function chanceOf(review: MoveReview, direction = review.best): number | undefined {
  if (!review.exact) return undefined;
  return review.values.find((value) => value.direction === direction)?.value;
}

/** The chance of winning from the position on show, under perfect play. */
export function chanceAt({ byPosition }: Findings, { game, cursor }: Session): number | undefined {
  if (isWon(game)) return 1;
  if (game.status === 'lost') return 0;
  const review = byPosition.get(cursor);
  return review && chanceOf(review);
}

/** It says 0% or 100% only of a certainty. */
export function percent(chance: number): string {
  const tenths = Math.round(chance * 1000);
  if (tenths === 0 && chance > 0) return '<0.1%';
  if (tenths === 1000 && chance < 1 - 1e-9) return '>99.9%';
  return `${tenths / 10}%`;
}
