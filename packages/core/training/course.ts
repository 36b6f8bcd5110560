// Games are lost while many large tiles take up the board, which whole games seldom get to. So
// training plays short episodes, each from a board of an earlier one with its large tiles renumbered.
import { draw, type Random } from '../src/game/random.js';
import type { Grid } from '../src/solver/board/grid.js';
import type { Position } from './position.js';

/** The rank of 512. A tile that large stays for hundreds of turns, whatever its value. */
export const leastLargeRank = 9;
/** The rank of 16384. Tiles are renumbered up to it, so that a merge still fits in a nibble. */
const mostLargeRank = 14;
/** How often an episode starts with each number of large tiles. With none, it is a new game. */
const stageShares = [0.05, 0.06, 0.09, 0.17, 0.28, 0.26, 0.09];
const boardsPerStage = 4096;

function largeRanks(grid: Grid): number[] {
  return [...new Set(grid)].filter((rank) => rank >= leastLargeRank).sort((a, b) => a - b);
}

export class Course {
  readonly #stages = stageShares.map(() => ({ boards: [] as Grid[], seen: 0 }));
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Keeps a board for later episodes, in place of the oldest of its stage. */
  remember(position: Position): void {
    const grid = position.toGrid();
    const stage = this.#stages[largeRanks(grid).length];
    if (stage) stage.boards[stage.seen++ % boardsPerStage] = grid;
  }

  startEpisode(position: Position): void {
    let stage = 0;
    for (let rest = draw(this.#random); stage < stageShares.length - 1; stage++) {
      if ((rest -= stageShares[stage]!) < 0) break;
    }
    while (stage > 0 && this.#stages[stage]!.boards.length === 0) stage--;
    if (stage === 0) {
      position.addTileTo(0, 0);
      position.addTileTo(position.top, position.bottom);
      return;
    }
    const { boards } = this.#stages[stage]!;
    position.setUpright(this.#renumber(boards[Math.floor(draw(this.#random) * boards.length)]!));
  }

  /** Gives the large tiles random large values in the same order. */
  #renumber(grid: Grid): Grid {
    const before = largeRanks(grid);
    const after: number[] = [];
    for (let rank = leastLargeRank; rank <= mostLargeRank; rank++) {
      const chance = (before.length - after.length) / (mostLargeRank + 1 - rank);
      if (draw(this.#random) < chance) after.push(rank);
    }
    return grid.map((rank) => after[before.indexOf(rank)] ?? rank);
  }
}
