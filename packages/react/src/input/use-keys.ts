import type { Direction } from '@2048/core';
import { useRef, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { actionFor, type Bindings } from './keys.js';
import { isOthersKey, isWithinReach } from './surroundings.js';

interface KeysOptions {
  readonly game: Game;
  readonly rootRef: RefObject<HTMLElement | null>;
  readonly keyboard: 'focus' | 'page' | false;
  readonly bindings: Bindings;
  readonly disabled: boolean;
  /** Takes a key that names a direction. */
  readonly steer: (direction: Direction) => void;
}

/** Gives the handler for keys pressed within the root, and also listens to the page if asked to. */
export function useKeys(options: KeysOptions): (event: KeyboardEvent) => void {
  const { game, rootRef, keyboard, bindings, disabled, steer } = options;

  function press(event: KeyboardEvent): void {
    const root = rootRef.current;
    const action = keyboard && actionFor(event, bindings);
    if (!action || !root || isOthersKey(event, root) || !isWithinReach(root)) return;
    // Also when the key can do nothing: the player did not mean to scroll.
    event.preventDefault();
    if (disabled) return;
    if (action === 'undo' || action === 'redo') game.dispatch({ type: action });
    else steer(action);
  }

  const latestPress = useRef(press);
  useBeforePaint(() => {
    latestPress.current = press;
  });

  const listensToPage = keyboard === 'page' && !disabled;
  useBeforePaint(() => {
    // In a portal, this may be an iframe's window.
    const page = rootRef.current?.ownerDocument.defaultView;
    if (!listensToPage || !page) return undefined;
    const listener = (event: KeyboardEvent): void => latestPress.current(event);
    page.addEventListener('keydown', listener);
    return () => page.removeEventListener('keydown', listener);
  }, [listensToPage, rootRef]);

  return press;
}
