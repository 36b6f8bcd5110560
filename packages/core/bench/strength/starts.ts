import type { Board } from '../../src/index.js';

interface Setup {
  /** Left out, the game is a new one. */
  readonly board?: Board;
  /** The tile at which a game stops, if it is not lost first. */
  readonly target: number | null;
  /** The tiles whose rates are reported. */
  readonly milestones: readonly number[];
}

/** One more 512 lets the tiles in these two rows merge into 32768. */
function lateStart(top: number[], second: number[]): Setup {
  return { board: [top, second, [2, 0, 0, 0], [0, 0, 0, 2]], target: 32768, milestones: [32768] };
}

export type Start = 'new' | 'edge' | 'block';

export const starts: Record<Start, Setup> = {
  new: { target: null, milestones: [2048, 4096, 8192, 16384, 32768] },
  edge: lateStart([16384, 8192, 4096, 2048], [0, 0, 512, 1024]),
  block: lateStart([16384, 8192, 1024, 0], [4096, 2048, 512, 0]),
};

export function isStart(name: string): name is Start {
  return Object.hasOwn(starts, name);
}
