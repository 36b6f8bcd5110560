// Expectimax for 4×4. Every value is a risk of losing, so the player takes the least.
import type { Rules } from '../rules/rules.js';
import type { Budget, Search } from './deepen.js';
import { buildOddsTables, judge, oddsUnit } from './evaluator.js';
import { slideGrid, type Grid } from './grid.js';
import {
  blockSwap,
  emptyCells,
  flipBlocks,
  packHalf,
  runningCounts,
  slideTable,
  topRank,
} from './packed.js';
import { weightLayers } from './weights.js';

/** A reply whose odds are worse than the best one's by more than this is not followed. */
const margin = 0.2 / oddsUnit;

const memoBits = 16;

class Searcher {
  readonly #slides: Int32Array;
  readonly #odds: Int16Array;
  readonly #risks: Float32Array;
  /** Four words a board: its two halves, its stamp, and through `memoRisks`, its risk. */
  readonly #memo = new Int32Array(4 << memoBits);
  readonly #memoRisks = new Float32Array(this.#memo.buffer);
  /** A stamp is this plus a depth, so raising it forgets everything without touching the memo. */
  #epoch = 0;
  /** For each depth, up to four boards to choose from: two halves and the odds. */
  readonly #choices = new Int32Array(16 * 12);
  #fourChance = 0.5;
  #leastChance = 0.5;
  #budget!: Budget;

  constructor(merge: Rules['merge']) {
    this.#slides = slideTable(merge, false);
    this.#odds = buildOddsTables(weightLayers[merge]);
    this.#risks = Float32Array.from(
      { length: 4096 },
      (_, i) => 1 / (1 + Math.exp((2048 - i) * oddsUnit)),
    );
  }

  begin(root: Grid, rules: Rules, budget: Budget): Search {
    this.#epoch = (this.#epoch + 16) % 2 ** 30;
    if (this.#epoch === 0) this.#memo.fill(0);
    this.#fourChance = rules.fourChance;
    this.#budget = budget;
    return (direction, depth) => {
      const grid = root.slice();
      slideGrid(grid, direction, rules);
      grid.forEach((rank, cell) => (grid[cell] = Math.min(rank, topRank)));
      const top = packHalf(grid, 0);
      const bottom = packHalf(grid, 8);
      this.#leastChance = 0.1 * 0.2 ** (depth - 2);
      if (depth > 1) return this.#afterSlide(top, bottom, depth - 1, 1);
      return this.#toRisk(judge(this.#odds, top, bottom));
    };
  }

  #toRisk(odds: number): number {
    return this.#risks[Math.max(0, Math.min(4095, odds + 2048))]!;
  }

  /** The mean over every new tile. `chance` is that of coming this far. */
  #afterSlide(top: number, bottom: number, depth: number, chance: number): number {
    const memo = this.#memo;
    const hash = Math.imul(top ^ Math.imul(bottom ^ (bottom >>> 15), 0x85ebca6b), 0x9e3779b1);
    const slot = (hash >>> (32 - memoBits)) << 2;
    const stamp = this.#epoch + depth;
    if (memo[slot] === top && memo[slot + 1] === bottom && memo[slot + 2]! >= stamp) {
      return this.#memoRisks[slot + 3]!;
    }

    let inTop = emptyCells(top);
    let inBottom = emptyCells(bottom);
    const empty = (runningCounts(inTop) >>> 28) + (runningCounts(inBottom) >>> 28);
    if (this.#budget.spend(2 * empty)) return 0;
    const four = this.#fourChance / empty;
    const two = (1 - this.#fourChance) / empty;
    let risk = 0;
    while (inTop | inBottom) {
      // The lowest empty cell, as a 2 in one half and nothing in the other.
      const upper = inTop & -inTop;
      const lower = upper ? 0 : inBottom & -inBottom;
      inTop ^= upper;
      inBottom ^= lower;
      if (two > 0) risk += two * this.#afterSpawn(top | upper, bottom | lower, depth, chance * two);
      if (four > 0)
        risk +=
          four * this.#afterSpawn(top | (upper << 1), bottom | (lower << 1), depth, chance * four);
    }
    memo[slot] = top;
    memo[slot + 1] = bottom;
    memo[slot + 2] = stamp;
    return (this.#memoRisks[slot + 3] = Math.fround(risk));
  }

  /** The least over every move. */
  #afterSpawn(top: number, bottom: number, depth: number, chance: number): number {
    const slides = this.#slides;
    const choices = this.#choices;
    const start = 12 * depth;
    let end = start;
    let leastOdds = 1e6;
    for (let direction = 0; direction < 4; direction++) {
      if (direction === 2) {
        const upper = flipBlocks(top, -1);
        const lower = flipBlocks(bottom, -1);
        const swap = blockSwap(upper, lower, -1);
        top = upper ^ (swap << 8);
        bottom = lower ^ swap;
      }
      const offset = (direction & 1) << 16;
      const upper =
        (slides[offset | (top & 0xffff)]! & 0xffff) | (slides[offset | (top >>> 16)]! << 16);
      const lower =
        (slides[offset | (bottom & 0xffff)]! & 0xffff) | (slides[offset | (bottom >>> 16)]! << 16);
      if (upper === top && lower === bottom) continue;
      const odds = judge(this.#odds, upper, lower);
      leastOdds = Math.min(leastOdds, odds);
      choices[end++] = upper;
      choices[end++] = lower;
      choices[end++] = odds;
    }
    if (end === start) return 1;
    if (depth === 1 || chance < this.#leastChance) return this.#toRisk(leastOdds);

    let least = 1;
    for (let at = start; at < end; at += 3) {
      const behind = choices[at + 2]! - leastOdds;
      if (behind > margin) continue;
      least = Math.min(least, this.#afterSlide(choices[at]!, choices[at + 1]!, depth - 1, chance));
    }
    return least;
  }
}

const searchers: Partial<Record<Rules['merge'], Searcher>> = {};

/** Narrows the gaps between ranks until all fit in a nibble. Equal tiles stay equal, and no others. */
function fitRanks(grid: Grid): Grid | null {
  if (grid.every((rank) => rank <= topRank)) return grid;
  const ranks = [...new Set(grid)].filter((rank) => rank > 2).sort((a, b) => a - b);
  for (let widestGap = topRank; widestGap > 0; widestGap--) {
    const lowered = [0, 1, 2];
    let previous = 2;
    for (const rank of ranks) {
      lowered[rank] = lowered[previous]! + Math.min(rank - previous, widestGap);
      previous = rank;
    }
    if (lowered[previous]! <= topRank) return grid.map((rank) => lowered[rank]!);
  }
  return null;
}

/** Gives `null` for a board of another size, or one with too many kinds of tile to pack. */
export function searchPacked(grid: Grid, rules: Rules): ((budget: Budget) => Search) | null {
  const root = rules.rows === 4 && rules.columns === 4 && fitRanks(grid);
  if (!root) return null;
  const searcher = (searchers[rules.merge] ??= new Searcher(rules.merge));
  return (budget) => searcher.begin(root, rules, budget);
}
