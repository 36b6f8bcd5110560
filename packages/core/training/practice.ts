// The teacher learns from its own play, by temporal differences.
import { draw, seedRandom } from '../src/game/random.js';
import type { Rules } from '../src/index.js';
import { Course } from './course.js';
import { Position } from './position.js';
import { toRisk, type Teacher } from './teacher.js';

/** "Soon": a loss counts for less by this factor with each turn that it lies ahead. */
const discount = 1 - 1 / 500;
/** How much of a target comes from what really followed, and not from the next estimate. */
const lambda = 0.5;
const learningRate = 0.045;
/** The turns between corrections. The board is turned upright only between lines, as in a search. */
const lineLength = 16;
/** After each line, the chances that its board is kept for later, and that the episode ends. */
const rememberChance = 0.1;
const endChance = 0.03;
/** A move that looks worse than the best by this many log-odds gets no closer look. */
const glanceMargin = 1.2;
/** Many games take turns, so that successive corrections are not all about one position. */
const gamesAtOnce = 64;

/** The boards that a line's moves left, two halves each. */
const line = new Int32Array(2 * (lineLength + 1));

const glances = new Float64Array(4);

/** Writes the best move's board to `line`, from `at` on. Gives its odds, or infinity in a loss. */
function chooseMove(teacher: Teacher, position: Position, at: number): number {
  const { slides } = position;
  const count = position.listSlides();
  let leastGlance = Infinity;
  for (let move = 0; move < count; move++) {
    glances[move] = teacher.glance(slides[2 * move]!, slides[2 * move + 1]!);
    leastGlance = Math.min(leastGlance, glances[move]!);
  }
  let least = Infinity;
  for (let move = 0; move < count; move++) {
    if (glances[move]! > leastGlance + glanceMargin) continue;
    const odds = glances[move]! + teacher.lookCloser(slides[2 * move]!, slides[2 * move + 1]!);
    if (odds >= least) continue;
    least = odds;
    line[at] = slides[2 * move]!;
    line[at + 1] = slides[2 * move + 1]!;
  }
  return least;
}

/** Plays a few greedy turns, then corrects their estimates from last to first. Counts the turns. */
function learnLine(teacher: Teacher, position: Position, rate: number): number {
  let length = 0;
  let least = chooseMove(teacher, position, 0);
  while (least < Infinity && length < lineLength) {
    position.addTileTo(line[2 * length]!, line[2 * length + 1]!);
    least = chooseMove(teacher, position, 2 * ++length);
  }

  let target = discount * toRisk(least);
  for (let at = 2 * length - 2; at >= 0; at -= 2) {
    const risk = toRisk(teacher.judge(line[at]!, line[at + 1]!));
    teacher.correct(target - risk, rate);
    target = discount * (lambda * target + (1 - lambda) * risk);
  }
  return length;
}

/** Trains `teacher` in place. What it knows of one rule is a head start on the other. */
export function practise(teacher: Teacher, merge: Rules['merge'], turns: number): void {
  teacher.loosen();
  const random = seedRandom('practice');
  const course = new Course(random);
  const games = Array.from({ length: gamesAtOnce }, () => new Position(merge, random));
  for (const game of games) course.startEpisode(game);
  for (let played = 0; played < turns;) {
    const rate = learningRate * Math.min(1, 3 * (1 - played / turns) + 0.01);
    for (const game of games) {
      played += learnLine(teacher, game, rate);
      if (game.listSlides() === 0 || draw(random) < endChance) course.startEpisode(game);
      else if (draw(random) < rememberChance) course.remember(game);
      game.setUpright(game.toGrid());
    }
  }
}
