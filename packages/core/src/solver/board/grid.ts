// The general path: any size, any tile. Directions are numbered as in `directions`.
import type { GameState } from '../../game/state.js';
import type { Rules } from '../../rules/rules.js';

/** A board in reading order, as ranks: 0 is an empty cell, and n is the tile 2^n. */
export type Grid = Uint8Array;

/** In place of a rank: a cell that no tile enters. */
export const obstacle = 255;

/** The direction that slides a single row toward its first cell. */
export const left = 2;

/** What {@link slideGrid} gives for a move that changes nothing. */
export const blocked = -1;

export function rankOf(value: number): number {
  return value < 2 ** 31 ? value && 31 - Math.clz32(value) : Math.round(Math.log2(value));
}

export function valueOf(rank: number): number {
  return rank > 30 ? 2 ** rank : (1 << rank) & ~1;
}

/** The least rank whose tile is at least `value`. */
export function rankToReach(value: number): number {
  let rank = 1;
  while (2 ** rank < value) rank++;
  return rank;
}

/** A board with its obstacles and no tile. */
export function emptyGrid({ rows, columns, obstacles = [] }: Rules): Grid {
  const grid = new Uint8Array(rows * columns);
  for (const { row, column } of obstacles) grid[row * columns + column] = obstacle;
  return grid;
}

export function toGrid({ rules, tiles }: GameState): Grid {
  const grid = emptyGrid(rules);
  for (const { row, column, value } of tiles) grid[row * rules.columns + column] = rankOf(value);
  return grid;
}

/**
 * The rules that {@link slideGrid} and its callers play by. There is no slower path to fall back
 * on, so a new rule, or a new kind of merge, does not compile here until they know it.
 */
interface KnownRules {
  readonly rows: number;
  readonly columns: number;
  readonly merge: 'chain' | 'classic';
  readonly mergeScore: number | 'tile-value';
  readonly target: number | null;
  readonly fourChance: number;
  readonly obstacles?: unknown;
  readonly newTiles?: unknown;
  readonly targetScore?: number;
  readonly moveLimit?: number;
}
type GridRules = KnownRules & Record<Exclude<keyof Rules, keyof KnownRules>, never>;

/**
 * Pushes every line toward a wall, in place, and gives the points or {@link blocked}. It is the
 * solver's only line routine: the fast paths fill their tables from it.
 */
export function slideGrid(grid: Grid, direction: number, rules: GridRules): number {
  const { rows, columns, mergeScore } = rules;
  const chains = rules.merge === 'chain';
  const vertical = direction < 2;
  const length = vertical ? rows : columns;
  const step = (vertical ? columns : 1) * (direction & 1 ? -1 : 1);
  let points = 0;
  let moved = false;
  for (let line = 0; line < (vertical ? columns : rows); line++) {
    const wall = line * (vertical ? 1 : columns) - (direction & 1) * step * (length - 1);
    let free = wall;
    // No tile merges with one that lies between this cell and the wall.
    let barrier = wall;
    for (let left = length, from = wall; left > 0; left--, from += step) {
      let rank = grid[from]!;
      if (rank === 0) continue;
      if (rank === obstacle) {
        free = barrier = from + step;
        continue;
      }
      grid[from] = 0;
      while (free !== barrier && grid[free - step] === rank) {
        if (!chains) barrier = free;
        free -= step;
        grid[free] = 0;
        rank++;
        points += mergeScore === 'tile-value' ? valueOf(rank) : mergeScore;
        if (!chains) break;
      }
      grid[free] = rank;
      if (free !== from) moved = true;
      free += step;
    }
  }
  return moved ? points : blocked;
}

export function countEmpty(grid: Grid): number {
  let count = 0;
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] === 0) count++;
  return count;
}

export function isGridStuck(grid: Grid, columns: number): boolean {
  for (let cell = 0; cell < grid.length; cell++) {
    const rank = grid[cell];
    if (rank === obstacle) continue;
    if (rank === 0 || (cell >= columns && rank === grid[cell - columns])) return false;
    if (cell % columns > 0 && rank === grid[cell - 1]) return false;
  }
  return true;
}
