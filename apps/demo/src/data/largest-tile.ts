import type { GameState } from '@2048/core';

/** 0 on an empty board. */
export function largestTile({ tiles }: GameState): number {
  return Math.max(0, ...tiles.map((tile) => tile.value));
}
