import type { GameState, TurnEvents } from '@2048/core';
import { useState } from 'react';
import { changeOf } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';
import type { Change } from '../store/change.js';

/** How the position on show came about. */
export interface ShownChange extends Pick<Change, 'cause' | 'before'> {
  readonly state: GameState;
  /** The move that has just led to it, or `null` after anything else, such as an undo. */
  readonly turn: TurnEvents | null;
}

/**
 * The same object for as long as the position stays, so that an effect on it runs once for each.
 * Whatever a part finds as it mounts is an `open`, with nothing to animate or announce.
 */
export function useChange(game: Game): ShownChange {
  const { state } = game;
  const [shown, show] = useState<ShownChange>({ cause: 'open', before: state, state, turn: null });
  if (shown.state === state) return shown;

  const { cause, before } = changeOf(game, shown.state);
  const change = { cause, before, state, turn: cause === 'move' ? state.events : null };
  show(change);
  return change;
}
