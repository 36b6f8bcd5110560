import { copyRandom, seedRandom, type Random } from '../../game/random.js';
import { checkState, internalOf, type GameInternal, type GameState } from '../../game/state.js';
import { meetsGoal, statusOf } from '../../game/status.js';
import { isCellValue } from '../../rules/board.js';
import { checkDirection, type Direction } from '../../rules/direction.js';
import { isWholeBetween, refuse } from '../../rules/errors.js';
import { checkFree } from '../../rules/obstacles.js';
import type { Rules } from '../../rules/rules.js';
import { resolveSeed, type Seed } from '../../rules/seed.js';
import { outgrown, type Engine } from './engine.js';
import { GridEngine } from './grid-engine.js';
import { blocked, emptyGrid, obstacle, rankOf, toGrid, valueOf, type Grid } from './grid.js';
import { PackedEngine } from './packed-engine.js';

/**
 * A mutable game for bots. It plays the very game that the reducer plays, except that it does not
 * pause at the target. Its methods throw a `GameError` if an argument is not allowed.
 */
export interface Simulator {
  /** The points so far. */
  readonly score: number;
  /** Plays a turn: a slide, then a new tile. A blocked move changes nothing and gives `false`. */
  move(direction: Direction): boolean;
  /** Whether a move that way would change the board. */
  canMove(direction: Direction): boolean;
  /** Whether the board is full with no merge left, or the moves have run out. */
  isLost(): boolean;
  /** The value in a cell, counted from 0 at the top left; 0 if it holds no tile. */
  cell(row: number, column: number): number;
  /** The position as rows of values from the top, with 0 where there is no tile. */
  toBoard(): number[][];
  /** The position as a state, as for `suggestMove`. A win counts as continued. */
  toState(): GameState;
  /** Starts the game of `createGame({ rules, seed })`. */
  reset(seed: Seed): void;
  /** An independent copy, which will draw the same new tiles until it is reseeded. */
  clone(): Simulator;
  /** Becomes a copy of `other`, rules included. It is cheaper than a clone. */
  copyFrom(other: Simulator): void;
  /** Slides, merges and scores like {@link Simulator.move}, but adds no tile. */
  slide(direction: Direction): boolean;
  /** Puts a tile in a cell, whatever it held. A value of 0 empties it. */
  place(row: number, column: number, value: number): void;
  /** Keeps the position and changes the tiles to come, so that a rollout cannot see the future. */
  reseed(seed: Seed): void;
}

/** The place of `direction` in `directions`, found without a branch to mispredict. */
function numberDirection(direction: Direction): number {
  const number =
    +(direction === 'down') | (+(direction === 'left') * 2) | (+(direction === 'right') * 3);
  if ((number | +(direction === 'up')) === 0) checkDirection(direction);
  return number;
}

function engineFor(rules: Rules, grid: Grid): Engine {
  return PackedEngine.from(rules, grid) ?? new GridEngine(rules, grid);
}

type Start = Pick<GameState, 'rules' | 'seed' | 'score'>;
type Progress = Omit<GameInternal, 'nextId'>;

/** Checks the arguments and keeps the score and the generator. An engine has the board. */
class Game implements Simulator {
  score: number;
  #rules: Rules;
  #seed: Seed;
  #random: Random;
  #movesLeft: number | null;
  /** Whether the state that it began from had been won. */
  #wasWon: boolean;
  #engine: Engine;
  /** An empty board by these rules, from the first reset on. */
  #blank: Engine | undefined;

  constructor({ rules, seed, score }: Start, progress: Progress, engine: Engine) {
    this.score = score;
    this.#rules = rules;
    this.#seed = seed;
    this.#random = copyRandom(progress.random);
    this.#movesLeft = progress.movesLeft;
    this.#wasWon = progress.reachedTarget;
    this.#engine = engine;
  }

  move(direction: Direction): boolean {
    if (!this.slide(direction)) return false;
    this.#engine.spawn(this.#random);
    return true;
  }

