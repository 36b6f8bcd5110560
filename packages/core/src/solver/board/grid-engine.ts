import { draw, type Random } from '../../game/random.js';
import { pickValue } from '../../rules/new-tiles.js';
import type { Rules } from '../../rules/rules.js';
import type { Engine } from './engine.js';
import { blocked, countEmpty, isGridStuck, rankOf, slideGrid, type Grid } from './grid.js';

/** The general path: any size, any tile. */
export class GridEngine implements Engine {
  readonly topRank = Infinity;
  #rules: Rules;
  readonly #grid: Grid;
  /** Where a move is tried out. */
  #scratch: Grid | undefined;

  constructor(rules: Rules, grid: Grid) {
    this.#rules = rules;
    this.#grid = grid;
  }

  slide(direction: number): number {
    return slideGrid(this.#grid, direction, this.#rules);
  }

  canMove(direction: number): boolean {
    this.#scratch ??= this.#grid.slice();
    this.#scratch.set(this.#grid);
    return slideGrid(this.#scratch, direction, this.#rules) !== blocked;
  }

  isStuck(): boolean {
    return isGridStuck(this.#grid, this.#rules.columns);
  }

  spawn(random: Random): void {
    const grid = this.#grid;
    const scaled = draw(random) * countEmpty(grid);
    let skip = scaled | 0;
    const rank = rankOf(pickValue(this.#rules, scaled - skip));
    let cell = 0;
    while (grid[cell] !== 0 || skip-- > 0) cell++;
    grid[cell] = rank;
  }

  rankAt(cell: number): number {
    return this.#grid[cell]!;
  }

  setRank(cell: number, rank: number): void {
    this.#grid[cell] = rank;
  }

  toGrid(): Grid {
    return this.#grid.slice();
  }

  copy(spare?: Engine): Engine {
    if (!(spare instanceof GridEngine) || spare.#grid.length !== this.#grid.length) {
      return new GridEngine(this.#rules, this.#grid.slice());
    }
    spare.#rules = this.#rules;
    spare.#grid.set(this.#grid);
    return spare;
  }
}
