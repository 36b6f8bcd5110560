// The teacher is an n-tuple network, far too large to ship, that learns from its own play by
// temporal differences. It judges the board that a move leaves by the log-odds of losing soon.
import type { Rules } from '../src/index.js';
import { Playout, transpose } from './playout.js';

/** "Soon": a loss counts for less by this factor with each turn that it lies ahead. */
const discount = 1 - 1 / 500;
/** How much of a target comes from what really followed, and not from the next estimate. */
const lambda = 0.3;
const learningRate = 0.04;
const lineLength = 16;

const sixCells = 1 << 24;
const fourCells = 1 << 16;
/** Four shapes of six cells and two of four. Each weight is followed by its squared errors' sum. */
const teacherLength = 2 * (4 * sixCells + 2 * fourCells);

const transposed = new Int32Array(2);
/** The weights of the last board judged: six shapes under eight symmetries. */
const places = new Int32Array(48);

function mirror(half: number): number {
  const pairs = ((half & 0x0f0f0f0f) << 4) | ((half >>> 4) & 0x0f0f0f0f);
  return ((pairs & 0x00ff00ff) << 8) | ((pairs >>> 8) & 0x00ff00ff);
}

function locateShapes(outer: number, inner: number, at: number): void {
  places[at] = outer & 0xffffff;
  places[at + 1] = sixCells + (inner & 0xffffff);
  places[at + 2] = 2 * sixCells + ((outer & 0xfff) | ((outer >>> 4) & 0xfff000));
  places[at + 3] = 3 * sixCells + ((inner & 0xfff) | ((inner >>> 4) & 0xfff000));
  places[at + 4] = 4 * sixCells + (outer & 0xffff);
  places[at + 5] = 4 * sixCells + fourCells + ((outer & 0xff) | ((outer >>> 8) & 0xff00));
}

function locateBothWaysUp(top: number, bottom: number, at: number): void {
  locateShapes(top, (top >>> 16) | (bottom << 16), at);
  locateShapes((bottom >>> 16) | (bottom << 16), (bottom & 0xffff) | (top & ~0xffff), at + 6);
}

export function judge(teacher: Float32Array, top: number, bottom: number): number {
  transpose(top, bottom, transposed, 0);
  locateBothWaysUp(top, bottom, 0);
  locateBothWaysUp(mirror(top), mirror(bottom), 12);
  locateBothWaysUp(transposed[0]!, transposed[1]!, 24);
  locateBothWaysUp(mirror(transposed[0]!), mirror(transposed[1]!), 36);
  let odds = 0;
  for (let index = 0; index < 48; index++) odds += teacher[2 * places[index]!]!;
  return odds;
}

export function toRisk(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Plays a few greedy turns, then corrects their estimates from last to first. Counts the turns. */
function learnLine(
  teacher: Float32Array,
  playout: Playout,
  line: Int32Array,
  rate: number,
): number {
  const { slides } = playout;
  let length = 0;
  let least: number;
  for (;;) {
    least = Infinity;
    for (let at = 2 * playout.listSlides() - 2; at >= 0; at -= 2) {
      const odds = judge(teacher, slides[at]!, slides[at + 1]!);
      if (odds >= least) continue;
      least = odds;
      line[2 * length] = slides[at]!;
      line[2 * length + 1] = slides[at + 1]!;
    }
    if (least === Infinity || length === lineLength) break;
    playout.play(line[2 * length]!, line[2 * length++ + 1]!);
  }
  playout.resume(least === Infinity, 0.9);

  let target = discount * toRisk(least);
  for (let at = 2 * length - 2; at >= 0; at -= 2) {
    const risk = toRisk(judge(teacher, line[at]!, line[at + 1]!));
    const error = target - risk;
    for (let index = 0; index < 48; index++) {
      const place = 2 * places[index]!;
      // AdaGrad: a weight that has seldom been corrected takes larger steps.
      const squares = (teacher[place + 1]! += error * error);
      teacher[place]! += (rate * error) / Math.sqrt(squares + 0.1);
    }
    target = discount * (lambda * target + (1 - lambda) * risk);
  }
  return length;
}

export function createTeacher(): Float32Array {
  return new Float32Array(teacherLength);
}

/** Trains `teacher` in place. What it knows of one rule is a head start on the other. */
export function trainTeacher(teacher: Float32Array, merge: Rules['merge'], turns: number): void {
  // Forgetting most past errors lets a trained teacher take large steps again.
  for (let place = 1; place < teacherLength; place += 2) teacher[place]! /= 8;
  // Many games take turns, so that successive corrections are not all about one position.
  const playouts = Array.from({ length: 64 }, (_, index) => new Playout(merge, `teacher ${index}`));
  const line = new Int32Array(2 * (lineLength + 1));
  for (let played = 0, tenths = 1; played < turns;) {
    const rate = learningRate * Math.min(1, 3 * (1 - played / turns) + 0.01);
    for (const playout of playouts) played += learnLine(teacher, playout, line, rate);
    if (played >= (tenths * turns) / 10) console.log(`${merge} teacher: ${10 * tenths++}%`);
  }
}
