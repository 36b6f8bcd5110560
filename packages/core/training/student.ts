// The student is the shipped evaluator with exact weights. It learns the teacher's order of boards.
import { Features } from './features.js';
import { mostBoards } from './lessons.js';
import { toRisk } from './teacher.js';

/** In log-odds. The lower it is, the more only the best board of a lesson matters. */
const temperature = 0.1;
/** The pull toward the teacher's own log-odds, which a search needs to weigh against a sure loss. */
const calibration = 0.008;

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
  readonly weights: Float64Array;
  /** Each weight's squared gradients, which say how much it matters. */
  readonly squares: Float64Array;
  readonly settled: Uint8Array;
  readonly #features = new Features();
  readonly #used: Uint16Array;
  readonly #gradients: Float64Array;
  readonly #ours = new Float64Array(mostBoards);
  readonly #theirs = new Float64Array(mostBoards);
  readonly #ourShares = new Float64Array(mostBoards);
  readonly #theirShares = new Float64Array(mostBoards);

  constructor() {
    const { lastWeight, count } = this.#features;
    this.weights = new Float64Array(lastWeight + 1);
    this.squares = new Float64Array(lastWeight + 1);
    this.settled = new Uint8Array(lastWeight + 1);
    this.#gradients = new Float64Array(lastWeight + 1);
    this.#used = new Uint16Array(mostBoards * count);
  }

  /** Takes one step, and gives the risk that its own choice would have added to the teacher's. */
  study(lessons: Int32Array, start: number, rate: number): number {
    const count = lessons[start]!;
    const each = this.#features.count;
    const ours = this.#ours;
    const theirs = this.#theirs;
    for (let board = 0, at = start + 1; board < count; board++, at += 3) {
      ours[board] = this.#features.sum(
        this.weights,
        lessons[at]!,
        lessons[at + 1]!,
        this.#used,
        board * each,
      );
      theirs[board] = lessons[at + 2]! / 1000;
    }
    const ourBest = share(ours, this.#ourShares, count);
    const theirBest = share(theirs, this.#theirShares, count);

    const { weights, squares, settled } = this;
    const used = this.#used;
    const gradients = this.#gradients;
    let end = 0;
    for (let board = 0; board < count; board++) {
      const wanted = this.#theirShares[board]!;
      const error =
        this.#ourShares[board]! - wanted + calibration * wanted * (theirs[board]! - ours[board]!);
      if (Math.abs(error) < 0.003) continue;
      for (let at = board * each; at < (board + 1) * each; at++) {
        gradients[(used[end++] = used[at]!)]! += error;
      }
    }
    for (let at = 0; at < end; at++) {
      const weight = used[at]!;
      const gradient = gradients[weight]!;
      if (gradient === 0) continue;
      gradients[weight] = 0;
      if (settled[weight]) continue;
      squares[weight]! += gradient * gradient;
      weights[weight]! += (rate * gradient) / Math.sqrt(squares[weight]! + 1);
    }
    return toRisk(theirs[ourBest]!) - toRisk(theirs[theirBest]!);
  }
}
