// Judges the upright 4×4 board that a move leaves, by the log-odds of losing in the next few hundred
// turns.
import { tableLength } from './tables.js';

/** Weights, and so their sums, are whole numbers of this many log-odds. */
export const oddsUnit = 1 / 128;

// Where each region's table starts, in the order of `regions`.
const second = tableLength;
const third = 2 * tableLength;
const fourth = 3 * tableLength;
const rowTables = 0;
const columnTables = 4 * tableLength;
const topSquareTables = 8 * tableLength;
const middleSquareTables = 11 * tableLength;
const bottomSquareTables = 14 * tableLength;

/** The four rows of a board, or its columns once transposed. */
function lineOdds(tables: Int16Array, start: number, top: number, bottom: number): number {
  return (
    tables[start | (top & 0xffff)]! +
    tables[(start + second) | (top >>> 16)]! +
    tables[(start + third) | (bottom & 0xffff)]! +
    tables[(start + fourth) | (bottom >>> 16)]!
  );
}

/** The three squares across two rows. Each takes a byte from the upper row and one from the lower. */
function squareOdds(tables: Int16Array, start: number, rows: number): number {
  return (
    tables[start | (rows & 0xff) | ((rows >>> 8) & 0xff00)]! +
    tables[(start + second) | ((rows >>> 4) & 0xff) | ((rows >>> 12) & 0xff00)]! +
    tables[(start + third) | ((rows >>> 8) & 0xff) | ((rows >>> 16) & 0xff00)]!
  );
}

/** A board's log-odds of losing, in {@link oddsUnit}s. `left` and `right` halve its transpose. */
export function judge(
  tables: Int16Array,
  top: number,
  bottom: number,
  left: number,
  right: number,
): number {
  return (
    lineOdds(tables, rowTables, top, bottom) +
    lineOdds(tables, columnTables, left, right) +
    squareOdds(tables, topSquareTables, top) +
    squareOdds(tables, middleSquareTables, (top >>> 16) | (bottom << 16)) +
    squareOdds(tables, bottomSquareTables, bottom)
  );
}
