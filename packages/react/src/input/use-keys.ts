import { useRef, type RefObject } from 'react';
import type { Game } from '../state/types.js';
import { useBeforePaint } from '../state/use-before-paint.js';
import { actionFor, type KeyAction } from './keys.js';

/** Gives the handler for keys pressed within `root`, and also listens to the page if asked to. */
export function useKeys(
  root: RefObject<HTMLElement | null>,
  game: Game,
  keyboard: 'focus' | 'page' | false,
  bindings: Map<string, KeyAction>,
): (event: KeyboardEvent) => void {
  function press(event: KeyboardEvent): void {
    const action = keyboard && root.current && actionFor(event, root.current, bindings);
    if (!action) return;
    // Also for a blocked move or a finished game: the player did not mean to scroll.
    event.preventDefault();
    if (action === 'undo' || action === 'redo') game[action]();
    else game.move(action);
  }

  const latestPress = useRef(press);
  useBeforePaint(() => {
    latestPress.current = press;
  });
  useBeforePaint(() => {
    if (keyboard !== 'page') return undefined;
    const listener = (event: KeyboardEvent): void => latestPress.current(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [keyboard]);

  return press;
}
