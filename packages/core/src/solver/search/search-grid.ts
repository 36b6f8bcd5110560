// Expectimax for any board. It is slower and weaker than the packed search, and has no limits.
import type { Rules } from '../../rules/rules.js';
import type { Budget } from './budget.js';
import type { Search } from './deepen.js';
import { blocked, countEmpty, slideGrid, type Grid } from '../board/grid.js';

/** A line of play less likely than this is judged where it stands. */
const leastChance = 1e-4;

/** Above the clutter of any board that is worth comparing. */
const lossCost = 1e6;

/**
 * How untidy a board is. Every tile costs, and so does every step between neighbours, which is
 * least when the tiles descend from a corner.
 */
function clutter(grid: Grid, columns: number): number {
  let cost = 0;
  for (let cell = 0, column = 0; cell < grid.length; cell++) {
    const weight = grid[cell]! ** 2;
    cost += weight;
    if (column > 0) cost += Math.abs(weight - grid[cell - 1]! ** 2);
    if (cell >= columns) cost += Math.abs(weight - grid[cell - columns]! ** 2);
    if (++column === columns) column = 0;
  }
  return cost;
}

export function searchGrid(root: Grid, rules: Rules, budget: Budget): Search {
  const { columns, fourChance } = rules;
  const work = root.length >> 2;
  const scratch: Grid[] = [];

  function afterMove(grid: Grid, direction: number, depth: number, chance: number): number {
    const slid = (scratch[depth] ??= grid.slice());
    slid.set(grid);
    if (slideGrid(slid, direction, rules) === blocked) return Infinity;
    if (depth === 1 || chance < leastChance) return clutter(slid, columns);

    const empty = countEmpty(slid);
    let total = 0;
    for (let cell = 0; cell < slid.length; cell++) {
      if (slid[cell] !== 0) continue;
      for (let rank = 1; rank <= 2; rank++) {
        const share = (rank === 2 ? fourChance : 1 - fourChance) / empty;
        if (share === 0) continue;
        if (budget.spend(work)) return 0;
        slid[cell] = rank;
        let best = lossCost;
        for (let reply = 0; reply < 4; reply++) {
          best = Math.min(best, afterMove(slid, reply, depth - 1, chance * share));
        }
        total += share * best;
      }
      slid[cell] = 0;
    }
    return total;
  }

  return (direction, depth) => {
    budget.spend(work);
    return Math.min(1, afterMove(root, direction, depth, 1) / lossCost);
  };
}
