// Expectimax for any board. It is slower than the searches for 3×3 and 4×4, and has no limits.
import type { Rules } from '../../rules/rules.js';
import { blocked, countEmpty, slideGrid, type Grid } from '../board/grid.js';
import { listNewTiles } from '../board/new-tiles.js';
import type { Budget } from './budget.js';
import { riskOfGrid } from './clutter.js';
import type { Search } from './deepen.js';
import { emptyMemo, forgotten, highHash, lowHash, type Memo } from './memo.js';

/** A line of play less likely than this is judged where it stands. */
const leastChance = 1e-4;

function begin(root: Grid, rules: Rules, memo: Memo, budget: Budget): Search {
  const { columns } = rules;
  const newTiles = listNewTiles(rules);
  const work = root.length >> 2;
  const scratch: Grid[] = [];

  /** A blocked move is as bad as a loss. `chance` is that of coming this far. */
  function afterMove(grid: Grid, direction: number, depth: number, chance: number): number {
    const slid = (scratch[depth] ??= grid.slice());
    slid.set(grid);
    if (slideGrid(slid, direction, rules) === blocked) return 1;
    if (depth === 1 || chance < leastChance) return riskOfGrid(slid, columns);

    const low = lowHash(slid, 0);
    const high = highHash(slid);
    const known = memo.riskAt(low, high, depth);
    return known === forgotten
      ? memo.keep(low, high, depth, afterNewTile(slid, depth - 1, chance))
      : known;
  }

  /** The mean, over every new tile, of the best reply's risk. */
  function afterNewTile(grid: Grid, depth: number, chance: number): number {
    const empty = countEmpty(grid);
    let total = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] !== 0) continue;
      for (const tile of newTiles) {
        const share = tile.chance / empty;
        if (budget.spend(work)) return 0;
        grid[cell] = tile.rank;
        let least = 1;
        for (let reply = 0; reply < 4; reply++) {
          least = Math.min(least, afterMove(grid, reply, depth, chance * share));
        }
        total += share * least;
      }
      grid[cell] = 0;
    }
    return total;
  }

  return (direction, depth) => {
    budget.spend(work);
    return afterMove(root, direction, depth, 1);
  };
}

export function searchGrid(grid: Grid, rules: Rules): (budget: Budget) => Search {
  const memo = emptyMemo();
  return (budget) => begin(grid, rules, memo, budget);
}
