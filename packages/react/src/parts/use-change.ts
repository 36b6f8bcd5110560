import type { Session, TurnEvents } from '@2048/core';
import { useRef } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';

/**
 * Runs `effect` before each new position is painted. `turn` is the move that has just led to it, or
 * `null` after a jump such as an undo. `first` marks the position that the game opened with.
 */
export function useChange(
  { session, ready }: Game,
  effect: (turn: TurnEvents | null, first: boolean) => (() => void) | undefined,
): void {
  const shown = useRef<Session | null>(null);
  const { game } = session;

  useBeforePaint(() => {
    const before = shown.current;
    shown.current = ready ? session : null;
    const wentOn = before?.game.seed === game.seed && before.cursor < session.cursor;
    return effect(wentOn ? game.events : null, !before || !ready || before.game === game);
    // Any render that brings no new position must leave an animation running.
  }, [game]);
}
