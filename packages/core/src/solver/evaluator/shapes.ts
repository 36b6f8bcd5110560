// A shape keeps what matters about a few tiles: which cells are empty, the order of the others, and
// the smaller gaps between them. So 512 256 can share a weight with 8192 4096.

export interface Detail {
  readonly cellCount: number;
  /** Gaps between ranks are told apart up to this size. */
  readonly widestGap: number;
  /** The least tile is told apart up to this rank. */
  readonly highestBase: number;
}

export interface Shapes {
  readonly count: number;
  /** From the cells' ranks, a nibble each with the first lowest, to their shape's number. */
  readonly numbers: Uint16Array;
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

export function numberShapes({ cellCount, widestGap, highestBase }: Detail): Shapes {
  const numbers = new Uint16Array(16 ** cellCount);
  let count = 0;
  for (let ranks = 0; ranks < numbers.length; ranks++) {
    const lowered = lowerRanks(ranks, widestGap, highestBase);
    numbers[ranks] = lowered === ranks ? count++ : numbers[lowered]!;
  }
  return { count, numbers };
}
