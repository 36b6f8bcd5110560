// Judges a board of any size by how untidy its lines are.
import type { Grid } from '../board/grid.js';

/** How much a tile matters, by its rank. */
const masses = Float64Array.from({ length: 65 }, (_, rank) => rank ** 1.8);

/** For each tile, so that merges pay. */
const tileCost = 2.5;
/** For two tiles that a slide would bring together, if they differ. */
const mismatchCost = 10;
const rankGapCost = 0.8;

/** The costs for each unit of mass, which depend on the board's size. */
export interface MassCosts {
  /** For a tile in a line that runs along a wall. */
  readonly outer: number;
  readonly inner: number;
  /** For each change from cell to cell. */
  readonly step: number;
  /** On top of `step`, for the changes that go against the line's slope. */
  readonly bend: number;
}

/** Fitted on 3×3, to lose as little as possible against the exact solver. */
export const smallBoardCosts: MassCosts = { outer: 0.2, inner: 0.45, step: 0.5, bend: 1 };
/** Chosen by games on 5×5, where the large tiles need more than one line. */
const largeBoardCosts: MassCosts = { outer: 0.8, inner: 0.8, step: 0.2, bend: 3 };

/** A board with this much clutter in each cell has a risk of a half. */
const evenClutter = 86;

/** The clutter of the `length` cells that lie `step` apart from `first` on. */
export function lineClutter(
  grid: Grid,
  first: number,
  step: number,
  length: number,
  isInner: boolean,
  costs: MassCosts,
): number {
  const perMass = isInner ? costs.inner : costs.outer;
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
  return cost + costs.step * (rise + fall) + costs.bend * Math.min(rise, fall);
}

/** From 0 to under 1, so that no board is as bad as a lost one. */
export function riskOfClutter(clutter: number, cells: number): number {
  return clutter / (clutter + evenClutter * cells);
}

export function riskOfGrid(grid: Grid, rows: number, columns: number): number {
  const costs = grid.length <= 9 ? smallBoardCosts : largeBoardCosts;
  let clutter = 0;
  for (let row = 0; row < rows; row++) {
    clutter += lineClutter(grid, row * columns, 1, columns, row > 0 && row < rows - 1, costs);
  }
  for (let column = 0; column < columns; column++) {
    clutter += lineClutter(grid, column, columns, rows, column > 0 && column < columns - 1, costs);
  }
  return riskOfClutter(clutter, grid.length);
}
