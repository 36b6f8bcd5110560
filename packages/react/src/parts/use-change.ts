import { useState } from 'react';
import type { ShownChange } from '../animation/player.js';
import { changeOf } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';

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
