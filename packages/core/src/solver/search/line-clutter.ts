// Judges a board by how untidy its lines are. The costs were fitted on 3×3, to lose as little as
// possible against the exact solver. On larger boards they serve to reach a goal, not to survive.
import { obstacle, type Grid } from '../board/grid.js';

/** For each rank, a tile's mass, which is how much it matters. */
const masses = /* @__PURE__ */ Float64Array.from({ length: obstacle }, (_, rank) => rank ** 1.8);

/** For each tile, so that merges pay. */
const tileCost = 2.5;
/** For each unit of mass in a line along a wall, and in one through the middle. */
const outerMassCost = 0.2;
const innerMassCost = 0.45;
/** For two tiles that a slide would bring together, if they differ. */
const mismatchCost = 10;
const rankGapCost = 0.8;
/** For each change of mass from cell to cell. */
const stepCost = 0.5;
/** On top of `stepCost`, for the changes that go against the line's slope. */
const bendCost = 1;

/** A board with this much clutter has a risk of a half. */
const evenClutter = 774;

/** Of the cells from `from` in steps of `step`, short of `end`. An obstacle starts the line anew. */
export function lineClutter(
  grid: Grid,
  isInner: boolean,
  from = 0,
  step = 1,
  end = grid.length,
): number {
  let cost = 0;
  let rise = 0;
  let fall = 0;
  let lastMass = 0;
  let lastTile = 0;
  for (let cell = from; cell < end; cell += step) {
    const rank = grid[cell]!;
    if (rank === obstacle) {
      cost += lineClutter(grid, isInner, cell + step, step, end);
      break;
    }
    const mass = masses[rank]!;
    if (cell === from) lastMass = mass;
    if (mass > lastMass) rise += mass - lastMass;
    else fall += lastMass - mass;
    lastMass = mass;
    if (rank === 0) continue;
    cost += tileCost + mass * (isInner ? innerMassCost : outerMassCost);
    if (lastTile && lastTile !== rank)
      cost += mismatchCost + rankGapCost * Math.abs(rank - lastTile);
    lastTile = rank;
  }
  return cost + stepCost * (rise + fall) + bendCost * Math.min(rise, fall);
}

/** From 0 to under 1, so that no board is as bad as a lost one. */
export function riskOfClutter(clutter: number): number {
  return clutter / (clutter + evenClutter);
}

function boardClutter(grid: Grid, columns: number): number {
  const { length } = grid;
  let clutter = 0;
  for (let from = 0; from < length; from += columns) {
    clutter += lineClutter(grid, from > 0 && from < length - columns, from, 1, from + columns);
  }
  for (let from = 0; from < columns; from++) {
    clutter += lineClutter(grid, from > 0 && from < columns - 1, from, columns, length);
  }
  return clutter;
}

/**
 * Guesses the risk of missing a goal: a half for a board as untidy as `start`, with odds that grow
 * as the sixth power of its clutter.
 */
export function riskOfMissing(start: Grid, columns: number): (grid: Grid) => number {
  const startClutter = boardClutter(start, columns);
  return (grid) => {
    const ratio = boardClutter(grid, columns) / startClutter;
    const cube = ratio * ratio * ratio;
    return 1 - 1 / (1 + cube * cube);
  };
}
