import { useState, type RefObject } from 'react';
import { editEventsOf, editTimeline } from '../animation/edit.js';
import { playClips, type Clip } from '../animation/motion.js';
import { startTimeline, type Timeline } from '../animation/timeline.js';
import { clipOf, flourishAt, type Track } from '../animation/track.js';
import { turnTimeline } from '../animation/turn.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useChange, type ShownChange } from './use-change.js';

/** A loaded game and an undo have none: they just appear. */
function timelineOf({ cause, before, state, turn }: ShownChange): Timeline | null {
  if (turn) return turnTimeline(state, turn);
  if (cause === 'edit') return editTimeline(editEventsOf(before, state));
  return cause === 'start' ? startTimeline(state) : null;
}

function clipsOf({ tracks, chains }: Timeline, layer: HTMLElement | null): Clip[] {
  function clipFor(kind: 'tile' | 'chain', id: number, track: Track): Clip[] {
    const element = layer?.querySelector<HTMLElement>(`.g2048-${kind}[data-id="${id}"]`);
    return element ? [clipOf(element, track)] : [];
  }
  return [
    ...[...tracks].flatMap(([id, track]) => clipFor('tile', id, track)),
    ...chains.flatMap(({ tile, time }) => clipFor('chain', tile.id, flourishAt(time))),
  ];
}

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
    setTimeline(durationMs > 0 ? timelineOf(change) : null);
  }

  useBeforePaint(() => {
    if (!timeline) return undefined;
    return playClips(clipsOf(timeline, layer.current), durationMs, () => {
      // Without ghosts there is nothing to clear away, and a render is saved.
      if (timeline.ghosts.length === 0) return;
      setTimeline((latest) => (latest === timeline ? null : latest));
    });
    // Any render that brings no new position must leave an animation running.
  }, [timeline]);

  return timeline;
}
