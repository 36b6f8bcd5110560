import type { Session } from '@2048/core';
import { useEffect, useMemo, useState } from 'react';
import { lookAt } from '../../data/as-played.js';
import { openVisit } from '../../data/storage/visit.js';
import { useWindowEvent } from '../../ui/use-window-event.js';

export interface Playback {
  /** The game at the move on show. */
  readonly shown: Session;
  readonly playing: boolean;
  /** Pauses there, or at the nearer end. */
  readonly seek: (move: number) => void;
  readonly toggle: () => void;
}

const keySteps: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** It shows the move `opening` until the visitor goes to another. */
export function usePlayback(session: Session, movesPerSecond: number, opening: number): Playback {
  const [visit] = useState(openVisit);
  const [chosen, setChosen] = useState(() =>
    /^\d+$/.test(visit.note ?? '') ? Number(visit.note) : undefined,
  );
  const [started, setStarted] = useState(false);
  const wanted = chosen ?? opening;
  const shown = useMemo(() => lookAt(session, wanted), [session, wanted]);
  const { cursor, length } = shown;
  const playing = started && cursor < length;

  useEffect(() => {
    if (chosen !== undefined) visit.remember(String(chosen));
  }, [visit, chosen]);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setChosen((move = 0) => move + 1), 1000 / movesPerSecond);
    return () => clearInterval(timer);
  }, [playing, movesPerSecond]);

  function seek(move: number): void {
    setStarted(false);
    setChosen(Math.max(0, Math.min(move, length)));
  }

  function toggle(): void {
    // A link may hold undone moves after the place where it opens. The game is what came before.
    const isAsOpened = chosen === undefined && cursor === session.cursor;
    setChosen(cursor === length || isAsOpened ? 0 : cursor);
    setStarted(!playing);
  }

  useWindowEvent('keydown', (event) => {
    const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
    const isOn = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    if (altKey || ctrlKey || metaKey || isOn('dialog')) return;
    const step = keySteps[key];
    if (step && !isOn('input')) {
      event.preventDefault();
      seek(cursor + step);
    } else if (key === ' ' && !isOn('button')) {
      event.preventDefault();
      if (!repeat) toggle();
    }
  });

  return { shown, playing, seek, toggle };
}
