// Games are lost while many large tiles take up the board, which whole games seldom get to. So
// training plays short episodes, each from a board of an earlier one with its large tiles renumbered.
// Others start from a given formation, since the teacher would only ever build its own favourite.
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
/** How often an episode starts from one of the {@link formations} instead. */
const formationShare = 0.36;
/** Where players keep their six largest tiles: the cells of an upright board, from the largest down. */
const formations = [
  // A 2×3 corner block, in each order that falls along its rows and columns.
  [0, 1, 2, 4, 5, 6],
  [0, 1, 4, 2, 5, 6],
  [0, 1, 4, 5, 2, 6],
  [0, 1, 4, 5, 8, 9],
  [0, 1, 4, 8, 5, 9],
  // A snake through such a block.
  [0, 1, 2, 6, 5, 4],
  [0, 1, 5, 4, 8, 9],
  // Along the edge, and on from either end of the next row.
  [0, 1, 2, 3, 7, 6],
  [0, 1, 2, 3, 4, 5],
];
/** The rank of a formation's smallest tile is any of these. The harder ones come more often. */
const leastFormationRanks = [7, 8, 8, 9, 9, 9];

function largeRanks(grid: Grid): number[] {
  return [...new Set(grid)].filter((rank) => rank >= leastLargeRank).sort((a, b) => a - b);
}

export class Course {
  readonly #stages = stageShares.map(() => ({ boards: [] as Grid[], seen: 0 }));
  /** The games whose episodes began in a formation. Their boards would crowd the others out. */
  readonly #formationGames = new Set<Position>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  /** Keeps a board for later episodes, in place of the oldest of its stage. */
  remember(position: Position): void {
    if (this.#formationGames.has(position)) return;
    const grid = position.toGrid();
    const stage = this.#stages[largeRanks(grid).length];
    if (stage) stage.boards[stage.seen++ % boardsPerStage] = grid;
  }

  startEpisode(position: Position): void {
    if (draw(this.#random) < formationShare) this.#startInFormation(position);
    else this.#startInStage(position);
  }

  #startInFormation(position: Position): void {
    this.#formationGames.add(position);
    const cells = this.#anyOf(formations);
    const largest = this.#anyOf(leastFormationRanks) + cells.length - 1;
    const grid = new Uint8Array(16);
    cells.forEach((cell, place) => (grid[cell] = largest - place));
    position.setUpright(this.#renumber(grid));
    position.addTileTo(position.top, position.bottom);
    position.addTileTo(position.top, position.bottom);
  }

  #startInStage(position: Position): void {
    this.#formationGames.delete(position);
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
    position.setUpright(this.#renumber(this.#anyOf(this.#stages[stage]!.boards)));
  }

  #anyOf<Item>(items: readonly Item[]): Item {
    return items[Math.floor(draw(this.#random) * items.length)]!;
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
