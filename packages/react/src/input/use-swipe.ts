import type { Direction } from '@2048/core';
import { useRef, type PointerEvent } from 'react';

/** Less than this is a tap with an unsteady finger. */
const thresholdPx = 18;

/**
 * Gives one handler for all pointer events of a board. A swipe moves once, as soon as its direction
 * is clear, and not only when the finger lifts.
 */
export function useSwipe(move: (direction: Direction) => void): (event: PointerEvent) => void {
  const start = useRef<PointerEvent | null>(null);

  return (event) => {
    const { type, pointerId } = event;
    const from = start.current;
    if (type === 'pointerdown') {
      // A second finger before the first has swiped is a pinch.
      const isPinch = from && from.pointerId !== pointerId && event.pointerType === 'touch';
      start.current = event.button || isPinch ? null : event;
      try {
        // Capturing it on the board would take clicks away from what a host puts there.
        (event.target as Element).setPointerCapture(pointerId);
      } catch {
        // A made-up pointer, as in a test, cannot be captured and does not need to be.
      }
      return;
    }
    if (!from || from.pointerId !== pointerId) return;

    const right = event.clientX - from.clientX;
    const down = event.clientY - from.clientY;
    const isSwipe = type !== 'pointercancel' && Math.hypot(right, down) >= thresholdPx;
    if (isSwipe || type !== 'pointermove') start.current = null;
    if (!isSwipe) return;
    if (Math.abs(right) > Math.abs(down)) move(right > 0 ? 'right' : 'left');
    else move(down > 0 ? 'down' : 'up');
  };
}
