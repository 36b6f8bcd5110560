// Tuning holds boards in Int32Arrays, as the two halves of `packed.ts` side by side.
import { draw, seedRandom, type Random } from '../src/game/random.js';
import { chainRules, type Rules } from '../src/index.js';
import {
  blockSwap,
  emptyCells,
  flipBlocks,
  pickCell,
  runningCounts,
  slideHalf,
  slideTable,
} from '../src/solver/board/packed.js';

/** Writes the transpose of a board to `boards[at]` and the place after it. */
export function transpose(top: number, bottom: number, boards: Int32Array, at: number): void {
  const upper = flipBlocks(top);
  const lower = flipBlocks(bottom);
  const swap = blockSwap(upper, lower);
  boards[at] = upper ^ (swap << 8);
  boards[at + 1] = lower ^ swap;
}

const checkpointTurns = 64;
/** Beyond 32768 + 16384, tiles are about to outgrow their nibbles. */
const mostTurns = 22_000;

/** An endless supply of positions. A loss mostly goes back a little, to practise what was hard. */
export class Playout {
  top = 0;
  bottom = 0;
  /** What {@link listSlides} found. */
  readonly slides = new Int32Array(8);
  readonly #table: Int32Array;
  readonly #random: Random;
  readonly #checkpoints = new Int32Array(1024);
  #turns = 0;

  constructor(merge: Rules['merge'], seed: string) {
    this.#table = slideTable(merge, false);
    this.#random = seedRandom(seed);
    this.#restart();
  }

  draw(): number {
    return draw(this.#random);
  }

  /** Fills `slides` with the boards that the legal moves leave, and counts them. */
  listSlides(): number {
    const { slides } = this;
    const table = this.#table;
    transpose(this.top, this.bottom, slides, 0);
    const left = slides[0]!;
    const right = slides[1]!;
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const top = direction < 2 ? left : this.top;
      const bottom = direction < 2 ? right : this.bottom;
      const offset = (direction & 1) << 16;
      const upper = slideHalf(table, offset, top);
      const lower = slideHalf(table, offset, bottom);
      if (upper === top && lower === bottom) continue;
      // Every evaluator here is symmetric, so a board may stay transposed.
      slides[2 * count] = upper;
      slides[2 * count++ + 1] = lower;
    }
    return count;
  }

  /** Goes to a board that a move left, and adds a new tile. */
  visit(top: number, bottom: number): void {
    const topCounts = runningCounts(emptyCells(top));
    const bottomCounts = runningCounts(emptyCells(bottom));
    const inTop = topCounts >>> 28;
    const scaled = this.draw() * (inTop + (bottomCounts >>> 28));
    const skip = scaled | 0;
    const rank = scaled - skip < chainRules.fourChance ? 2 : 1;
    this.top = skip < inTop ? top | (pickCell(topCounts, skip) * rank) : top;
    this.bottom = skip < inTop ? bottom : bottom | (pickCell(bottomCounts, skip - inTop) * rank);
  }

  /** Like {@link visit}, as a turn of the game. */
  play(top: number, bottom: number): void {
    if (this.#turns % checkpointTurns === 0) {
      const at = (2 * this.#turns) / checkpointTurns;
      this.#checkpoints[at] = top;
      this.#checkpoints[at + 1] = bottom;
    }
    this.#turns++;
    this.visit(top, bottom);
  }

  /** Call between lines of play: after a loss, or just to keep the game within its bounds. */
  resume(isLost: boolean, retryChance: number): void {
    if (this.#turns > mostTurns) return this.#restart();
    if (!isLost) return;
    const checkpoint = Math.floor(this.#turns / checkpointTurns - 1 - this.draw() * 16);
    if (checkpoint < 1 || this.draw() > retryChance) return this.#restart();
    this.#turns = checkpoint * checkpointTurns;
    this.play(this.#checkpoints[2 * checkpoint]!, this.#checkpoints[2 * checkpoint + 1]!);
  }

  #restart(): void {
    this.#turns = 0;
    this.visit(0, 0);
    this.visit(this.top, this.bottom);
  }
}
