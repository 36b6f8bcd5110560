// Judges the 4×4 board that a move leaves, by the log-odds of losing in the next few hundred turns.
// That is a sum of pattern weights, added up ahead of time into a table for each line and square.
import { blockSwap, flipBlocks } from './packed.js';
import { isWithin, pickRanks, placePatterns } from './patterns.js';

/** Weights, and so their sums, are whole numbers of this many log-odds. */
export const oddsUnit = 1 / 128;

export const base64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/**
 * Adds the changes in `text` to `weights`. The text is base64, highest bit first. Each change is the
 * distance from the weight changed before, a size and a sign; the last leads just past the end.
 * A number of n bits is written after n - 1 zeros (Elias's gamma code).
 */
export function addEncoded(weights: Int16Array, text: string): void {
  let at = 0;
  const readBit = (): number => (base64.indexOf(text[(at / 6) | 0]!) >> (5 - (at++ % 6))) & 1;
  const readNumber = (): number => (readBit() ? 1 : 2 * readNumber() + readBit());
  for (let index = readNumber(); index < weights.length; index += readNumber()) {
    weights[index]! += readNumber() * (readBit() ? -1 : 1);
  }
}

export const tableLength = 0x10000;

/** The cells that each table reads: the squares in reading order, an outer line, an inner line. */
export const regions: readonly (readonly number[])[] = [
  ...[0, 1, 2, 4, 5, 6, 8, 9, 10].map((cell) => [cell, cell + 1, cell + 4, cell + 5]),
  ...[0, 4].map((cell) => [cell, cell + 1, cell + 2, cell + 3]),
];

/** A table for each of the {@link regions}, end to end, from the sum of some encoded weights. */
export function buildOddsTables(layers: readonly string[]): Int16Array {
  const { placements, lastWeight } = placePatterns();
  const weights = new Int16Array(lastWeight + 1);
  for (const text of layers) addEncoded(weights, text);
  const tables = new Int16Array(regions.length * tableLength);
  for (const { cells, shapes } of placements) {
    const table = regions.findIndex((region) => isWithin(cells, region));
    // Two tables serve all eight lines, so they count the other six lines' placements already.
    if (table < 0) continue;
    const region = regions[table]!;
    const lowRanks = Int32Array.from({ length: 256 }, (_, low) => pickRanks(low, region, cells));
    for (let high = 0; high < tableLength; high += 256) {
      const highRanks = pickRanks(high, region, cells);
      const start = table * tableLength + high;
      for (let low = 0; low < 256; low++) {
        tables[start + low]! += weights[shapes[highRanks | lowRanks[low]!]!]!;
      }
    }
  }
  return tables;
}

/** The four rows of a board, or its columns once transposed. */
function lineOdds(tables: Int16Array, top: number, bottom: number): number {
  return (
    tables[0x90000 | (top & 0xffff)]! +
    tables[0xa0000 | (top >>> 16)]! +
    tables[0xa0000 | (bottom & 0xffff)]! +
    tables[0x90000 | (bottom >>> 16)]!
  );
}

/** The three squares across two rows. Each takes a byte from the upper row and one from the lower. */
function bandOdds(tables: Int16Array, rows: number, start: number): number {
  return (
    tables[start | (rows & 0xff) | ((rows >>> 8) & 0xff00)]! +
    tables[(start + 0x10000) | ((rows >>> 4) & 0xff) | ((rows >>> 12) & 0xff00)]! +
    tables[(start + 0x20000) | ((rows >>> 8) & 0xff) | ((rows >>> 16) & 0xff00)]!
  );
}

/** A board's log-odds of losing, in {@link oddsUnit}s. */
export function judge(tables: Int16Array, top: number, bottom: number): number {
  const upper = flipBlocks(top, -1);
  const lower = flipBlocks(bottom, -1);
  const swap = blockSwap(upper, lower, -1);
  return (
    lineOdds(tables, top, bottom) +
    lineOdds(tables, upper ^ (swap << 8), lower ^ swap) +
    bandOdds(tables, top, 0) +
    bandOdds(tables, (top >>> 16) | (bottom << 16), 0x30000) +
    bandOdds(tables, bottom, 0x60000)
  );
}
