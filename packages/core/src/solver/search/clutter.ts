import { obstacle, type Grid } from '../board/grid.js';

/** Above the clutter of any board that is worth comparing. */
const lossCost = 1e6;

/**
 * Judges a board of any size by how untidy it is. Every tile costs, and so does every step between
 * neighbours, which is least when the tiles descend from a corner.
 */
export function riskOfGrid(grid: Grid, columns: number): number {
  let cost = 0;
  for (let cell = 0, column = 0; cell < grid.length; cell++) {
    const weight = grid[cell]! ** 2;
    cost += weight;
    if (column > 0) cost += Math.abs(weight - grid[cell - 1]! ** 2);
    if (cell >= columns) cost += Math.abs(weight - grid[cell - columns]! ** 2);
    if (++column === columns) column = 0;
  }
  return Math.min(1, cost / lossCost);
}

/**
 * The same for a board with obstacles. Like a wall, an obstacle makes no step, so large tiles may
 * lean on it. These tests would slow the search of every other board by a fifth.
 */
export function riskAmongObstacles(grid: Grid, columns: number): number {
  let cost = 0;
  for (let cell = 0; cell < grid.length; cell++) {
    if (grid[cell] === obstacle) continue;
    const weight = grid[cell]! ** 2;
    const left = cell % columns > 0 ? grid[cell - 1]! : obstacle;
    const above = cell >= columns ? grid[cell - columns]! : obstacle;
    cost += weight;
    if (left !== obstacle) cost += Math.abs(weight - left ** 2);
    if (above !== obstacle) cost += Math.abs(weight - above ** 2);
  }
  return Math.min(1, cost / lossCost);
}
