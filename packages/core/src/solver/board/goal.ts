import type { GameState } from '../../game/state.js';
import { isWon } from '../../game/status.js';
import type { Rules } from '../../rules/rules.js';
import { obstacle, rankToReach, valueOf, type Grid } from './grid.js';

/** What wins a game: a tile, a score, or whichever comes first. */
export class Goal {
  /** The least rank that wins. */
  readonly rank: number;
  readonly #score: number;
  readonly #mergeScore: Rules['mergeScore'];

  private constructor({ target, targetScore = Infinity, mergeScore }: Rules) {
    this.rank = target === null ? Infinity : rankToReach(target);
    this.#score = targetScore;
    this.#mergeScore = mergeScore;
  }

  /** Gives `null` if the game has no goal, or was won already. */
  static of(state: GameState): Goal | null {
    const { target, targetScore } = state.rules;
    return (target === null && !targetScore) || isWon(state) ? null : new Goal(state.rules);
  }

  isMet(grid: Grid, score: number): boolean {
    for (let cell = 0; cell < grid.length; cell++) {
      if (grid[cell]! >= this.rank && grid[cell] !== obstacle) return true;
    }
    return score >= this.#score;
  }

  /** False if no merging could win, even with `count` new tiles of up to `newRank`. */
  isWithinReach(grid: Grid, score: number, count: number, newRank: number): boolean {
    let tiles = count;
    let sum = count * valueOf(newRank);
    // A merge adds the value that it makes to the sum of every tile's value times its rank.
    let weighted = 0;
    for (let cell = 0; cell < grid.length; cell++) {
      const rank = grid[cell]!;
      if (rank === 0 || rank === obstacle) continue;
      tiles++;
      sum += valueOf(rank);
      weighted += valueOf(rank) * rank;
    }
    if (newRank >= this.rank || sum >= valueOf(this.rank)) return true;
    const mergeScore = this.#mergeScore;
    const points =
      mergeScore === 'tile-value' ? sum * Math.log2(sum) - weighted : tiles * mergeScore;
    return score + points >= this.#score;
  }

  /** Tells apart, in a memo, the scores that differ for this goal. */
  keyOf(score: number): number {
    if (this.#score === Infinity) return 0;
    scoreAsFloat[0] = score;
    return scoreAsWords[0]! ^ scoreAsWords[1]!;
  }
}

const scoreAsFloat = new Float64Array(1);
const scoreAsWords = new Int32Array(scoreAsFloat.buffer);
