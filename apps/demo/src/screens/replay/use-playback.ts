import { sessionReducer, type Session } from '@2048/core';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { openVisit } from '../../data/storage/visit.js';

interface Playback {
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

export function usePlayback(session: Session, movesPerSecond: number): Playback {
  const [visit] = useState(openVisit);
  const [wanted, setWanted] = useState(() =>
    /^\d+$/.test(visit.note ?? '') ? Number(visit.note) : session.cursor,
  );
  const [started, setStarted] = useState(false);
  const shown = useMemo(
    () => sessionReducer(session, { type: 'seek', move: wanted }),
    [session, wanted],
  );
  const { cursor, length } = shown;
  const playing = started && cursor < length;

  useEffect(() => visit.remember(String(cursor)), [visit, cursor]);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setWanted((move) => move + 1), 1000 / movesPerSecond);
    return () => clearInterval(timer);
  }, [playing, movesPerSecond]);

  function seek(move: number): void {
    setStarted(false);
    setWanted(Math.max(0, Math.min(move, length)));
  }

  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const step = keySteps[key];
    const isTaken = target instanceof Element && target.closest('input, dialog');
    if (!step || isTaken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    seek(cursor + step);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return {
    shown,
    playing,
    seek,
    toggle() {
      if (cursor === length) setWanted(0);
      setStarted(!playing);
    },
  };
}