  slide(direction: Direction): boolean {
    const number = numberDirection(direction);
    if (this.#movesLeft === 0) return false;
    let points = this.#engine.slide(number);
    if (points === outgrown) points = this.#takeGeneralPath().slide(number);
    if (points === blocked) return false;
    this.score += points;
    if (this.#movesLeft) this.#movesLeft--;
    return true;
  }

  canMove(direction: Direction): boolean {
    return this.#engine.canMove(numberDirection(direction)) && this.#movesLeft !== 0;
  }

  isLost(): boolean {
    return this.#movesLeft === 0 || this.#engine.isStuck();
  }

  cell(row: number, column: number): number {
    const rank = this.#engine.rankAt(this.#locate(row, column));
    return rank === obstacle ? 0 : valueOf(rank);
  }

  toBoard(): number[][] {
    const { rows, columns } = this.#rules;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => this.cell(row, column)),
    );
  }

  toState(): GameState {
    const { score } = this;
    const rules = this.#rules;
    const tiles = this.toBoard()
      .flatMap((values, row) => values.map((value, column) => ({ value, row, column })))
      .filter(({ value }) => value > 0)
      .map((tile, index) => ({ id: index + 1, ...tile }));
    const internal: GameInternal = {
      random: copyRandom(this.#random),
      nextId: tiles.length + 1,
      reachedTarget: this.#wasWon || meetsGoal(tiles, score, rules),
      movesLeft: this.#movesLeft,
    };
    const status = statusOf(tiles, rules, internal);
    return { rules, seed: this.#seed, score, status, tiles, events: null, internal };
  }

  reset(seed: Seed): void {
    this.reseed(seed);
    this.score = 0;
    const rules = this.#rules;
    this.#movesLeft = rules.moveLimit ?? null;
    this.#wasWon = false;
    this.#blank ??= engineFor(rules, emptyGrid(rules));
    this.#engine = this.#blank.copy(this.#engine);
    this.#engine.spawn(this.#random);
    this.#engine.spawn(this.#random);
  }

  clone(): Simulator {
    return new Game(
      { rules: this.#rules, seed: this.#seed, score: this.score },
      { random: this.#random, movesLeft: this.#movesLeft, reachedTarget: this.#wasWon },
      this.#engine.copy(),
    );
  }

  copyFrom(other: Simulator): void {
    if (!(other instanceof Game)) refuse('invalid-option', 'other', other, 'a simulator');
    this.score = other.score;
    this.#rules = other.#rules;
    this.#seed = other.#seed;
    this.#movesLeft = other.#movesLeft;
    this.#wasWon = other.#wasWon;
    this.#blank = other.#blank;
    for (let word = 0; word < 4; word++) this.#random[word] = other.#random[word]!;
    this.#engine = other.#engine.copy(this.#engine);
  }

  place(row: number, column: number, value: number): void {
    const cell = this.#locate(row, column);
    if (this.#rules.obstacles) checkFree('A tile', { row, column }, this.#rules);
    // Searches place little else than these two, and the full check is slow.
    const isNew = value === 2 || value === 4;
    if (!isNew && !isCellValue(value)) {
      refuse('invalid-board', 'value', value, '0 or a power of two from 2 to 2^52');
    }
    const rank = isNew ? value >> 1 : rankOf(value);
    if (rank > this.#engine.topRank) this.#takeGeneralPath();
    this.#engine.setRank(cell, rank);
  }

  reseed(seed: Seed): void {
    this.#seed = resolveSeed(seed);
    this.#random = seedRandom(this.#seed);
  }

  #locate(row: number, column: number): number {
    const { rows, columns } = this.#rules;
    if (!isWholeBetween(row, 0, rows - 1)) {
      refuse('invalid-board', 'row', row, `a whole number from 0 to ${rows - 1}`);
    }
    if (!isWholeBetween(column, 0, columns - 1)) {
      refuse('invalid-board', 'column', column, `a whole number from 0 to ${columns - 1}`);
    }
    return row * columns + column;
  }

  #takeGeneralPath(): Engine {
    return (this.#engine = new GridEngine(this.#rules, this.#engine.toGrid()));
  }
}

/**
 * A {@link Simulator} that starts from `state`, with its rules, score and tiles to come.
 * @throws {@link GameError} if `state` is not a game state.
 */
export function createSimulator(state: GameState): Simulator {
  checkState(state);
  return new Game(state, internalOf(state), engineFor(state.rules, toGrid(state)));
}
