// Judges the 4×4 board that a move leaves, by the log-odds of losing in the next few hundred turns.
// That is a sum of pattern weights, added up ahead of time into a table for each line and square.
import { blockSwap, flipBlocks } from '../board/packed.js';
import { isWithin, pickRanks, placePatterns, type Cells } from './patterns.js';

/** Weights, and so their sums, are whole numbers of this many log-odds. */
export const oddsUnit = 1 / 128;

/** The weights' 64 digits. They are common in minified code, so that the two gzip well together. */
export const digits = ',e=)(trno1is0a+&2;ucl[]}-|>:.f*dA?mz43p56{8^!ySgkhw/vbI#R7xMF9EN';

/**
 * Adds the changes in `text` to `weights`. Each digit is six bits, the highest first. A change is
 * the distance from the weight changed before, a size and a sign; the last distance leads just past
 * the end. A number of n bits is written after n - 1 zeros (Elias's gamma code).
 */
export function addEncoded(weights: Int16Array, text: string): void {
  let at = 0;
  const readBit = (): number => (digits.indexOf(text[(at / 6) | 0]!) >> (5 - (at++ % 6))) & 1;
  const readNumber = (): number => (readBit() ? 1 : 2 * readNumber() + readBit());
  for (let index = readNumber(); index < weights.length; index += readNumber()) {
    weights[index]! += readNumber() * (readBit() ? -1 : 1);
  }
}

export const tableLength = 0x10000;

/** The cells that each table reads: the squares in reading order, an outer line, an inner line. */
export const regions: readonly Cells[] = [
  ...[0, 1, 2, 4, 5, 6, 8, 9, 10].map((cell) => [cell, cell + 1, cell + 4, cell + 5]),
  ...[0, 4].map((cell) => [cell, cell + 1, cell + 2, cell + 3]),
];

/** Where a placement is counted. The two line tables serve all eight lines, so six have none. */
export function regionOf(cells: Cells): Cells | undefined {
  return regions.find((region) => isWithin(cells, region));
}

function lookUp(weights: Int16Array, shapes: Uint16Array): Int16Array {
  const values = new Int16Array(shapes.length);
  for (let ranks = 0; ranks < values.length; ranks++) values[ranks] = weights[shapes[ranks]!]!;
  return values;
}

/** Adds `values`, indexed by the ranks in `cells`, to `sums`, indexed by the ranks in `region`. */
function spread(values: Int16Array, cells: Cells, sums: Int16Array, region: Cells): void {
  const lowRanks = new Int32Array(256).map((_, low) => pickRanks(low, region, cells));
  for (let high = 0; high < sums.length; high += 256) {
    const highRanks = pickRanks(high, region, cells);
    for (let low = 0; low < 256; low++) sums[high + low]! += values[highRanks | lowRanks[low]!]!;
  }
}

/** A table for each of the {@link regions}, end to end, from the sum of some encoded weights. */
export function buildOddsTables(layers: readonly string[]): Int16Array {
  const { placements, lastWeight } = placePatterns();
  const weights = new Int16Array(lastWeight + 1);
  for (const text of layers) addEncoded(weights, text);
  const tables = new Int16Array(regions.length * tableLength);
  regions.forEach((region, index) => {
    const table = tables.subarray(index * tableLength, (index + 1) * tableLength);
    // Small patterns are added up over three cells first, which is a sixteenth of the work.
    const parts = region.map((without) => ({
      cells: region.filter((cell) => cell !== without),
      sums: new Int16Array(tableLength / 16),
    }));
    for (const { cells, shapes } of placements) {
      if (regionOf(cells) !== region) continue;
      const part = parts.find((part) => isWithin(cells, part.cells));
      spread(lookUp(weights, shapes), cells, part?.sums ?? table, part?.cells ?? region);
    }
    for (const { cells, sums } of parts) spread(sums, cells, table, region);
  });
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
  const upper = flipBlocks(top);
  const lower = flipBlocks(bottom);
  const swap = blockSwap(upper, lower);
  return (
    lineOdds(tables, top, bottom) +
    lineOdds(tables, upper ^ (swap << 8), lower ^ swap) +
    bandOdds(tables, top, 0) +
    bandOdds(tables, (top >>> 16) | (bottom << 16), 0x30000) +
    bandOdds(tables, bottom, 0x60000)
  );
}
