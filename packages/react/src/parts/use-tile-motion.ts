import { useState, type RefObject } from 'react';
import { loadedPlayer } from '../animation/load.js';
import type { Timeline } from '../animation/timeline.js';
import type { Game } from '../hooks/types.js';
import { useChange } from './use-change.js';
import { useOnChange } from './use-on-change.js';

/** Plays each change on the tiles in `layer`. The caller renders the timeline's ghosts and chains. */
export function useTileMotion(
  game: Game,
  layer: RefObject<HTMLElement | null>,
  durationMs: number,
): Timeline | null {
  const change = useChange(game);
  const [planned, setPlanned] = useState(change);
  const [timeline, setTimeline] = useState<Timeline | null>(null);
  if (planned !== change) {
    setPlanned(change);
    const player = durationMs > 0 ? loadedPlayer() : undefined;
    setTimeline(player?.timelineOf(change) ?? null);
  }

  // Any render that brings no new position leaves an animation running.
  useOnChange(timeline, () => {
    if (!timeline || !layer.current) return undefined;
    return loadedPlayer()?.playTimeline(layer.current, timeline, durationMs, () => {
      // Without ghosts there is nothing to clear away, and a render is saved.
      if (timeline.ghosts.length === 0) return;
      setTimeline((latest) => (latest === timeline ? null : latest));
    });
  });

  return timeline;
}
