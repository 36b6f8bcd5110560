import type { GameState } from '@2048/core';
import { useEffect, useRef, type RefObject } from 'react';
import { loadPlayer } from '../animation/load.js';
import { mayMove } from '../animation/may-move.js';

/** Fetches the animations, once, as soon as something may move. It looks again at each position. */
export function useLoadPlayer(
  rootRef: RefObject<HTMLElement | null>,
  durationMs: number,
  state: GameState,
): void {
  const hasAsked = useRef(false);
  useEffect(() => {
    const root = rootRef.current;
    if (hasAsked.current || !(durationMs > 0) || !root || !mayMove(root)) return;
    hasAsked.current = true;
    void loadPlayer();
  }, [rootRef, durationMs, state]);
}
