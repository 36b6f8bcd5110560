// Trains the student, and squeezes its weights into a budget of characters.
import { draw, seedRandom } from '../src/game/random.js';
import { addEncoded, oddsUnit } from '../src/solver/evaluator/evaluator.js';
import { encodeChanges } from './encode.js';
import { lessonLength } from './lessons.js';
import { Student } from './student.js';

const learningRate = 0.035;
const rounds = 40;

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
  const count = lessons.length / lessonLength;
  const random = seedRandom('student');
  let changes: Int16Array = base;
  for (let round = 1; round <= rounds; round++) {
    const rate = learningRate * Math.min(1, 2.2 - (2 * round) / rounds);
    for (let step = 0; step < steps / rounds; step++) {
      student.study(lessons, lessonLength * Math.floor(draw(random) * count), rate);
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
  // A rate of 0 only measures.
  const tested = Math.min(100_000, count);
  let regret = 0;
  for (let lesson = 0; lesson < tested; lesson++) {
    regret += student.study(lessons, lessonLength * Math.floor((lesson * count) / tested), 0);
  }
  return { layer: encodeChanges(changes), regret: regret / tested };
}
