// Judges a 3×3 board by how untidy its six lines are. The costs were fitted to lose as little as
// possible against the exact solver. They do not carry over to larger boards.
import type { Grid } from '../board/grid.js';

/** A tile's mass, which is how much it matters, is its rank to this power. */
const massPower = 1.8;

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

export function lineClutter(line: Grid, isInner: boolean): number {
  let cost = 0;
  let rise = 0;
  let fall = 0;
  let lastMass = line[0]! ** massPower;
  let lastTile = 0;
  for (const rank of line) {
    const mass = rank ** massPower;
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
