// Trains the student, and squeezes its weights into a budget of bytes.
import { draw, seedRandom } from '../src/game/random.js';
import { addLayer } from '../src/solver/evaluator/codec.js';
import { oddsUnit } from '../src/solver/evaluator/judge.js';
import { changeBits, encodeLayer, layerBytes } from './encode.js';
import { weightCount } from './features.js';
import { lessonLength } from './lessons.js';
import { Student } from './student.js';

const learningRate = 0.035;
/** The rate falls to this share of itself over the rounds in which weights settle. */
const lastRateShare = 0.2;
const freeRounds = 6;
const settlingRounds = 14;
/** About what a change's distance from the one before takes, which is not known in time. */
const distanceBits = 3;
/** So many lessons are kept from the student, to test it. */
const testCount = 50_000;

/** Rounds each change from `base`, and drops those that save less harm than `price` a bit. */
function roundChanges(student: Student, base: Int16Array, price: number): Int16Array {
  const changes = new Int16Array(weightCount);
  for (let index = 0; index < weightCount; index++) {
    const exact = student.weights[index]! / oddsUnit - base[index]!;
    const change = Math.round(exact);
    if (change === 0) continue;
    const saved = student.squares[index]! * (exact * exact - (exact - change) * (exact - change));
    const isWorthIt = saved > price * (changeBits(change) + distanceBits);
    if (isWorthIt || student.settled[index]) changes[index] = change;
  }
  return changes;
}

/** Finds the lowest price at which the changes fit. */
function roundWithin(student: Student, base: Int16Array, bytes: number): Int16Array {
  let cheap = 1e-3;
  let dear = 1e7;
  while (dear / cheap > 1.005) {
    const price = Math.sqrt(cheap * dear);
    if (layerBytes(roundChanges(student, base, price)) > bytes) cheap = price;
    else dear = price;
  }
  return roundChanges(student, base, dear);
}

/**
 * Weights settle a few at a time, so that the rest can make up for them: first those that are not
 * worth their bits, then the others from the most important down. This settles `share` of all.
 */
function settle(student: Student, base: Int16Array, changes: Int16Array, share: number): void {
  const { weights, squares } = student;
  const harms = squares.map((sum, index) => sum * (weights[index]! / oddsUnit - base[index]!) ** 2);
  // A weight that no lesson has touched needs no turn.
  const places = [...changes.keys()].filter((index) => squares[index]! > 0);
  const order = [
    ...places.filter((index) => changes[index] === 0).sort((a, b) => harms[a]! - harms[b]!),
    ...places.filter((index) => changes[index] !== 0).sort((a, b) => squares[b]! - squares[a]!),
  ];
  for (const index of order.slice(0, Math.ceil(order.length * share))) {
    weights[index] = (base[index]! + changes[index]!) * oddsUnit;
    student.settled[index] = 1;
  }
}

export interface Fitting {
  readonly lessons: Int32Array;
  readonly steps: number;
  readonly bytes: number;
  /** The weights to start from. */
  readonly layers: readonly string[];
}

/** Gives one more layer, and the mean risk that its choice in a lesson adds to the teacher's. */
export function fitStudent({ lessons, steps, bytes, layers }: Fitting): {
  layer: string;
  regret: number;
} {
  const student = new Student();
  const base = new Int16Array(weightCount);
  for (const layer of layers) addLayer(base, layer);
  base.forEach((weight, index) => (student.weights[index] = weight * oddsUnit));
  const studied = lessons.length / lessonLength - testCount;
  const random = seedRandom('student');
  const studyRound = (rate: number): void => {
    for (let step = 0; step < steps / (freeRounds + settlingRounds); step++) {
      student.study(lessons, lessonLength * Math.floor(draw(random) * studied), rate);
    }
  };
  const test = (): number => {
    let regret = 0;
    for (let lesson = studied; lesson < studied + testCount; lesson++) {
      regret += student.answer(lessons, lessonLength * lesson);
    }
    return regret / testCount;
  };

  for (let round = 0; round < freeRounds; round++) studyRound(learningRate);
  let changes: Int16Array = base;
  for (let round = 1; round <= settlingRounds; round++) {
    const done = round / settlingRounds;
    studyRound(learningRate * (1 - (1 - lastRateShare) * done));
    changes = roundWithin(student, base, bytes);
    settle(student, base, changes, done);
  }
  return { layer: encodeLayer(changes), regret: test() };
}
