// Expectimax for 4×4. Every value is a risk of losing, so the player takes the least.
import type { Rules } from '../../rules/rules.js';
import type { Budget } from './budget.js';
import { mostDepth, type Search } from './deepen.js';
import { buildOddsTables, judge, oddsUnit } from '../evaluator/evaluator.js';
import { slideGrid, type Grid } from '../board/grid.js';
import {
  backward,
  blockSwap,
  emptyCells,
  flipBlocks,
  packHalf,
  runningCounts,
  slideHalf,
  slideTable,
  topRank,
} from '../board/packed.js';
import { weightLayers } from '../evaluator/weights.js';

/** A reply whose odds are worse than the best one's by more than this many units is dropped. */
const margin = 16;
/** Where a line of play ends, a 4 is not tried in a cell if it is less likely than this. */
const leastFourShare = 0.04;
/** The odds of a blocked move, above those of any board. */
const blockedOdds = 1 << 24;
/** Odds are clamped to this far either side of even. */
const oddsRange = 1024;
/** The memo has two to this many slots. */
const memoBits = 15;

class Searcher {
  readonly #slides: Int32Array;
  readonly #odds: Int16Array;
  readonly #risks = Float32Array.from(
    { length: 2 * oddsRange + 1 },
    (_, index) => 1 / (1 + Math.exp((oddsRange - index) * oddsUnit)),
  );
  /** The transposition table. Four words a board: its halves, a stamp, and its risk as a float. */
  readonly #memo = new Int32Array(4 << memoBits);
  readonly #memoRisks = new Float32Array(this.#memo.buffer);
  /** A stamp is this plus a depth, so raising it forgets everything without touching the memo. */
  #epoch = 0;
  /** For each depth, the four boards to choose from: two halves and the odds. */
  readonly #choices = new Int32Array(12 * mostDepth);
  #fourChance = 0.5;
  /** A line of play less likely than this is judged where it stands. */
  #leastChance = 0.5;
  #budget!: Budget;

  constructor(merge: Rules['merge']) {
    this.#slides = slideTable(merge, false);
    this.#odds = buildOddsTables(weightLayers[merge]);
  }

  begin(root: Grid, rules: Rules, budget: Budget): Search {
    this.#epoch = (this.#epoch + 16) % 2 ** 30;
    if (this.#epoch === 0) this.#memo.fill(0);
    this.#fourChance = rules.fourChance;
    this.#budget = budget;
    return (direction, depth) => {
      budget.spend(1);
      const grid = root.slice();
      slideGrid(grid, direction, rules);
      const capped = grid.map((rank) => Math.min(rank, topRank));
      const top = packHalf(capped, 0);
      const bottom = packHalf(capped, 8);
      this.#leastChance = 0.1 * 0.3 ** (depth - 2);
      if (depth > 1) return this.#afterSlide(top, bottom, depth - 1, 1);
      return this.#toRisk(judge(this.#odds, top, bottom));
    };
  }

  #toRisk(odds: number): number {
    return this.#risks[Math.max(0, Math.min(2 * oddsRange, odds + oddsRange))]!;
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

    const inTop = emptyCells(top);
    const inBottom = emptyCells(bottom);
    const empty = (runningCounts(inTop) >>> 28) + (runningCounts(inBottom) >>> 28);
    let risk = 0;
    // First the 2s, then the 4s with the `rest` of the chance, unless the 2s stood in for them.
    for (let rank = 1, rest = 1; rank <= 2 && rest > 0; rank++) {
      let share = rank === 1 ? 1 - this.#fourChance : rest;
      const reached = (chance * share) / empty;
      const ends = depth === 1 || reached < this.#leastChance;
      if (ends && chance < 1 && rest - share < leastFourShare * empty) share = rest;
      rest -= share;
      if (share === 0) continue;
      if (this.#budget.spend(empty)) return 0;
      let total = 0;
      for (let upperLeft = inTop, lowerLeft = inBottom; upperLeft | lowerLeft;) {
        // The lowest empty cell that is left, as a 1 in one half and nothing in the other.
        const upper = upperLeft & -upperLeft;
        const lower = upper ? 0 : lowerLeft & -lowerLeft;
        upperLeft ^= upper;
        lowerLeft ^= lower;
        const least = this.#listChoices(top | (upper * rank), bottom | (lower * rank), 12 * depth);
        if (least === blockedOdds) total += 1;
        else total += ends ? this.#toRisk(least) : this.#choose(least, depth, reached);
      }
      risk += (share * total) / empty;
    }
    memo[slot] = top;
    memo[slot + 1] = bottom;
    memo[slot + 2] = stamp;
    return (this.#memoRisks[slot + 3] = Math.fround(risk));
  }

  /** Writes the four moves' results to `choices`, from `at` on, and gives their least odds. */
  #listChoices(top: number, bottom: number, at: number): number {
    const slides = this.#slides;
    const choices = this.#choices;
    let least = blockedOdds;
    for (let direction = 0; direction < 4; direction++) {
      if (direction === 2) {
        // The evaluator is symmetric, so a board may stay transposed.
        const upper = flipBlocks(top);
        const lower = flipBlocks(bottom);
        const swap = blockSwap(upper, lower);
        top = upper ^ (swap << 8);
        bottom = lower ^ swap;
      }
      const offset = (direction & 1) * backward;
      const upper = slideHalf(slides, offset, top);
      const lower = slideHalf(slides, offset, bottom);
      const odds = (upper ^ top) | (lower ^ bottom) ? judge(this.#odds, upper, lower) : blockedOdds;
      least += (odds - least) & ((odds - least) >> 31);
      choices[at++] = upper;
      choices[at++] = lower;
      choices[at++] = odds;
    }
    return least;
  }

  /** The least risk among the listed choices that are worth following. */
  #choose(leastOdds: number, depth: number, chance: number): number {
    const choices = this.#choices;
    let least = 1;
    for (let at = 12 * depth; at < 12 * depth + 12; at += 3) {
      if (choices[at + 2]! > leastOdds + margin) continue;
      least = Math.min(least, this.#afterSlide(choices[at]!, choices[at + 1]!, depth - 1, chance));
    }
    return least;
  }
}

const searchers: Partial<Record<Rules['merge'], Searcher>> = {};

/** Narrows the gaps between ranks until all fit in a nibble. The tiles keep their order. */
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
