import type { Direction } from '@2048/core';
import { useRef, type PointerEvent } from 'react';

/** Less than this is a tap with an unsteady finger. */
const thresholdPx = 18;

/**
 * Gives one handler for all pointer events of a board. A swipe moves once, as soon as its direction
 * is clear, and not only when the finger lifts.
 */
export function useSwipe(move: (direction: Direction) => void): (event: PointerEvent) => void {
  const start = useRef<{ id: number; x: number; y: number } | null>(null);

  return ({ type, pointerId, pointerType, button, clientX, clientY, currentTarget }) => {
    const from = start.current;
    if (type === 'pointerdown') {
      // A second finger before the first has swiped is a pinch.
      const isPinch = from && from.id !== pointerId && pointerType === 'touch';
      start.current = button || isPinch ? null : { id: pointerId, x: clientX, y: clientY };
      try {
        if (start.current) currentTarget.setPointerCapture(pointerId);
      } catch {
        // A made-up pointer, as in a test, cannot be captured and does not need to be.
      }
      return;
    }
    if (!from || from.id !== pointerId) return;

    const right = clientX - from.x;
    const down = clientY - from.y;
    const isSwipe = type !== 'pointercancel' && Math.hypot(right, down) >= thresholdPx;
    if (isSwipe || type !== 'pointermove') start.current = null;
    if (!isSwipe) return;
    if (Math.abs(right) > Math.abs(down)) move(right > 0 ? 'right' : 'left');
    else move(down > 0 ? 'down' : 'up');
  };
}
