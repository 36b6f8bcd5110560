import type { Direction } from '@2048/core';
import { along, type Axes } from './axes.js';

/** Less than this is a tap with an unsteady finger. */
const shortestPx = 18;
/** From here on, Chromium may begin to scroll, and then no later move can be cancelled. */
const slopPx = 8;
/** A thumb often hooks before it sets off, but not this far. */
const clearPx = 60;
/** How much further a swipe must have gone along one axis than along the other to be clear. */
const clearRatio = 2;

/** What a swipe needs to know of a pointer event. */
type Pointer = Pick<PointerEvent, 'pointerId' | 'isPrimary' | 'buttons' | 'clientX' | 'clientY'>;

/**
 * - `open`: it may still become a swipe.
 * - `spent`: it has made its move, and the next finger may begin.
 * - `crowded`: it was down together with another, as in a pinch, and makes no move.
 */
type Phase = 'open' | 'spent' | 'crowded';

interface Stroke {
  /** The furthest that it has been from its start. */
  distance: number;
  readonly start: Pointer;
  readonly axes: Axes;
  phase: Phase;
}

/** Follows the pointers that are down. `move` and `lift` give a swipe's direction, once. */
export interface SwipeTracker {
  press(pointer: Pointer, axes: Axes): void;
  move(pointer: Pointer): Direction | undefined;
  lift(pointer: Pointer): Direction | undefined;
  cancel(pointer: Pointer): void;
  /** Makes no swipe of the pointers that are down now. */
  abandon(): void;
  /** Whether a pointer is down that may swipe, or has. */
  isFollowing(): boolean;
  /** Whether one pointer is down alone, and has begun to move. */
  isSwiping(): boolean;
  /** Whether the latest press went too far for a tap. */
  hasDragged(): boolean;
  forgetDrag(): void;
}

function directionOf(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

function isClear(right: number, down: number): boolean {
  const along = Math.max(Math.abs(right), Math.abs(down));
  const across = Math.min(Math.abs(right), Math.abs(down));
  return along >= clearPx && along >= across * clearRatio;
}

/** A long swipe moves as soon as its direction is clear, and any other when the finger lifts. */
export function createSwipeTracker(): SwipeTracker {
  const strokes = new Map<number, Stroke>();
  let dragged = false;

  function follow(stroke: Stroke, pointer: Pointer, lifted: boolean): Direction | undefined {
    const { right, down } = along(stroke.axes, {
      right: pointer.clientX - stroke.start.clientX,
      down: pointer.clientY - stroke.start.clientY,
    });
    stroke.distance = Math.max(stroke.distance, Math.hypot(right, down));
    if (Math.hypot(right, down) < shortestPx) return undefined;
    dragged = true;
    if (stroke.phase !== 'open' || !(lifted || isClear(right, down))) return undefined;
    stroke.phase = 'spent';
    return directionOf(right, down);
  }

  return {
    press(pointer, axes) {
      // A primary pointer is the only one down, so any other was lifted out of our sight.
      if (pointer.isPrimary) strokes.clear();
      strokes.delete(pointer.pointerId);
      const others = [...strokes.values()].filter(({ phase }) => phase !== 'spent');
      for (const other of others) other.phase = 'crowded';
      const phase = others.length > 0 ? 'crowded' : 'open';
      strokes.set(pointer.pointerId, { start: pointer, axes, phase, distance: 0 });
    },
    move(pointer) {
      const stroke = strokes.get(pointer.pointerId);
      if (!stroke) return undefined;
      const isHover = stroke.start.buttons !== 0 && pointer.buttons === 0;
      if (!isHover) return follow(stroke, pointer, false);
      strokes.delete(pointer.pointerId);
      return undefined;
    },
    lift(pointer) {
      const stroke = strokes.get(pointer.pointerId);
      strokes.delete(pointer.pointerId);
      return stroke && follow(stroke, pointer, true);
    },
    cancel: ({ pointerId }) => void strokes.delete(pointerId),
    abandon: () => strokes.clear(),
    isFollowing: () => [...strokes.values()].some(({ phase }) => phase !== 'crowded'),
    isSwiping: () =>
      strokes.size === 1 && [...strokes.values()].every(({ distance }) => distance >= slopPx),
    hasDragged: () => dragged,
    forgetDrag: () => void (dragged = false),
  };
}
