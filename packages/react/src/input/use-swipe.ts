import type { Direction } from '@2048/core';
import { useState, type DOMAttributes, type PointerEvent, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { axesOf } from './axes.js';
import { focusBoard } from './focus-board.js';
import { hideDrag } from './hide-drag.js';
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
  const [hiding] = useState(() => hideDrag(tracker));
  useBeforePaint(() => {
    if (!enabled) tracker.abandon();
  }, [enabled, tracker]);

  // Chromium makes a fling of a quick swipe even where nothing scrolls, and then spends the next
  // tap on stopping it. React's own touch listeners are passive, so they cannot prevent that.
  useBeforePaint(() => {
    const area = areaRef.current;
    if (!enabled || !area) return undefined;
    function takeTouch(event: TouchEvent): void {
      if (tracker.isFollowing()) event.stopPropagation();
      if (event.cancelable && tracker.isSwiping()) event.preventDefault();
    }
    area.addEventListener('touchmove', takeTouch, { passive: false });
    return () => area.removeEventListener('touchmove', takeTouch);
  }, [enabled, areaRef, tracker]);

  function play(direction: Direction | undefined): void {
    if (!direction) return;
    // So that keys go on from here. After the end, the focus belongs to the overlay.
    if (game.state.status === 'playing') focusBoard(boardRef.current, { focusVisible: false });
    game.move(direction);
  }

  // React's capture handlers, unlike its others, run before the listeners of the game's ancestors.
  return {
    onTouchStartCapture: hiding.press,
    onTouchEndCapture: hiding.release,
    onMouseDownCapture: hiding.press,
    onMouseMoveCapture: hiding.move,
    onMouseUpCapture: hiding.release,
    // Any press begins anew, also one that is not followed or that the host stops.
    onPointerDownCapture(event) {
      tracker.forgetDrag();
      hiding.press(event);
    },
    onPointerDown(event) {
      if (!enabled || event.button || isOthersDrag(event.nativeEvent, event.currentTarget)) return;
      tracker.press(event, axesOf(boardRef.current));
      capture(event);
    },
    onPointerMoveCapture(event) {
      play(tracker.move(event));
      hiding.move(event);
    },
    onPointerUpCapture(event) {
      play(tracker.lift(event));
      hiding.release(event);
    },
    onPointerCancel: (event) => tracker.cancel(event),
    // The browser would carry off a link or an image, and cancel the swipe.
    onDragStart(event) {
      if (tracker.isFollowing()) event.preventDefault();
    },
    // A drag ends in a click on what it began on. A click by a key has no `detail`.
    onClickCapture(event) {
      if (!tracker.hasDragged() || event.detail === 0) return;
      tracker.forgetDrag();
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
