// The student is the shipped evaluator with exact weights. It learns the teacher's order of boards.
import { listWeights, weightCount, weightsPerBoard } from './features.js';
import { boardLength, mostBoards, oddsScale } from './lessons.js';
import { toRisk } from './teacher.js';

/** In log-odds. The lower it is, the more only the best board of a lesson matters. */
const temperature = 0.1;
/** The pull toward the teacher's own log-odds, which a search needs to weigh against a sure loss. */
const calibration = 0.008;
/** A board with a smaller error than this is passed over, which saves most of the time. */
const leastError = 0.003;

/** Turns log-odds into shares that add up to 1, the lowest getting the most. Gives its place. */
function share(odds: Float64Array, shares: Float64Array, count: number): number {
  let best = 0;
  for (let board = 1; board < count; board++) if (odds[board]! < odds[best]!) best = board;
  let total = 0;
  for (let board = 0; board < count; board++) {
    total += shares[board] = Math.exp((odds[best]! - odds[board]!) / temperature);
  }
  for (let board = 0; board < count; board++) shares[board]! /= total;
  return best;
}

export class Student {
  readonly weights = new Float32Array(weightCount);
  /** Each weight's squared gradients, which say how much it matters. */
  readonly squares = new Float32Array(weightCount);
  /** A 1 for each weight that has been rounded for good. */
  readonly settled = new Uint8Array(weightCount);
  readonly #gradients = new Float32Array(weightCount);
  /** The numbers of the weights of each board of the lesson. */
  readonly #used = new Int32Array(mostBoards * weightsPerBoard);
  readonly #ours = new Float64Array(mostBoards);
  readonly #theirs = new Float64Array(mostBoards);
  readonly #ourShares = new Float64Array(mostBoards);
  readonly #theirShares = new Float64Array(mostBoards);

  /** Judges a lesson's boards, and gives the risk that its choice adds to the teacher's. */
  answer(lessons: Int32Array, start: number): number {
    const { weights } = this;
    const used = this.#used;
    const count = lessons[start]!;
    for (let board = 0, at = start + 1; board < count; board++, at += boardLength) {
      const first = board * weightsPerBoard;
      listWeights(lessons[at]!, lessons[at + 1]!, used, first);
      let odds = 0;
      for (let index = first; index < first + weightsPerBoard; index++) {
        odds += weights[used[index]!]!;
      }
      this.#ours[board] = odds;
      this.#theirs[board] = lessons[at + 2]! / oddsScale;
    }
    const ourBest = share(this.#ours, this.#ourShares, count);
    const theirBest = share(this.#theirs, this.#theirShares, count);
    return toRisk(this.#theirs[ourBest]!) - toRisk(this.#theirs[theirBest]!);
  }

  /** Answers a lesson, and takes one step of AdaGrad toward the teacher. */
  study(lessons: Int32Array, start: number, rate: number): void {
    this.answer(lessons, start);
    const { weights, squares, settled } = this;
    const used = this.#used;
    const gradients = this.#gradients;
    let end = 0;
    for (let board = 0; board < lessons[start]!; board++) {
      const wanted = this.#theirShares[board]!;
      const offset = this.#theirs[board]! - this.#ours[board]!;
      const error = this.#ourShares[board]! - wanted + calibration * wanted * offset;
      if (Math.abs(error) < leastError) continue;
      for (let at = board * weightsPerBoard; at < (board + 1) * weightsPerBoard; at++) {
        const weight = used[at]!;
        if (settled[weight]) continue;
        used[end++] = weight;
        gradients[weight]! += error;
      }
    }
    for (let at = 0; at < end; at++) {
      const weight = used[at]!;
      const gradient = gradients[weight]!;
      if (gradient === 0) continue;
      gradients[weight] = 0;
      squares[weight]! += gradient * gradient;
      weights[weight]! += (rate * gradient) / Math.sqrt(squares[weight]! + 1);
    }
  }
}
