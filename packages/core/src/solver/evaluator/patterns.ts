// What the evaluator looks at. A pattern is a few cells, anywhere that turning or mirroring the
// board can put them. It has one weight for each shape that the tiles in those cells can make.

/** Places on the 4×4 board, numbered in reading order. */
export type Cells = readonly number[];

/**
 * A shape keeps what matters about some ranks: which are empty, their order, the gaps between them
 * up to `widestGap`, and the least of them up to `highestBase`. So 512 256 shares a weight with
 * 8192 4096, and what is learned early in a game still holds late in it.
 */
type Pattern = readonly [cells: Cells, widestGap: number, highestBase: number];

/** Each lies within one line or one 2×2 square. Changing any of them calls for new weights. */
const patterns: readonly Pattern[] = [
  [[0], 1, 15],
  [[1], 1, 15],
  [[5], 1, 15],
  [[0, 1], 15, 15],
  [[1, 2], 15, 15],
  [[1, 5], 15, 15],
  [[5, 6], 15, 15],
  [[0, 2], 4, 7],
  [[4, 6], 4, 7],
  [[0, 3], 4, 7],
  [[4, 7], 4, 7],
  [[0, 5], 4, 7],
  [[1, 4], 4, 7],
  [[1, 6], 4, 7],
  [[5, 10], 4, 7],
  [[0, 1, 2], 3, 6],
  [[4, 5, 6], 2, 5],
  [[0, 1, 4], 3, 6],
  [[0, 1, 5], 3, 6],
  [[1, 4, 5], 3, 6],
  [[1, 2, 5], 3, 6],
  [[1, 5, 6], 3, 6],
  [[5, 6, 9], 2, 5],
  [[0, 1, 2, 3], 2, 2],
  [[4, 5, 6, 7], 1, 3],
  [[0, 1, 4, 5], 2, 3],
  [[1, 2, 5, 6], 2, 3],
  [[5, 6, 9, 10], 2, 2],
];

/** One pattern in one place. */
interface Placement {
  readonly cells: Cells;
  /** From the cells' ranks, a nibble each with the first lowest, to the number of their weight. */
  readonly shapes: Uint16Array;
}

/** Bit 0 of `symmetry` mirrors the columns, bit 1 the rows, and bit 2 transposes. */
function reflect(cell: number, symmetry: number): number {
  const mirrored = cell ^ (symmetry & 1 ? 3 : 0) ^ (symmetry & 2 ? 12 : 0);
  return symmetry & 4 ? 4 * (mirrored & 3) + (mirrored >> 2) : mirrored;
}

/** Lower ranks that make the same shape, or the same ranks if there are none. */
function lowerRanks(ranks: number, widestGap: number, highestBase: number): number {
  // Sets of ranks, a bit each: the tiles present, and those that cannot be lowered.
  let present = 0;
  for (let at = 0; at < 16; at += 4) present |= (1 << ((ranks >> at) & 15)) & ~1;
  let near = present & -present & ((2 << highestBase) - 1);
  for (let gap = 1; gap <= widestGap; gap++) near |= present << gap;
  const far = present & ~near;
  if (far === 0) return ranks;
  const from = 31 - Math.clz32(far);
  // One less in each nibble that holds `from` or more, found without a branch.
  let lowered = ranks;
  for (let at = 0; at < 16; at += 4) lowered -= ((from - 1 - ((ranks >> at) & 15)) >>> 31) << at;
  return lowered;
}

/** Copies known shapes' numbers from `start` on, and gives the first ranks with none, or -1. */
function findNewShape(
  shapes: Uint16Array,
  start: number,
  widestGap: number,
  highestBase: number,
): number {
  for (let ranks = start; ranks < shapes.length; ranks++) {
    if (!(shapes[ranks] ||= shapes[lowerRanks(ranks, widestGap, highestBase)]!)) return ranks;
  }
  return -1;
}

/** Every placement of every pattern. The weights are numbered from 1 up to `lastWeight`. */
export function placePatterns(): { placements: Placement[]; lastWeight: number } {
  const placements: Placement[] = [];
  let lastWeight = 0;
  for (const [cells, widestGap, highestBase] of patterns) {
    const images = Array.from({ length: 8 }, (_, symmetry) =>
      cells.map((cell) => reflect(cell, symmetry)),
    );
    // A symmetry that only reorders the cells must not change the weight.
    const reorderings = images.filter((image) => isWithin(image, cells));
    const shapes = new Uint16Array(16 ** cells.length);
    for (let ranks = -1; (ranks = findNewShape(shapes, ranks + 1, widestGap, highestBase)) >= 0;) {
      lastWeight++;
      for (const image of reorderings) shapes[pickRanks(ranks, cells, image)] = lastWeight;
    }
    images.forEach((image, index) => {
      const isFirst = images.findIndex((other) => isWithin(other, image)) === index;
      if (isFirst) placements.push({ cells: image, shapes });
    });
  }
  return { placements, lastWeight };
}

export function isWithin(cells: Cells, region: Cells): boolean {
  return cells.every((cell) => region.includes(cell));
}

/** Given the ranks in `region`, a nibble each, gives the ranks in `cells` in the same way. */
export function pickRanks(ranks: number, region: Cells, cells: Cells): number {
  let picked = 0;
  for (let index = 0; index < cells.length; index++) {
    picked |= ((ranks >> (4 * region.indexOf(cells[index]!))) & 15) << (4 * index);
  }
  return picked;
}
