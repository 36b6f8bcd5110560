// Every animation of the game. Each gives the function that stops it.
import type { GameState, TurnEvents } from '@2048/core';
import type { Change } from '../store/change.js';
import { editEventsOf } from './edit-events.js';
import { editTimeline } from './edit.js';
import { playClips, type Clip } from './motion.js';
import { startTimeline, type Timeline } from './timeline.js';
import { clipOf, flourishAt, type Track } from './track.js';
import { turnTimeline } from './turn.js';

type Stop = (() => void) | undefined;

/** How the position on show came about. */
export interface ShownChange extends Pick<Change, 'cause' | 'before'> {
  readonly state: GameState;
  /** The move that has just led to it, or `null` after anything else, such as an undo. */
  readonly turn: TurnEvents | null;
}

/** A loaded game and an undo have none: they just appear. */
export function timelineOf({ cause, before, state, turn }: ShownChange): Timeline | null {
  if (turn) return turnTimeline(state, turn);
  if (cause === 'edit') return editTimeline(editEventsOf(before, state));
  return cause === 'start' ? startTimeline(state) : null;
}

/** Plays a timeline on the tiles and the flourishes in `layer`. */
export function playTimeline(
  layer: HTMLElement,
  { tracks, chains }: Timeline,
  durationMs: number,
  onDone: () => void,
): Stop {
  function clipFor(kind: 'tile' | 'chain', id: number, track: Track): Clip[] {
    const element = layer.querySelector<HTMLElement>(`.g2048-${kind}[data-id="${id}"]`);
    return element ? [clipOf(element, track)] : [];
  }
  const clips = [
    ...[...tracks].flatMap(([id, track]) => clipFor('tile', id, track)),
    ...chains.flatMap(({ tile, time }) => clipFor('chain', tile.id, flourishAt(time))),
  ];
  return playClips(clips, durationMs, onDone);
}

/** The points of a move rise from the score, and fade. */
export function floatUp(element: HTMLElement, durationMs: number): Stop {
  const transform = ['translateY(25%)', 'translateY(-70%)'];
  const keyframes = { transform, opacity: [1, 1, 1, 0] };
  return playClips([{ element, keyframes, length: 4 }], durationMs);
}

/** It holds back at first, so that the last move can be seen and a late swipe presses nothing. */
export function fadeIn(element: HTMLElement, durationMs: number): Stop {
  const opacity = Number(getComputedStyle(element).opacity || 1);
  const keyframes = { opacity: [0, 0, opacity], pointerEvents: ['none', 'none', 'auto'] };
  return playClips([{ element, keyframes, length: 4, timing: { ease: 'linear' } }], durationMs);
}
