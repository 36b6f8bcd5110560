import type { KeyboardEvent as ReactKeyboardEvent } from 'react';

/** Keeps a key from the host's handlers and listeners further up. */
export function stopKey(event: ReactKeyboardEvent): void {
  event.stopPropagation();
  // React may listen on the document itself, beside the page's own listeners.
  event.nativeEvent.stopImmediatePropagation();
}

/** For a key that the game takes: neither the browser nor the page acts on it. */
export function takeKey(event: ReactKeyboardEvent): void {
  event.preventDefault();
  stopKey(event);
}

const unidentified = { key: 'Unidentified', code: '', keyCode: 0, which: 0 };

/**
 * Called in the capture phase, makes a key unidentified to the listeners between the game and
 * React's container. They hear it before any React handler does, and stopping it short of them
 * would also keep it from the host's handlers in the game, which may cancel it.
 */
export function maskKey({ nativeEvent: event, currentTarget: root }: ReactKeyboardEvent): void {
  const path = event.composedPath();
  const container = path.findIndex((node) => node === event.currentTarget);
  const between = new Set<EventTarget | null>(path.slice(path.indexOf(root) + 1, container));
  const isMasked = (): boolean =>
    event.eventPhase !== event.CAPTURING_PHASE && between.has(event.currentTarget);
  for (const [name, masked] of Object.entries(unidentified)) {
    const real: unknown = Reflect.get(event, name);
    // Unlike Object's, this does not throw on the sealed properties of a test's made-up event.
    Reflect.defineProperty(event, name, {
      get: () => (isMasked() ? masked : real),
      configurable: true,
    });
  }
}
