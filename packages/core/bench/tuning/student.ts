// Fits the shipped evaluator to the lessons, and squeezes its weights into a budget of bits.
import { draw, seedRandom } from '../../src/game/random.js';
import { addEncoded, oddsUnit } from '../../src/solver/evaluator.js';
import { encodeChanges } from './encode.js';
import { Features } from './features.js';
import { lessonLength, mostBoards } from './lessons.js';
import { toRisk } from './teacher.js';

/** In log-odds. The lower it is, the more only the best board of a lesson matters. */
const temperature = 0.12;
/** The pull toward the teacher's own log-odds, which a search needs to weigh against a sure loss. */
const calibration = 0.005;
const learningRate = 0.04;
const rounds = 40;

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

class Student {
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

/** Roughly: how far a change lies from the one before is not known yet. */
function estimateBits(change: number): number {
  return change && 2 * (32 - Math.clz32(Math.abs(change))) + 2;
}

/** Rounds each change from `base` to the whole number with the least harm plus `price` a bit. */
function roundChanges(student: Student, base: Int16Array, price: number): Int16Array {
  return base.map((from, index) => {
    const exact = student.weights[index]! / oddsUnit - from;
    let best = Math.round(exact);
    if (student.settled[index]) return best;
    const cost = (change: number): number =>
      student.squares[index]! * (exact - change) ** 2 + price * estimateBits(change);
    // Only 0, 1, 3, 7 and so on can save bits.
    for (let size = 0; size < Math.abs(exact); size = 2 * size + 1) {
      if (cost(Math.sign(exact) * size) < cost(best)) best = Math.sign(exact) * size;
    }
    return best;
  });
}

function roundWithin(student: Student, base: Int16Array, characters: number): Int16Array {
  let cheap = 1e-3;
  let dear = 1e7;
  while (dear / cheap > 1.005) {
    const price = Math.sqrt(cheap * dear);
    if (encodeChanges(roundChanges(student, base, price)).length > characters) cheap = price;
    else dear = price;
  }
  return roundChanges(student, base, dear);
}

/** Starts from the weights in `layers`, and gives one more layer of about `characters`. */
export function fitStudent(
  lessons: Int32Array,
  steps: number,
  characters: number,
  layers: readonly string[],
): { layer: string; regret: number } {
  const student = new Student();
  const base = new Int16Array(student.weights.length);
  for (const text of layers) addEncoded(base, text);
  base.forEach((weight, index) => (student.weights[index] = weight * oddsUnit));
  const random = seedRandom('student');
  let changes: Int16Array = base;
  for (let round = 1; round <= rounds; round++) {
    const rate = learningRate * Math.min(1, 2.2 - (2 * round) / rounds);
    for (let step = 0; step < steps / rounds; step++) {
      student.study(
        lessons,
        lessonLength * Math.floor((draw(random) * lessons.length) / lessonLength),
        rate,
      );
    }
    const done = (round - rounds / 4) / (rounds * 0.75);
    if (done <= 0) continue;
    // Weights settle a few at a time, so that the rest can make up for them: first those that are
    // not worth their bits, then the others from the most important down.
    changes = roundWithin(student, base, characters);
    const harm = (index: number): number =>
      student.squares[index]! * (student.weights[index]! / oddsUnit - base[index]!) ** 2;
    const places = [...changes.keys()];
    const order = [
      ...places.filter((index) => changes[index] === 0).sort((a, b) => harm(a) - harm(b)),
      ...places
        .filter((index) => changes[index] !== 0)
        .sort((a, b) => student.squares[b]! - student.squares[a]!),
    ];
    for (const index of order.slice(0, Math.ceil(order.length * done))) {
      student.weights[index] = (base[index]! + changes[index]!) * oddsUnit;
      student.settled[index] = 1;
    }
  }
  let regret = 0;
  for (let i = 0; i < 150000; i++)
    regret += student.study(lessons, i * 13 * lessonLength, 0) / 150000;
  return { layer: encodeChanges(changes), regret };
}
