import type { Random } from '../../game/random.js';
import type { Grid } from './grid.js';

/** What {@link Engine.slide} gives, having changed nothing, if a tile would grow too large for it. */
export const outgrown = -2;

/** A mutable board behind a simulator. Cells count in reading order, and directions as `directions`. */
export interface Engine {
  /** The largest rank that it can hold. */
  readonly topRank: number;
  /** Gives the points, or `blocked`, or {@link outgrown}. */
  slide(direction: number): number;
  canMove(direction: number): boolean;
  /** Whether the board is full with no merge left. */
  isStuck(): boolean;
  /** Draws as `spawnTile` does: the whole part picks an empty cell, and the fraction the value. */
  spawn(random: Random): void;
  rankAt(cell: number): number;
  setRank(cell: number, rank: number): void;
  toGrid(): Grid;
  /** A copy of this engine, rules included. It is `spare` itself if that can hold one. */
  copy(spare?: Engine): Engine;
}
