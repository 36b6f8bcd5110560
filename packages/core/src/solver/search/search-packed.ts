// Expectimax for 4×4. Every value is a risk of losing, so the player takes the least.
import type { Rules } from '../../rules/rules.js';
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
import { judge, oddsUnit } from '../evaluator/judge.js';
import { upright } from '../evaluator/orient.js';
import { buildOddsTables } from '../evaluator/tables.js';
import { weightLayers } from '../evaluator/weights.js';
import type { Budget } from './budget.js';
import { maxDepth, type Search } from './deepen.js';
import { notFound, Memo } from './memo.js';

/** A reply whose odds are worse than the best one's by more than this many units is dropped. */
const margin = 16;
/** At depth 2, a line of play less likely than this is judged where it stands. */
const firstMinChance = 0.1;
/** Each further depth multiplies that chance by this. */
const minChanceFactor = 0.3;
/** Where a line of play ends, a 4 is not tried in a cell if it is less likely than this. */
const minFourShare = 0.04;
/** The odds of a blocked move, above those of any board. */
const blockedOdds = 1 << 24;
/** Odds are clamped to this far either side of even. */
const oddsRange = 1024;
/** The memo has two to this many slots. */
const memoBits = 15;
/** A choice is a board's halves and its odds. A turn has one for each direction. */
const choiceLength = 3;
const turnLength = 4 * choiceLength;

class Searcher {
  readonly #slides: Int32Array;
  readonly #odds: Int16Array;
  readonly #risks = Float32Array.from(
    { length: 2 * oddsRange + 1 },
    (_, index) => 1 / (1 + Math.exp((oddsRange - index) * oddsUnit)),
  );
  readonly #memo = new Memo(memoBits);
  /** For each depth, the boards to choose from. */
  readonly #choices = new Int32Array(turnLength * maxDepth);
  #fourChance = 0.5;
  /** A line of play less likely than this is judged where it stands. */
  #minChance = 0.5;
  #budget!: Budget;

  constructor(merge: Rules['merge']) {
    this.#slides = slideTable(merge, false);
    this.#odds = buildOddsTables(weightLayers[merge]);
  }

  begin(root: Grid, rules: Rules, budget: Budget): Search {
    this.#memo.clear();
    this.#fourChance = rules.fourChance;
    this.#budget = budget;
    return (direction, depth) => {
      budget.spend(1);
      const grid = root.slice();
      slideGrid(grid, direction, rules);
      // Deeper boards are not turned again: a line of play that changes corners is seldom the best.
      const board = upright(grid.map((rank) => Math.min(rank, topRank)));
      const top = packHalf(board, 0);
      const bottom = packHalf(board, 8);
      this.#minChance = firstMinChance * minChanceFactor ** (depth - 2);
      if (depth > 1) return this.#afterSlide(top, bottom, depth - 1, 1);
      const swap = blockSwap(flipBlocks(top), flipBlocks(bottom));
      const left = flipBlocks(top) ^ (swap << 8);
      return this.#toRisk(judge(this.#odds, top, bottom, left, flipBlocks(bottom) ^ swap));
    };
  }

  #toRisk(odds: number): number {
    return this.#risks[Math.max(0, Math.min(2 * oddsRange, odds + oddsRange))]!;
  }

  /** The mean over every new tile. `chance` is that of coming this far. */
  #afterSlide(top: number, bottom: number, depth: number, chance: number): number {
    const known = this.#memo.riskAt(top, bottom, depth, maxDepth);
    if (known !== notFound) return known;

    const inTop = emptyCells(top);
    const inBottom = emptyCells(bottom);
    const empty = (runningCounts(inTop) >>> 28) + (runningCounts(inBottom) >>> 28);
    let risk = 0;
    // First the 2s, then the 4s with the `rest` of the chance, unless the 2s stood in for them.
    for (let rank = 1, rest = 1; rank <= 2 && rest > 0; rank++) {
      let share = rank === 1 ? 1 - this.#fourChance : rest;
      const reached = (chance * share) / empty;
      const ends = depth === 1 || reached < this.#minChance;
      if (ends && chance < 1 && rest - share < minFourShare * empty) share = rest;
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
        const least = this.#listChoices(top | (upper * rank), bottom | (lower * rank), depth);
        if (least === blockedOdds) total += 1;
        else total += ends ? this.#toRisk(least) : this.#choose(least, depth, reached);
      }
      risk += (share * total) / empty;
    }
    return this.#memo.keep(top, bottom, depth, risk);
  }

  /** Writes the four moves' results to the choices at `depth`, and gives their least odds. */
  #listChoices(top: number, bottom: number, depth: number): number {
    const slides = this.#slides;
    const choices = this.#choices;
    const swap = blockSwap(flipBlocks(top), flipBlocks(bottom));
    const left = flipBlocks(top) ^ (swap << 8);
    const right = flipBlocks(bottom) ^ swap;
    let least = blockedOdds;
    for (let move = 0, at = turnLength * depth; move < 4; move++, at += choiceLength) {
      // Columns slide as the rows of the transpose. The judge needs the result both ways.
      const isAcross = move < 2;
      const first = isAcross ? top : left;
      const second = isAcross ? bottom : right;
      const firstSlid = slideHalf(slides, (move & 1) * backward, first);
      const secondSlid = slideHalf(slides, (move & 1) * backward, second);
      choices[at + 2] = blockedOdds;
      if (firstSlid === first && secondSlid === second) continue;
      const firstFlipped = flipBlocks(firstSlid);
      const secondFlipped = flipBlocks(secondSlid);
      const swapBack = blockSwap(firstFlipped, secondFlipped);
      const firstTurned = firstFlipped ^ (swapBack << 8);
      const secondTurned = secondFlipped ^ swapBack;
      const odds = judge(
        this.#odds,
        (choices[at] = isAcross ? firstSlid : firstTurned),
        (choices[at + 1] = isAcross ? secondSlid : secondTurned),
        isAcross ? firstTurned : firstSlid,
        isAcross ? secondTurned : secondSlid,
      );
      choices[at + 2] = odds;
      // The lesser of the two, without a branch.
      least += (odds - least) & ((odds - least) >> 31);
    }
    return least;
  }

  /** The least risk among the listed choices that are worth following. */
  #choose(minOdds: number, depth: number, chance: number): number {
    const choices = this.#choices;
    let least = 1;
    for (let at = turnLength * depth; at < turnLength * (depth + 1); at += choiceLength) {
      if (choices[at + 2]! > minOdds + margin) continue;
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
