// The tuned path. A 4×4 board is two 32-bit halves of eight 4-bit ranks, in reading order from the
// lowest bits. So each 16 bits are a row, and the cell in row r and column c is nibble 4r + c:
//
//   top     7 6 5 4   3 2 1 0        rows 1 and 0
//   bottom  f e d c   b a 9 8        rows 3 and 2
import { chainRules, passesAll, type Rules } from '../../rules/rules.js';
import { left, slideGrid, type Grid } from './grid.js';

/** The largest rank that fits in a nibble: the tile 32768. */
export const topRank = 15;

/** The lowest bit of every nibble. */
const ones = 0x11111111;

/** Whether a game by these rules moves as {@link slideTable} has it, and adds only 2s and 4s. */
export function isPackable(rules: Rules): boolean {
  return passesAll(rules, {
    rows: (rows) => rows === 4,
    columns: (columns) => columns === 4,
    merge: (merge) => merge === 'chain' || merge === 'classic',
    mergeScore: () => true,
    target: () => true,
    fourChance: () => true,
    obstacles: (obstacles) => !obstacles,
    newTiles: (newTiles) => !newTiles,
    targetScore: () => true,
    moveLimit: () => true,
  });
}

/** The half that starts at cell `from`, which is 0 or 8. */
export function packHalf(grid: Grid, from: number): number {
  let half = 0;
  for (let cell = 0; cell < 8; cell++) half |= grid[from + cell]! << (4 * cell);
  return half;
}

export function rankAt(top: number, bottom: number, cell: number): number {
  return ((cell < 8 ? top : bottom) >>> (4 * (cell & 7))) & 15;
}

/** A 1 in each nibble of `half` that is 0. */
export function emptyCells(half: number): number {
  const pairs = half | (half >>> 2);
  return ~(pairs | (pairs >>> 1)) & ones;
}

/** Each nibble becomes the sum of the nibbles up to it, so the highest holds the total. */
export function runningCounts(cells: number): number {
  return Math.imul(cells, ones);
}

/** A 1 in the first nibble whose running count exceeds `skip`, from 0 to 7; or 0 if none does. */
export function pickCell(counts: number, skip: number): number {
  // Adding 7 - skip carries exactly those counts into their nibble's highest bit.
  const beyond = ((counts + Math.imul(7 - skip, ones)) >>> 3) & ones;
  return beyond & -beyond;
}

/** Whether no cell is empty and no neighbours are equal. */
export function isPackedStuck(top: number, bottom: number): boolean {
  if (emptyCells(top) | emptyCells(bottom)) return false;
  // Equal neighbours XOR to an empty nibble. The last cell of a row has none to its right.
  const across = emptyCells(top ^ (top >>> 4)) | emptyCells(bottom ^ (bottom >>> 4));
  const down = emptyCells(top ^ ((top >>> 16) | (bottom << 16)));
  return !((across & 0x01110111) | down | (emptyCells(bottom ^ (bottom >>> 16)) & 0x1111));
}

// Transposing takes two steps: transpose each 2×2 block, then swap the two blocks off the diagonal.

/** Transposes both 2×2 blocks of a half: nibbles 1 and 3 trade places with 4 and 6. */
export function flipBlocks(half: number): number {
  const change = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ change ^ (change << 12);
}

/** To swap the blocks off the diagonal, XOR this into the bottom, and 8 bits higher into the top. */
export function blockSwap(top: number, bottom: number): number {
  return ((top >>> 8) ^ bottom) & 0x00ff00ff;
}

/** Added to a row, this looks up its slide away from nibble 0: right, or down once transposed. */
export const backward = 0x10000;

const slideTables: (Int32Array | undefined)[] = [];

function reverseRow(row: number): number {
  return ((row & 15) << 12) | ((row & 0xf0) << 4) | ((row >>> 4) & 0xf0) | (row >>> 12);
}

/**
 * Every row's slide, built on first use. An entry holds:
 * - bits 0 to 15: the row afterwards;
 * - bits 16 to 30: a quarter of the merged tiles' values if `byValue`, or else the merges' count;
 * - bit 31: a tile outgrew its nibble, and shows as {@link topRank}.
 */
export function slideTable(merge: Rules['merge'], byValue: boolean): Int32Array {
  const slot = (merge === 'chain' ? 0 : 2) + (byValue ? 1 : 0);
  return (slideTables[slot] ??= buildSlideTable(merge, byValue));
}

/** Slides both rows of a half. `offset` is 0 or {@link backward}. */
export function slideHalf(table: Int32Array, offset: number, half: number): number {
  return (table[offset | (half & 0xffff)]! & 0xffff) | (table[offset | (half >>> 16)]! << 16);
}

function buildSlideTable(merge: Rules['merge'], byValue: boolean): Int32Array {
  const oneRow: Rules = { ...chainRules, rows: 1, merge, mergeScore: byValue ? 'tile-value' : 4 };
  const table = new Int32Array(2 * backward);
  const line = new Uint8Array(4);
  for (let row = 0; row < backward; row++) {
    for (let cell = 0; cell < 4; cell++) line[cell] = (row >> (4 * cell)) & 15;
    let notes = (Math.max(0, slideGrid(line, left, oneRow)) / 4) << 16;
    let slid = 0;
    for (let cell = 0; cell < 4; cell++) {
      if (line[cell]! > topRank) notes = 1 << 31;
      slid |= Math.min(line[cell]!, topRank) << (4 * cell);
    }
    table[row] = notes | slid;
    table[backward + reverseRow(row)] = notes | reverseRow(slid);
  }
  return table;
}
