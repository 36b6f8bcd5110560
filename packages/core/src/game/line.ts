import type { Rules } from '../rules/rules.js';
import type { Tile } from './state.js';

/** What ends up in one cell: a tile, or two equal piles that merged. */
export type Pile = Tile | { readonly value: number; readonly front: Pile; readonly back: Pile };

/**
 * Merges one line, given as its tiles from the wall outward. Each tile slides up to the pile in
 * front of it and merges if they are equal. Under the chain rule the result looks ahead again;
 * under the classic rule, only two tiles that have not merged yet can.
 */
export function mergeLine(line: readonly Tile[], rule: Rules['merge']): Pile[] {
  const piles: Pile[] = [];
  for (const tile of line) {
    let back: Pile = tile;
    while (piles.length > 0) {
      const front = piles[piles.length - 1]!;
      if (front.value !== back.value) break;
      if (rule === 'classic' && ('front' in front || 'front' in back)) break;
      piles.pop();
      back = { value: front.value * 2, front, back };
    }
    piles.push(back);
  }
  return piles;
}

/** The points for the merge that makes a tile of `value`. */
export function mergePoints(value: number, { mergeScore }: Rules): number {
  return mergeScore === 'tile-value' ? value : mergeScore;
}
