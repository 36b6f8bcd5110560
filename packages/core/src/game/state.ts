import type { Direction } from '../rules/direction.js';
import type { Rules } from '../rules/rules.js';
import type { Seed } from '../rules/seed.js';
import type { Random } from './random.js';

/** A place on the board, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/** A numbered piece. It keeps its `id` as it slides; a merge makes a tile with a new one. */
export interface Tile extends Cell {
  readonly id: number;
  readonly value: number;
}

/** A tile's way across the board. A tile that merges goes to where its chain ends. */
export interface Slide {
  readonly id: number;
  readonly from: Cell;
  readonly to: Cell;
}

/** Two tiles becoming one. In a chain, `tile` is a source of a later merge. */
export interface Merge {
  /** The ids of the two tiles, the one nearer to the wall first. */
  readonly sources: readonly [number, number];
  readonly tile: Tile;
}

/** What one turn did. Apply the slides, then the merges in order, then add the new tile. */
export interface TurnEvents {
  readonly direction: Direction;
  readonly slides: readonly Slide[];
  readonly merges: readonly Merge[];
  readonly newTile: Tile;
  /** What the merges added to the score. */
  readonly points: number;
}

/** `'won'` lasts until the player continues; the game takes no moves meanwhile. */
export type GameStatus = 'playing' | 'won' | 'lost';

/** One position. It is plain JSON, and the reducer never changes one in place. */
export interface GameState {
  readonly rules: Rules;
  readonly seed: Seed;
  readonly score: number;
  readonly status: GameStatus;
  /** In reading order: row by row from the top left. */
  readonly tiles: readonly Tile[];
  /** The last turn, or `null` before the first. */
  readonly events: TurnEvents | null;
  /** Opaque: its shape may change in any release. */
  readonly internal: unknown;
}

export interface GameInternal {
  readonly random: Readonly<Random>;
  readonly nextId: number;
  readonly reachedTarget: boolean;
}

/** The one door into `internal`, which is `unknown` so that no user comes to depend on it. */
export function internalOf(state: GameState): GameInternal {
  return state.internal as GameInternal;
}
