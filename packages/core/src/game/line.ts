import type { Rules } from '../rules/rules.js';
import type { Tile } from './state.js';

/** What ends up in one cell: a tile, or two equal piles that merged. */
export type Pile = (Tile & { readonly front?: never }) | MergedPile;

interface MergedPile {
  readonly value: number;
  readonly front: Pile;
  readonly back: Pile;
}

/**
 * The line routine. A line's tiles slide to the wall one by one, the nearest first, and this
 * brings in one of them. The line's cells are `wall`, `wall + step` and so on, and the first
 * `height` of them are taken. The result is how many are taken afterwards.
 *
 * A tile merges with an equal pile in front of it. Under the chain rule the result looks ahead
 * again; under the classic rule, whatever has merged is done for this move.
 */
export function stackTile(
  cells: (Pile | undefined)[],
  wall: number,
  step: number,
  height: number,
  tile: Tile,
  chains: boolean,
): number {
  let back: Pile = tile;
  let cell = wall + Math.imul(height, step);
  for (; height > 0; height--) {
    const front = cells[cell - step]!;
    if (front.value !== back.value) break;
    if (!chains && (front.front || back.front)) break;
    back = { value: front.value * 2, front, back };
    cells[cell] = undefined;
    cell -= step;
  }
  cells[cell] = back;
  return height + 1;
}

/** The points for the merge that makes a tile of `value`. */
export function mergePoints(value: number, { mergeScore }: Rules): number {
  return mergeScore === 'tile-value' ? value : mergeScore;
}
