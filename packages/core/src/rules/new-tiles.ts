import { isCellValue } from './board.js';
import { isBetween, refuse } from './errors.js';
import type { Rules } from './rules.js';

type Weights = NonNullable<Rules['newTiles']>;

/** Checks the weights of new tiles, and gives their one spelling: the smallest tile first. */
export function resolveNewTiles(given: Weights): Weights {
  const entries = Object.entries(given);
  for (const [key, weight] of entries) {
    const value = Number(key);
    if (!value || !isCellValue(value) || String(value) !== key) {
      refuse('invalid-rules', 'A key of rules.newTiles', key, 'a power of two from 2 to 2^52');
    }
    if (!isBetween(weight, Number.MIN_VALUE, Number.MAX_SAFE_INTEGER)) {
      refuse('invalid-rules', `rules.newTiles[${key}]`, weight, 'a weight above 0, up to 2^53 - 1');
    }
  }
  return Object.fromEntries(entries.sort(([one], [other]) => Number(one) - Number(other)));
}

/**
 * The value of a new tile, for a `fraction` from 0 up to 1. The values share that range by their
 * weights, the largest first. This is part of the save format and can never change.
 */
export function pickValue({ newTiles, fourChance }: Rules, fraction: number): number {
  if (!newTiles) return fraction < fourChance ? 4 : 2;
  const entries = Object.entries(newTiles);
  let rest = fraction * entries.reduce((total, [, weight]) => total + weight, 0);
  let index = entries.length - 1;
  for (; index > 0 && rest >= entries[index]![1]; index--) rest -= entries[index]![1];
  return Number(entries[index]![0]);
}
