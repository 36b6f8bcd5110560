// Expectimax for 3×3. A board is three lines, and a line's code is three 4-bit ranks, the first
// lowest. Nothing is pruned: lines of play meet again so often that a memo keeps the tree narrow.
//
// A new 4 counts as two moves. So every line of play ends at about one sum of tiles, and a board is
// always met at one depth.
import { passesAll, type Rules } from '../../rules/rules.js';
import { left, slideGrid, type Grid } from '../board/grid.js';
import type { Budget } from './budget.js';
import { lineClutter, riskOfClutter } from './line-clutter.js';
import type { Search } from './deepen.js';
import { emptyMemo, notFound, type Memo } from './memo.js';

const side = 3;
const lineBits = 4 * side;
const codes = 1 << lineBits;
/** Nine such tiles, and all the new ones of a search, still merge into one that fits in 4 bits. */
const topRank = 11;

function codeOf(grid: Grid, from: number): number {
  return grid[from]! | (grid[from + 1]! << 4) | (grid[from + 2]! << 8);
}

/** The line that crosses three others at the cell `shift` bits up in each. */
function across(a: number, b: number, c: number, shift: number): number {
  return ((a >> shift) & 0xf) | (((b >> shift) & 0xf) << 4) | (((c >> shift) & 0xf) << 8);
}

class Searcher {
  /** For each line, its slide toward its first cell. */
  readonly #slides = new Uint16Array(codes);
  readonly #outerClutter = new Float32Array(codes);
  readonly #innerClutter = new Float32Array(codes);
  #fourChance = 0.5;
  #memo!: Memo;
  #budget!: Budget;

  constructor(rules: Rules) {
    const oneRow = { ...rules, rows: 1 };
    const line = new Uint8Array(side);
    for (let code = 0; code < codes; code++) {
      for (let cell = 0; cell < side; cell++) line[cell] = (code >> (4 * cell)) & 0xf;
      this.#outerClutter[code] = lineClutter(line, false);
      this.#innerClutter[code] = lineClutter(line, true);
      slideGrid(line, left, oneRow);
      this.#slides[code] = codeOf(line, 0);
    }
  }

  begin(root: Grid, rules: Rules, memo: Memo, budget: Budget): Search {
    this.#fourChance = rules.fourChance;
    this.#memo = memo;
    this.#budget = budget;
    return (direction, depth) => {
      budget.spend(1);
      const grid = root.slice();
      slideGrid(grid, direction, rules);
      return this.#afterSlide(codeOf(grid, 0), codeOf(grid, 3), codeOf(grid, 6), depth - 1);
    };
  }

  /** The mean over every new tile, with `depth` moves still to make. */
  #afterSlide(a: number, b: number, c: number, depth: number): number {
    if (depth <= 0) return this.#judge(a, b, c);
    const low = Math.min(a, c) | (b << lineBits);
    const high = Math.max(a, c);
    const known = this.#memo.riskAt(low, high, depth);
    if (known !== notFound) return known;

    const fourChance = this.#fourChance;
    let empty = 0;
    let total = 0;
    for (let line = 0; line < side; line++) {
      const code = line === 0 ? a : line === 1 ? b : c;
      for (let shift = 0; shift < lineBits; shift += 4) {
        if ((code >> shift) & 0xf) continue;
        empty++;
        for (let rank = 1; rank <= 2; rank++) {
          const chance = rank === 1 ? 1 - fourChance : fourChance;
          if (chance === 0) continue;
          if (this.#budget.spend(1)) return 0;
          const filled = code | (rank << shift);
          const first = line === 0 ? filled : a;
          const second = line === 1 ? filled : b;
          const third = line === 2 ? filled : c;
          total += chance * this.#bestMove(first, second, third, depth - rank);
        }
      }
    }
    return this.#memo.keep(low, high, depth, total / empty);
  }

  #bestMove(a: number, b: number, c: number, depth: number): number {
    const slides = this.#slides;
    let least = 1;
    // A board is as good as its mirror image, so it is turned until each wall has been the first.
    for (let turn = 0; turn < 4; turn++) {
      const slidA = slides[a]!;
      const slidB = slides[b]!;
      const slidC = slides[c]!;
      if ((slidA ^ a) | (slidB ^ b) | (slidC ^ c)) {
        least = Math.min(least, this.#afterSlide(slidA, slidB, slidC, depth));
      }
      const first = across(c, b, a, 0);
      const second = across(c, b, a, 4);
      c = across(c, b, a, 8);
      a = first;
      b = second;
    }
    return least;
  }

  #judge(a: number, b: number, c: number): number {
    const outer = this.#outerClutter;
    const inner = this.#innerClutter;
    const rows = outer[a]! + inner[b]! + outer[c]!;
    const columns =
      outer[across(a, b, c, 0)]! + inner[across(a, b, c, 4)]! + outer[across(a, b, c, 8)]!;
    return riskOfClutter(rows + columns);
  }
}

const searchers: Partial<Record<Rules['merge'], Searcher>> = {};

/** Gives `null` for a board of another size, or one with a tile above 2048. */
export function searchNine(grid: Grid, rules: Rules): ((budget: Budget) => Search) | null {
  const fits = passesAll(rules, {
    rows: (rows) => rows === side,
    columns: (columns) => columns === side,
    merge: (merge) => merge === 'chain' || merge === 'classic',
    mergeScore: () => true,
    target: () => true,
    fourChance: () => true,
    obstacles: (obstacles) => !obstacles,
    newTiles: (newTiles) => !newTiles,
    targetScore: () => true,
    moveLimit: () => true,
  });
  if (!fits || grid.some((rank) => rank > topRank)) return null;
  const searcher = (searchers[rules.merge] ??= new Searcher(rules));
  const memo = emptyMemo();
  return (budget) => searcher.begin(grid, rules, memo, budget);
}
