import type { Session } from '@2048/core';
import type { Game } from '@2048/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { GameSource } from '../../data/counting.js';
import { keepGame } from '../../game/keep-game.js';

/** Puts a game among the past ones whenever the visitor may be leaving it for good. */
export function useKeepOnLeaving({ ready, session }: Game, source: GameSource): void {
  const kept = useRef<Session>(undefined);
  const leave = useEffectEvent(() => {
    if (ready && kept.current !== session) keepGame({ session, source, reason: 'left' });
    kept.current = session;
  });
  useEffect(() => {
    const hear = (): void => leave();
    // A phone may close a hidden tab without another word.
    document.addEventListener('visibilitychange', hear);
    addEventListener('pagehide', hear);
    return () => {
      document.removeEventListener('visibilitychange', hear);
      removeEventListener('pagehide', hear);
      hear();
    };
  }, []);
}
