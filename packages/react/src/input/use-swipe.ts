import type { Direction } from '@2048/core';
import { useState, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { focusBoard } from './focus-board.js';
import { isElement, isOthersDrag } from './surroundings.js';
import { createSwipeTracker } from './swipe.js';

interface SwipeOptions {
  readonly game: Game;
  /** The element in which a swipe may start. */
  readonly areaRef: RefObject<HTMLElement | null>;
  readonly boardRef: RefObject<HTMLElement | null>;
  readonly enabled: boolean;
}

/** Keeps a pointer's events coming after it has left the game. */
function capture({ target, pointerId }: PointerEvent): void {
  try {
    // Capturing it on the board or the root would take clicks away from what lies in them.
    if (isElement(target)) target.setPointerCapture(pointerId);
  } catch {
    // A made-up pointer, as in a test, cannot be captured and does not need to be.
  }
}

/** Gives the handlers for the area. */
export function useSwipe(options: SwipeOptions): DOMAttributes<HTMLDivElement> {
  const { game, areaRef, boardRef, enabled } = options;
  const [tracker] = useState(createSwipeTracker);
  useBeforePaint(() => {
    if (!enabled) tracker.abandon();
  }, [enabled, tracker]);

  // Chromium makes a fling of a quick swipe even where nothing scrolls, and then spends the next
  // tap on stopping it. React's own touch listeners are passive, so they cannot prevent that.
  useBeforePaint(() => {
    const area = areaRef.current;
    if (!enabled || !area) return undefined;
    function preventFling(event: TouchEvent): void {
      if (event.cancelable && tracker.isSwiping()) event.preventDefault();
    }
    area.addEventListener('touchmove', preventFling, { passive: false });
    return () => area.removeEventListener('touchmove', preventFling);
  }, [enabled, areaRef, tracker]);

  function play(direction: Direction | undefined): void {
    if (!direction) return;
    // So that keys go on from here. After the end, the focus belongs to the overlay.
    if (game.state.status === 'playing') focusBoard(boardRef.current, { focusVisible: false });
    game.move(direction);
  }

  return {
    // Any press begins anew, also one that is not followed or that the host stops.
    onPointerDownCapture: () => tracker.takeDrag(),
    onPointerDown(event) {
      if (!enabled || event.button || isOthersDrag(event.nativeEvent, event.currentTarget)) return;
      tracker.press(event);
      capture(event);
    },
    onPointerMove: (event) => play(tracker.move(event)),
    onPointerUp: (event) => play(tracker.lift(event)),
    onPointerCancel: (event) => tracker.cancel(event),
    // The browser would carry off a link or an image, and cancel the swipe.
    onDragStart(event) {
      if (tracker.isPressed()) event.preventDefault();
    },
    // A drag ends in a click on what it began on. A click by a key has no `detail`.
    onClickCapture(event) {
      if (!tracker.takeDrag() || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
