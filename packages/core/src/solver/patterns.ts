// What the evaluator looks at. A pattern is a few cells, anywhere that turning or mirroring the
// board can put them. It has one weight for each shape that the tiles in those cells can make.

/**
 * A shape keeps what matters about some ranks: which are empty, their order, the gaps between them
 * up to `widestGap`, and the least of them up to `highestBase`. So 512 256 shares a weight with
 * 8192 4096, and what is learned early in a game still holds late in it.
 */
export type Pattern = readonly [cells: readonly number[], widestGap: number, highestBase: number];

/** Each lies within one line or one 2×2 square. Changing any of them calls for new weights. */
export const patterns: readonly Pattern[] = [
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
export interface Placement {
  readonly cells: readonly number[];
  /** From the cells' ranks, a nibble each with the first lowest, to the number of their weight. */
  readonly shapes: Uint16Array;
}

/** Bit 0 of `symmetry` mirrors the columns, bit 1 the rows, and bit 2 transposes. */
function reflect(cell: number, symmetry: number): number {
  const mirrored = cell ^ (symmetry & 1 ? 3 : 0) ^ (symmetry & 2 ? 12 : 0);
  return symmetry & 4 ? 4 * (mirrored & 3) + (mirrored >> 2) : mirrored;
}

/** The lowest ranks that make the same shape. */
function lowerRanks(ranks: number, widestGap: number, highestBase: number): number {
  let present = 0;
  for (let rest = ranks; rest > 0; rest >>= 4) present |= 1 << (rest & 15);
  let lowered = 0;
  // `rest & -rest` is the least rank that is left, as a bit.
  for (let rest = present & ~1, previous = 0, level = 0; rest > 0; rest &= rest - 1) {
    const rank = 31 - Math.clz32(rest & -rest);
    level += Math.min(rank - previous, previous ? widestGap : highestBase);
    previous = rank;
    for (let at = 0; at < 16; at += 4) if (((ranks >> at) & 15) === rank) lowered |= level << at;
  }
  return lowered;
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
    for (let ranks = 0; ranks < shapes.length; ranks++) {
      if (shapes[ranks]) continue;
      const weight = shapes[lowerRanks(ranks, widestGap, highestBase)] || ++lastWeight;
      for (const image of reorderings) shapes[pickRanks(ranks, cells, image)] = weight;
    }
    images.forEach((image, index) => {
      const isFirst = images.findIndex((other) => isWithin(other, image)) === index;
      if (isFirst) placements.push({ cells: image, shapes });
    });
  }
  return { placements, lastWeight };
}

export function isWithin(cells: readonly number[], region: readonly number[]): boolean {
  return cells.every((cell) => region.includes(cell));
}

/** Given the ranks in `region`, a nibble each, gives the ranks in `cells` in the same way. */
export function pickRanks(
  ranks: number,
  region: readonly number[],
  cells: readonly number[],
): number {
  let picked = 0;
  for (let index = 0; index < cells.length; index++) {
    picked |= ((ranks >> (4 * region.indexOf(cells[index]!))) & 15) << (4 * index);
  }
  return picked;
}
