import type { Rules } from '../../rules/rules.js';
import { rankOf } from './grid.js';

/** A tile that can appear after a move. */
export interface NewTile {
  readonly rank: number;
  readonly chance: number;
}

/** Every tile that can appear, the smallest first. */
export function listNewTiles({ newTiles, fourChance }: Rules): NewTile[] {
  const weights = Object.entries(newTiles ?? { 2: 1 - fourChance, 4: fourChance });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return weights
    .filter(([, weight]) => weight > 0)
    .map(([value, weight]) => ({ rank: rankOf(Number(value)), chance: weight / total }));
}
