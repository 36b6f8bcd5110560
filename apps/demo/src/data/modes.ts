import type { Rules } from '@2048/core';

export const merges = ['chain', 'classic'] as const;
export const sizes = [3, 4, 5, 6, 7, 8] as const;

export type Size = (typeof sizes)[number];

/** Each mode has its own saved game, best score and statistics. */
export interface Mode {
  readonly merge: Rules['merge'];
  readonly size: Size;
}

export const targets: Readonly<Record<Size, number>> = {
  3: 256,
  4: 2048,
  5: 8192,
  6: 16384,
  7: 32768,
  8: 65536,
};

/** A saved game is found by its rules, so they are written out here and can never change. */
export function rulesOf({ merge, size }: Mode): Rules {
  const mergeScore = merge === 'chain' ? 4 : 'tile-value';
  return { rows: size, columns: size, merge, mergeScore, target: targets[size], fourChance: 0.1 };
}
