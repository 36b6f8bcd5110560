import type { Direction } from '../rules/direction.js';
import { isRecord, refuse } from '../rules/errors.js';
import type { Rules } from '../rules/rules.js';
import type { Seed } from '../rules/seed.js';
import type { Random } from './random.js';

/** A numbered piece. It keeps its `id` as it slides; a merge makes a tile with a new one. */
export interface Tile {
  readonly id: number;
  readonly value: number;
  /** From 0 at the top. */
  readonly row: number;
  /** From 0 at the left. */
  readonly column: number;
}

/** One tile before and after it slid. One that merges with the tile ahead slides onto it. */
export interface Slide {
  readonly from: Tile;
  readonly to: Tile;
}

/** Two tiles becoming one. In a chain, `tile` is a source of a later merge. */
export interface Merge {
  /** The two tiles, the one that was nearer to the wall first. */
  readonly sources: readonly [Tile, Tile];
  /** It stands where the first source stood. */
  readonly tile: Tile;
}

/** What one turn did. Apply the slides, then the merges in order, then add the new tile. */
export interface TurnEvents {
  readonly direction: Direction;
  readonly slides: readonly Slide[];
  /** In order: each link of a chain comes after those that made its sources. */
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
  /** The last turn, or `null` before the first and after an edit. */
  readonly events: TurnEvents | null;
  /** Opaque: its shape may change in any release. */
  readonly internal: unknown;
}

export interface GameInternal {
  readonly random: Readonly<Random>;
  readonly nextId: number;
  /** Whether the game was won, by a tile or by the score. */
  readonly reachedTarget: boolean;
  /** `null` without a limit. */
  readonly movesLeft: number | null;
}

/** Only this reads `internal`, which is `unknown` so that no user comes to depend on it. */
export function internalOf(state: GameState): GameInternal {
  return state.internal as GameInternal;
}

/** Refuses another kind of object. It is cheap enough for every call, so it does not look deep. */
export function checkState(state: GameState): void {
  if (!isRecord(state as unknown) || !Array.isArray(state.tiles) || !state.rules) {
    refuse('invalid-option', 'state', state, 'a game state, from createGame or session.game');
  }
}
