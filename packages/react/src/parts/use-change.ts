import type { GameState, TurnEvents } from '@2048/core';
import { useRef } from 'react';
import { changeOf } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';

/**
 * Runs `effect` before each new position is painted. `turn` is the move that has just led to it, or
 * `null` after a jump such as an undo. `first` marks the position that the game opened with.
 */
export function useChange(
  game: Game,
  effect: (turn: TurnEvents | null, first: boolean) => (() => void) | undefined,
): void {
  const shown = useRef<GameState>(undefined);
  const { state } = game;

  useBeforePaint(() => {
    const before = shown.current;
    shown.current = state;
    const { cause } = changeOf(game, before);
    const first = !before || before === state || cause === 'open';
    return effect(!first && cause === 'move' ? state.events : null, first);
    // Any render that brings no new position must leave an animation running.
  }, [state]);
}
