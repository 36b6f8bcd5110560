import { draw, seedRandom, type Random } from '../../game/random.js';
import { internalOf, type GameState } from '../../game/state.js';
import { isCellValue } from '../../rules/board.js';
import { checkDirection, type Direction } from '../../rules/direction.js';
import { isWholeBetween, refuse } from '../../rules/errors.js';
import type { Rules } from '../../rules/rules.js';
import { resolveSeed, type Seed } from '../../rules/seed.js';
import {
  blocked,
  countEmpty,
  isGridStuck,
  rankOf,
  slideGrid,
  toGrid,
  valueOf,
  type Grid,
} from './grid.js';
import {
  emptyCells,
  isPackedStuck,
  packHalf,
  pickCell,
  rankAt,
  runningCounts,
  slideTable,
  topRank,
} from './packed.js';

/**
 * A mutable game for bots. It plays the very game that the reducer plays, except that it does not
 * pause at the target. Its methods throw a `GameError` if an argument is not allowed.
 */
export interface Simulator {
  /** The points so far. */
  readonly score: number;
  /** Plays a turn: a slide, then a new tile. A blocked move changes nothing and gives `false`. */
  move(direction: Direction): boolean;
  /** Whether the board is full with no merge left. */
  isLost(): boolean;
  /** The value in a cell, counted from 0 at the top left; 0 if it is empty. */
  cell(row: number, column: number): number;
  /** The position as rows of values from the top, with 0 for an empty cell. */
  toBoard(): number[][];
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

/** The tuned path multiplies where the reducer adds, which agrees only for modest whole numbers. */
function tableFor({ rows, columns, merge, mergeScore }: Rules): Int32Array | null {
  const byValue = mergeScore === 'tile-value';
  const fits = rows === 4 && columns === 4 && (byValue || isWholeBetween(mergeScore, 0, 2 ** 32));
  return fits ? slideTable(merge, byValue) : null;
}

class Game implements Simulator {
  score = 0;
  #rules: Rules;
  #random: Random = [0, 0, 0, 0];
  /** With a table, the board is in the two halves. Without one, it is in the grid. */
  #table: Int32Array | null = null;
  #top = 0;
  #bottom = 0;
  #grid: Grid;
  /** The points for each unit that the table counts. */
  #unit = 0;

  constructor(rules: Rules, grid: Grid) {
    this.#rules = rules;
    this.#grid = grid;
  }

  static from(state: GameState): Game {
    const game = new Game(state.rules, toGrid(state));
    game.score = state.score;
    game.#random = [...internalOf(state).random];
    game.#pack();
    return game;
  }

  move(direction: Direction): boolean {
    if (!this.slide(direction)) return false;
    this.#spawn();
    return true;
  }

  slide(direction: Direction): boolean {
    const number = numberDirection(direction);
    const table = this.#table;
    if (table === null) return this.#slideGrid(number);

    // The transposes are `flipBlocks` and `blockSwap` written out, since the calls use up what V8
    // will inline. A horizontal move masks them to nothing, which spares an unpredictable branch.
    const vertical = (number >> 1) - 1;
    const flips = 0xf0f0 & vertical;
    const swaps = 0x00ff00ff & vertical;
    const offset = (number & 1) << 16;
    let top = this.#top;
    let bottom = this.#bottom;
    let change = (top ^ (top >>> 12)) & flips;
    top ^= change ^ (change << 12);
    change = (bottom ^ (bottom >>> 12)) & flips;
    bottom ^= change ^ (change << 12);
    change = ((top >>> 8) ^ bottom) & swaps;
    top ^= change << 8;
    bottom ^= change;

    const a = table[offset | (top & 0xffff)]!;
    const b = table[offset | (top >>> 16)]!;
    const c = table[offset | (bottom & 0xffff)]!;
    const d = table[offset | (bottom >>> 16)]!;
    if ((a | b | c | d) < 0) return this.#slideGrid(number);
    const slidTop = (a & 0xffff) | (b << 16);
    const slidBottom = (c & 0xffff) | (d << 16);
    if (((slidTop ^ top) | (slidBottom ^ bottom)) === 0) return false;

    change = ((slidTop >>> 8) ^ slidBottom) & swaps;
    top = slidTop ^ (change << 8);
    bottom = slidBottom ^ change;
    change = (top ^ (top >>> 12)) & flips;
    this.#top = top ^ change ^ (change << 12);
    change = (bottom ^ (bottom >>> 12)) & flips;
    this.#bottom = bottom ^ change ^ (change << 12);
    this.score += ((a >> 16) + (b >> 16) + (c >> 16) + (d >> 16)) * this.#unit;
    return true;
  }

