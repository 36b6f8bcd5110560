// Judges a board of any size by how untidy its lines are. The weights were fitted on 3×3, to lose
// as little as possible against the exact solver.
import type { Grid } from '../board/grid.js';

/** How much a tile matters, by its rank. */
const masses = Float64Array.from({ length: 65 }, (_, rank) => rank ** 1.8);

/** For each tile, so that merges pay. */
const tileCost = 2.5;
const massCost = 0.2;
/** On top of `massCost`, in a line that does not run along a wall. */
const innerMassCost = 0.25;
/** For two tiles that a slide would bring together, if they differ. */
const mismatchCost = 10;
const rankGapCost = 0.8;
/** For each change of mass from cell to cell. */
const stepCost = 0.5;
/** On top of `stepCost`, for the steps that go against the line's slope. */
const bendCost = 1;

/** A board with this much clutter in each cell has a risk of a half. */
const evenClutter = 86;

/** The clutter of the `length` cells that lie `step` apart from `first` on. */
export function lineClutter(
  grid: Grid,
  first: number,
  step: number,
  length: number,
  isInner: boolean,
): number {
  const perMass = isInner ? massCost + innerMassCost : massCost;
  let cost = 0;
  let rise = 0;
  let fall = 0;
  let lastMass = masses[grid[first]!]!;
  let lastTile = 0;
  for (let left = length, cell = first; left > 0; left--, cell += step) {
    const rank = grid[cell]!;
    const mass = masses[rank]!;
    if (mass > lastMass) rise += mass - lastMass;
    else fall += lastMass - mass;
    lastMass = mass;
    if (rank === 0) continue;
    cost += tileCost + perMass * mass;
    if (lastTile && lastTile !== rank)
      cost += mismatchCost + rankGapCost * Math.abs(rank - lastTile);
    lastTile = rank;
  }
  return cost + stepCost * (rise + fall) + bendCost * Math.min(rise, fall);
}

/** From 0 to under 1, so that no board is as bad as a lost one. */
export function riskOfClutter(clutter: number, cells: number): number {
  return clutter / (clutter + evenClutter * cells);
}

export function riskOfGrid(grid: Grid, rows: number, columns: number): number {
  let clutter = 0;
  for (let row = 0; row < rows; row++) {
    clutter += lineClutter(grid, row * columns, 1, columns, row > 0 && row < rows - 1);
  }
  for (let column = 0; column < columns; column++) {
    clutter += lineClutter(grid, column, columns, rows, column > 0 && column < columns - 1);
  }
  return riskOfClutter(clutter, grid.length);
}
