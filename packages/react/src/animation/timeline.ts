import type { GameState, Tile } from '@2048/core';
import { growIn, type Track } from './track.js';

/** A tile that more than one link of merges made. */
export interface Chain {
  readonly tile: Tile;
  readonly merges: number;
  /** When its last link closes. */
  readonly time: number;
}

/** How the board shows one change. Times are in units of one plain move. */
export interface Timeline {
  /** By tile id. A tile that stays still has none. */
  readonly tracks: ReadonlyMap<number, Track>;
  /** Tiles that the new position no longer has. Each is seen only while its track runs. */
  readonly ghosts: readonly Tile[];
  readonly chains: readonly Chain[];
}

/** The tiles of a new game grow in. */
export function startTimeline({ tiles }: GameState): Timeline {
  return { tracks: new Map(tiles.map(({ id }) => [id, growIn(0.3)])), ghosts: [], chains: [] };
}
