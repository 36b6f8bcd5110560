import { obstacle, type Grid } from '../board/grid.js';

/** Above the clutter of any board that is worth comparing. */
const lossCost = 1e6;

/** An obstacle is like a wall: any tile may lean on it. */
function stepTo(neighbour: number, weight: number): number {
  return neighbour === obstacle ? 0 : Math.abs(weight - neighbour ** 2);
}

/**
 * Judges a board of any size by how untidy it is. Every tile costs, and so does every step between
 * neighbours, which is least when the tiles descend from a corner.
 */
export function riskOfGrid(grid: Grid, columns: number): number {
  let cost = 0;
  for (let cell = 0, column = 0; cell < grid.length; cell++) {
    if (grid[cell] !== obstacle) {
      const weight = grid[cell]! ** 2;
      cost += weight;
      if (column > 0) cost += stepTo(grid[cell - 1]!, weight);
      if (cell >= columns) cost += stepTo(grid[cell - columns]!, weight);
    }
    if (++column === columns) column = 0;
  }
  return Math.min(1, cost / lossCost);
}
