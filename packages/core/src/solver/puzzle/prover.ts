// Proves or refutes a forced win. The player needs one move that wins, and the new tiles need one
// that spoils it, so each side stops at its first success and tries its last success first.
import type { Rules } from '../../rules/rules.js';
import type { Goal } from '../board/goal.js';
import { blocked, slideGrid, type Grid } from '../board/grid.js';
import { listNewTiles } from '../board/new-tiles.js';
import { highHash, lowHash, Memo } from '../search/memo.js';
import type { Sliced } from '../slices.js';

/** The most moves that a proof may have. */
export const maxProofMoves = 6;

/** Work is counted in cells that were slid. This much is a slice. */
const workPerSlice = 20_000;
/** On an ordinary computer. */
export const slicesPerMs = 5;

/** As risks, for the memo. */
const wins = 0;
const fails = 1;

export class Prover {
  readonly #rules: Rules;
  readonly #goal: Goal;
  /** Of the new tiles that do not win by themselves, the smallest first. */
  readonly #ranks: number[];
  /** Its own, since other searches run between its slices. */
  readonly #memo: Memo;
  // These three have an entry for each number of moves that are left.
  readonly #boards: Grid[] = [];
  readonly #lastWinner = new Uint8Array(maxProofMoves + 1);
  readonly #lastSpoiler = new Uint8Array(maxProofMoves + 1);
  #work = 0;

  constructor(rules: Rules, goal: Goal, moves: number) {
    this.#rules = rules;
    this.#goal = goal;
    this.#ranks = listNewTiles(rules)
      .map(({ rank }) => rank)
      .filter((rank) => rank < goal.rank);
    this.#memo = new Memo(4 + 2 * moves);
  }

  /** Whether this move, as the first of at most `moves`, wins whatever tiles fall. */
  *winsBy(grid: Grid, score: number, direction: number, moves: number): Sliced<boolean> {
    const points = this.#slide(grid, direction, moves);
    if (points === blocked) return false;
    return (
      this.#isWon(score + points, moves) || (yield* this.#beatsEveryTile(score + points, moves))
    );
  }

  /** Leaves the result in the board for `moves`, and gives the points or `blocked`. */
  #slide(grid: Grid, direction: number, moves: number): number {
    const slid = (this.#boards[moves] ??= grid.slice());
    for (let cell = 0; cell < grid.length; cell++) slid[cell] = grid[cell]!;
    this.#work += grid.length;
    return slideGrid(slid, direction, this.#rules);
  }

  /** Whether the slide just made wins, or else any tile after it does. */
  #isWon(score: number, moves: number): boolean {
    return this.#ranks.length === 0 || this.#goal.isMet(this.#boards[moves]!, score);
  }

  /** Whether the slide just made, the first of `moves`, leaves a forced win after every new tile. */
  *#beatsEveryTile(score: number, moves: number): Sliced<boolean> {
    const grid = this.#boards[moves]!;
    const left = moves - 1;
    // The smallest tile may fall every time.
    if (left === 0 || !this.#goal.isWithinReach(grid, score, left, this.#ranks[0]!)) return false;
    const low = lowHash(grid, this.#goal.keyOf(score));
    const high = highHash(grid);
    if (this.#memo.riskAt(low, high, 1, left) === wins) return true;
    if (this.#memo.riskAt(low, high, left, maxProofMoves) === fails) return false;
    if (this.#work >= workPerSlice) {
      this.#work -= workPerSlice;
      yield;
    }

    for (let tried = 0, cell = this.#lastSpoiler[left]!; tried < grid.length; tried++, cell++) {
      if (cell === grid.length) cell = 0;
      if (grid[cell] !== 0) continue;
      for (const rank of this.#ranks) {
        grid[cell] = rank;
        if (this.#winsAtOnce(grid, score, left)) continue;
        if (left > 1 && (yield* this.#winsLater(grid, score, left))) continue;
        this.#lastSpoiler[left] = cell;
        this.#memo.keep(low, high, left, fails);
        return false;
      }
      grid[cell] = 0;
    }
    this.#memo.keep(low, high, left, wins);
    return true;
  }

  #winsAtOnce(grid: Grid, score: number, moves: number): boolean {
    for (let tried = 0; tried < 4; tried++) {
      const direction = tried ^ this.#lastWinner[1]!;
      const points = this.#slide(grid, direction, moves);
      if (points === blocked || !this.#isWon(score + points, moves)) continue;
      this.#lastWinner[1] = direction;
      return true;
    }
    return false;
  }

  *#winsLater(grid: Grid, score: number, moves: number): Sliced<boolean> {
    for (let tried = 0; tried < 4; tried++) {
      const direction = tried ^ this.#lastWinner[moves]!;
      const points = this.#slide(grid, direction, moves);
      if (points === blocked || !(yield* this.#beatsEveryTile(score + points, moves))) continue;
      this.#lastWinner[moves] = direction;
      return true;
    }
    return false;
  }
}
