import * as v from 'valibot';
import { countSchema, openStored } from './storage/stored.js';

const progressSchema = v.object({
  /** The numbers of the puzzles that were solved, with or without help. */
  solved: v.array(countSchema),
  /** Of those, the ones that were ever solved without. */
  unaided: v.array(countSchema),
});

export type PuzzleProgress = v.InferOutput<typeof progressSchema>;

export const storedPuzzles = openStored('puzzles', progressSchema, { solved: [], unaided: [] });

export function mergePuzzles(here: PuzzleProgress, there: PuzzleProgress): PuzzleProgress {
  const both = (name: keyof PuzzleProgress): number[] =>
    [...new Set([...here[name], ...there[name]])].sort((one, other) => one - other);
  return { solved: both('solved'), unaided: both('unaided') };
}

export function recordPuzzle(number: number, { assisted }: { assisted: boolean }): void {
  const solved = [number];
  storedPuzzles.update((here) => mergePuzzles(here, { solved, unaided: assisted ? [] : solved }));
}
