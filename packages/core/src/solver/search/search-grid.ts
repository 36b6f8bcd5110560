// Expectimax for any board and any rules. It is slower than the searches for 3×3 and 4×4.
import type { GameState } from '../../game/state.js';
import type { Goal } from '../board/goal.js';
import { blocked, countEmpty, slideGrid, toGrid, type Grid } from '../board/grid.js';
import { listNewTiles, type NewTile } from '../board/new-tiles.js';
import type { Budget } from './budget.js';
import { riskAmongObstacles, riskOfGrid } from './clutter.js';
import type { Search } from './deepen.js';
import { riskOfMissing } from './line-clutter.js';
import { emptyMemo, notFound, highHash, lowHash, type Memo } from './memo.js';
import { leanToCorner } from './mirrors.js';

/** A goal that must be met in so many moves. A risk is then that of missing it. */
export interface Deadline {
  readonly goal: Goal;
  readonly moves: number;
}

/** A line of play less likely than this is judged where it stands. */
const minChance = 1e-4;

function begin(state: GameState, deadline: Deadline | null, memo: Memo, budget: Budget): Search {
  const { rules } = state;
  const { columns } = rules;
  const root = toGrid(state);
  const newTiles = listNewTiles(rules);
  const goal = deadline?.goal;
  const winsAlone = ({ rank }: NewTile): boolean => !!goal && rank >= goal.rank;
  const riskOfLosing = rules.obstacles ? riskAmongObstacles : riskOfGrid;
  const judge = goal ? riskOfMissing(root, columns) : riskOfLosing;
  /** After a last slide that falls short, only the new tile can still win. */
  const lastRisk = newTiles.reduce((risk, tile) => risk - (winsAlone(tile) ? tile.chance : 0), 1);
  const work = root.length >> 2;
  const scratch: Grid[] = [];
  const image = root.slice();
  /** The moves that the deadline allows beyond the depth of the search. */
  let spare = 0;

  /** A blocked move is as bad as a loss. `chance` is that of coming this far. */
  function afterMove(
    grid: Grid,
    score: number,
    direction: number,
    depth: number,
    chance: number,
  ): number {
    const slid = (scratch[depth] ??= grid.slice());
    slid.set(grid);
    const points = slideGrid(slid, direction, rules);
    if (points === blocked) return 1;
    if (goal?.isMet(slid, score + points)) return 0;
    if (goal && depth + spare === 1) return lastRisk;
    if (depth === 1 || chance < minChance) return judge(slid, columns);

    const key = goal ? leanToCorner(slid, rules, image) : slid;
    const low = lowHash(key, goal ? goal.keyOf(score + points) ^ spare : 0);
    const high = highHash(key);
    const known = memo.riskAt(low, high, depth);
    return known === notFound
      ? memo.keep(low, high, depth, afterNewTile(slid, score + points, depth - 1, chance))
      : known;
  }

  /** The mean, over every new tile, of the best reply's risk. */
  function afterNewTile(grid: Grid, score: number, depth: number, chance: number): number {
    if (goal && !goal.isWithinReach(grid, score, depth + spare, newTiles.at(-1)!.rank)) return 1;
    const empty = countEmpty(grid);
    let total = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell] !== 0) continue;
      for (const tile of newTiles) {
        if (winsAlone(tile)) continue;
        const share = tile.chance / empty;
        if (budget.spend(work)) return 0;
        grid[cell] = tile.rank;
        let least = 1;
        for (let reply = 0; reply < 4 && least > 0; reply++) {
          least = Math.min(least, afterMove(grid, score, reply, depth, chance * share));
        }
        total += share * least;
      }
      grid[cell] = 0;
    }
    return total;
  }

  return (direction, wanted) => {
    budget.spend(work);
    const depth = Math.min(wanted, deadline?.moves ?? wanted);
    spare = deadline ? deadline.moves - depth : 0;
    return afterMove(root, state.score, direction, depth, 1);
  };
}

export function searchGrid(
  state: GameState,
  deadline: Deadline | null,
): (budget: Budget) => Search {
  const memo = emptyMemo();
  return (budget) => begin(state, deadline, memo, budget);
}
