import type { MoveReview } from '@2048/core/solver';
import { byCost } from './cost.js';

/** A slip's mark at the top of the plot. Places are in hundredths of the plot's width. */
export interface Mark {
  readonly slip: MoveReview;
  readonly x: number;
}

/** Wider than a mark, on the narrowest screen too. */
export const markGap = 5.5;
/** More would be pushed too far from their moves. */
const mostMarks = 10;

/** Marks for the costliest slips, in the order of play, pushed aside where they would touch. */
export function placeMarks(slips: readonly MoveReview[], moves: number): Mark[] {
  const marked = byCost(slips)
    .slice(0, mostMarks)
    .sort((one, other) => one.move - other.move);
  let last = -Infinity;
  return marked.map((slip, index) => {
    const roomForRest = 100 - (marked.length - 1 - index) * markGap;
    last = Math.min(Math.max((100 * (slip.move - 1)) / moves, last + markGap), roomForRest);
    return { slip, x: last };
  });
}

/** A mark is narrower than a finger, so a press near one is meant for it. */
export function markNear(marks: readonly Mark[], x: number): Mark | undefined {
  return marks.find((mark) => Math.abs(mark.x - x) <= markGap / 2);
}
