// A lesson is a handful of boards that one search might have to choose among, with the teacher's
// verdict on each. A small evaluator does best when it spends its weights on such choices alone.
import { draw, seedRandom } from '../src/game/random.js';
import type { Rules } from '../src/index.js';
import { Course } from './course.js';
import { Position } from './position.js';
import { toRisk, type Teacher } from './teacher.js';

/** Three lines of play, each ending in up to four boards. */
export const mostBoards = 12;
/** A board's two halves, and its log-odds times {@link oddsScale}. */
export const boardLength = 3;
export const oddsScale = 1000;
/** The count of boards, then the boards. */
export const lessonLength = 1 + boardLength * mostBoards;

/** A line of play in a lesson is one to this many turns long. */
const longestLine = 3;
/** How often such a line takes any move, and not the best. */
const randomMoveChance = 0.25;
/** How often a game takes the second best move, if it is no worse than `slipMargin` log-odds. */
const slipChance = 0.04;
const slipMargin = 1;
/** Some episodes take any move now and then, for the untidy boards that people make. */
const carelessShare = 0.15;
const carelessChance = 0.05;
/** After each turn, the chances that its board is kept for later, and that the episode ends. */
const rememberChance = 0.01;
const endChance = 0.002;
/** The least chance that a turn becomes a lesson. Tight spots decide games, and get more. */
const calmLessonChance = 0.2;

interface Choice {
  readonly top: number;
  readonly bottom: number;
  readonly odds: number;
}

export class LessonWriter {
  readonly #random = seedRandom('lessons');
  readonly #course = new Course(this.#random);
  readonly #teacher: Teacher;
  readonly #game: Position;
  readonly #scout: Position;
  #isCareless = false;

  constructor(teacher: Teacher, merge: Rules['merge']) {
    this.#teacher = teacher;
    this.#game = new Position(merge, this.#random);
    this.#scout = new Position(merge, this.#random);
    this.#course.startEpisode(this.#game);
  }

  write(count: number): Int32Array {
    const lessons = new Int32Array(count * lessonLength);
    for (let start = 0; start < lessons.length;) {
      const choices = this.#listChoices(this.#game);
      const boards = this.#isWorthALesson(choices) ? this.#listCandidates(choices) : [];
      this.#playOn(choices);
      if (boards.length < 2) continue;
      lessons[start] = boards.length;
      boards.forEach(({ top, bottom, odds }, index) => {
        const at = start + 1 + boardLength * index;
        lessons[at] = top;
        lessons[at + 1] = bottom;
        lessons[at + 2] = Math.round(oddsScale * odds);
      });
      start += lessonLength;
    }
    return lessons;
  }

  #happens(chance: number): boolean {
    return draw(this.#random) < chance;
  }

  #anyOf(choices: readonly Choice[]): Choice {
    return choices[Math.floor(draw(this.#random) * choices.length)]!;
  }

  /** The boards that the legal moves leave, best first. */
  #listChoices(position: Position): Choice[] {
    const choices: Choice[] = [];
    for (let at = 2 * position.listSlides() - 2; at >= 0; at -= 2) {
      const top = position.slides[at]!;
      const bottom = position.slides[at + 1]!;
      choices.push({ top, bottom, odds: this.#teacher.judge(top, bottom) });
    }
    return choices.sort((a, b) => a.odds - b.odds);
  }

  #isWorthALesson(choices: readonly Choice[]): boolean {
    if (choices.length < 2) return false;
    const risk = toRisk(choices[0]!.odds);
    return this.#happens(calmLessonChance + 2 * Math.sqrt(risk) * (1 - risk));
  }

  /** The boards that lie equally far beyond the two best moves and any one. */
  #listCandidates(choices: readonly Choice[]): Choice[] {
    const turns = 1 + Math.floor(draw(this.#random) * longestLine);
    const candidates: Choice[] = [];
    for (const first of [choices[0]!, choices[1]!, this.#anyOf(choices)]) {
      candidates.push(...this.#lookBeyond(first, turns));
    }
    return candidates;
  }

  /** Like a search, this turns the board upright after the first move only. */
  #lookBeyond(first: Choice, turns: number): Choice[] {
    const scout = this.#scout;
    scout.top = first.top;
    scout.bottom = first.bottom;
    scout.setUpright(scout.toGrid());
    scout.addTileTo(scout.top, scout.bottom);
    let choices = this.#listChoices(scout);
    for (let turn = 1; turn < turns && choices.length > 0; turn++) {
      const { top, bottom } = this.#happens(randomMoveChance) ? this.#anyOf(choices) : choices[0]!;
      scout.addTileTo(top, bottom);
      choices = this.#listChoices(scout);
    }
    return choices;
  }

  #chooseMove(choices: readonly Choice[]): Choice {
    const best = choices[0]!;
    const second = choices[1] ?? best;
    if (this.#isCareless && this.#happens(carelessChance)) return this.#anyOf(choices);
    return this.#happens(slipChance) && second.odds - best.odds < slipMargin ? second : best;
  }

  #playOn(choices: readonly Choice[]): void {
    const game = this.#game;
    if (choices.length === 0 || this.#happens(endChance)) {
      this.#isCareless = this.#happens(carelessShare);
      this.#course.startEpisode(game);
      return;
    }
    const { top, bottom } = this.#chooseMove(choices);
    game.addTileTo(top, bottom);
    game.setUpright(game.toGrid());
    if (!this.#isCareless && this.#happens(rememberChance)) this.#course.remember(game);
  }
}
