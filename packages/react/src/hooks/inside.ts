// What the parts and the solver know of a game beyond its public fields.
import type { GameState } from '@2048/core';
import type { Change } from '../store/change.js';
import type { Listeners } from '../store/listeners.js';
import type { Game } from './types.js';

export interface GameInternal {
  /** The position that `change` led to. A host may lay another one over the game. */
  readonly state: GameState;
  readonly change: Change;
  readonly interruptions: Listeners;
  readonly assist: () => boolean;
}

/** A game that a host has made itself has no `internal`. */
function internalOf(game: Game): GameInternal | undefined {
  return game.internal as GameInternal | undefined;
}

/** What led to the game's position. Pass the one on show until now, so that no move is skipped. */
export function changeOf(game: Game, shown?: GameState): Change {
  const internal = internalOf(game);
  if (internal?.state !== game.state) return { cause: 'jump', before: shown ?? game.state };
  const { change } = internal;
  return change.follows && shown && shown !== change.before ? change.follows : change;
}

/** Stops autoplay, because the player is being asked something. */
export function interrupt(game: Game): void {
  for (const call of internalOf(game)?.interruptions.calls() ?? []) call();
}

/** The game's way to hear of interruptions. It keeps its identity as the game's functions do. */
export function interruptionsOf(game: Game): Listeners['add'] | undefined {
  return internalOf(game)?.interruptions.add;
}

/** Marks the game as helped, and says whether its host allowed that. It keeps its identity too. */
export function assistOf(game: Game): (() => boolean) | undefined {
  return internalOf(game)?.assist;
}
