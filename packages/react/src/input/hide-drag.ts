// A press is not the game's until it moves, so the page hears of it, and must then hear of its end.
// To keep a swipe from a slider around the game, the page is shown a pointer that stays still.
import type { MouseEvent, TouchEvent } from 'react';
import type { SwipeTracker } from './swipe.js';

const coordinates = ['clientX', 'clientY', 'pageX', 'pageY', 'screenX', 'screenY'] as const;

type Point = Record<(typeof coordinates)[number], number>;
type Handler = (event: MouseEvent | TouchEvent) => void;

/** Pages follow pointer, touch or mouse events, and one press may send all three. */
function pointsOf({ nativeEvent: event }: MouseEvent | TouchEvent): [id: string, Point][] {
  if (!('changedTouches' in event)) {
    return [['pointerId' in event ? `pointer ${event.pointerId}` : 'mouse', event]];
  }
  return Array.from(event.changedTouches, (touch) => [`touch ${touch.identifier}`, touch]);
}

/** Handlers that stop the moves which `tracker` follows, and report a release where it was pressed. */
export function hideDrag(tracker: SwipeTracker): Record<'press' | 'move' | 'release', Handler> {
  const starts = new Map<string, [name: string, value: number][]>();

  function press(event: MouseEvent | TouchEvent): void {
    // A primary pointer is the only one down.
    if ('isPrimary' in event && event.isPrimary) starts.clear();
    for (const [id, point] of pointsOf(event)) {
      starts.set(
        id,
        coordinates.map((name) => [name, point[name]]),
      );
    }
  }

  function move(event: MouseEvent | TouchEvent): void {
    if (tracker.isFollowing()) event.stopPropagation();
  }

  function release(event: MouseEvent | TouchEvent): void {
    if (!tracker.hasDragged()) return;
    for (const [id, point] of pointsOf(event)) {
      for (const [name, value] of starts.get(id) ?? [])
        Reflect.defineProperty(point, name, { value });
    }
    // Outside a shadow root, the browser would hand out fresh copies of the touches.
    const { nativeEvent } = event;
    if ('changedTouches' in nativeEvent) {
      Reflect.defineProperty(nativeEvent, 'changedTouches', { value: nativeEvent.changedTouches });
    }
  }

  return { press, move, release };
}
