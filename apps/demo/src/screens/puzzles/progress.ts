import type { PuzzleProgress } from '../../data/puzzles.js';
import { puzzles } from '../../game/puzzle/numbered.js';

export type PuzzleResult = 'unaided' | 'helped';

/** There is none for a puzzle that is not solved. */
export function resultOf(progress: PuzzleProgress, number: number): PuzzleResult | undefined {
  if (progress.unaided.includes(number)) return 'unaided';
  return progress.solved.includes(number) ? 'helped' : undefined;
}

/** The first other puzzle that is not solved, looking on from `number` and then from the start. */
export function nextUnsolved(progress: PuzzleProgress, number = 0): number | undefined {
  const open = puzzles
    .map((_, index) => index + 1)
    .filter((other) => other !== number && !resultOf(progress, other));
  return open.find((other) => other > number) ?? open[0];
}