  isLost(): boolean {
    return this.#table === null
      ? isGridStuck(this.#grid, this.#rules.columns)
      : isPackedStuck(this.#top, this.#bottom);
  }

  cell(row: number, column: number): number {
    const cell = this.#locate(row, column);
    return valueOf(this.#table ? rankAt(this.#top, this.#bottom, cell) : this.#grid[cell]!);
  }

  toBoard(): number[][] {
    const { rows, columns } = this.#rules;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => this.cell(row, column)),
    );
  }

  reset(seed: Seed): void {
    this.reseed(seed);
    this.score = this.#top = this.#bottom = 0;
    if (this.#table === null) {
      this.#grid.fill(0);
      this.#pack();
    }
    this.#spawn();
    this.#spawn();
  }

  clone(): Simulator {
    const copy = new Game(this.#rules, this.#grid.slice());
    copy.copyFrom(this);
    return copy;
  }

  copyFrom(other: Simulator): void {
    if (!(other instanceof Game)) refuse('invalid-option', 'other', other, 'a simulator');
    this.score = other.score;
    this.#rules = other.#rules;
    for (let word = 0; word < 4; word++) this.#random[word] = other.#random[word]!;
    this.#table = other.#table;
    this.#top = other.#top;
    this.#bottom = other.#bottom;
    this.#unit = other.#unit;
    if (this.#grid.length !== other.#grid.length) this.#grid = other.#grid.slice();
    else if (this.#table === null) this.#grid.set(other.#grid);
  }

  place(row: number, column: number, value: number): void {
    const cell = this.#locate(row, column);
    // Searches place little else than these two, and the full check is slow.
    const isNew = value === 2 || value === 4;
    if (!isNew && !isCellValue(value)) {
      refuse('invalid-board', 'value', value, '0 or a power of two from 2 to 2^52');
    }
    const rank = isNew ? value >> 1 : rankOf(value);
    if (rank > topRank) this.#unpack();
    if (this.#table === null) {
      this.#grid[cell] = rank;
      return;
    }
    const change = (rank ^ rankAt(this.#top, this.#bottom, cell)) << (4 * (cell & 7));
    if (cell < 8) this.#top ^= change;
    else this.#bottom ^= change;
  }

  reseed(seed: Seed): void {
    this.#random = seedRandom(resolveSeed(seed));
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

  /** Takes the tuned path if the rules and the tiles allow it. */
  #pack(): void {
    const grid = this.#grid;
    const { mergeScore } = this.#rules;
    this.#table = grid.some((rank) => rank > topRank) ? null : tableFor(this.#rules);
    if (this.#table === null) return;
    this.#top = packHalf(grid, 0);
    this.#bottom = packHalf(grid, 8);
    this.#unit = mergeScore === 'tile-value' ? 4 : mergeScore;
  }

  #unpack(): void {
    if (this.#table === null) return;
    for (let cell = 0; cell < 16; cell++) this.#grid[cell] = rankAt(this.#top, this.#bottom, cell);
    this.#table = null;
  }

  #slideGrid(direction: number): boolean {
    this.#unpack();
    const points = slideGrid(this.#grid, direction, this.#rules);
    if (points === blocked) return false;
    this.score += points;
    return true;
  }

  /** Draws as `spawnTile` does: the whole part picks an empty cell, and the fraction the value. */
  #spawn(): void {
    if (this.#table === null) return this.#spawnOnGrid();
    const topCounts = runningCounts(emptyCells(this.#top));
    const bottomCounts = runningCounts(emptyCells(this.#bottom));
    const inTop = topCounts >>> 28;
    const scaled = draw(this.#random) * (inTop + (bottomCounts >>> 28));
    const skip = scaled | 0;
    const isFour = +(scaled - skip < this.#rules.fourChance);
    // All ones if the cell is in the top half, and 0 if not.
    const mask = (skip - inTop) >> 31;
    const tile =
      pickCell((topCounts & mask) | (bottomCounts & ~mask), skip - (inTop & ~mask)) << isFour;
    this.#top |= tile & mask;
    this.#bottom |= tile & ~mask;
  }

  #spawnOnGrid(): void {
    const grid = this.#grid;
    const scaled = draw(this.#random) * countEmpty(grid);
    let skip = scaled | 0;
    const rank = scaled - skip < this.#rules.fourChance ? 2 : 1;
    let cell = 0;
    while (grid[cell] !== 0 || skip-- > 0) cell++;
    grid[cell] = rank;
  }
}

/** A {@link Simulator} that starts from `state`, with its rules, score and tiles to come. */
export function createSimulator(state: GameState): Simulator {
  return Game.from(state);
}
