import { useCallback, type RefObject } from 'react';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { actionFor, type KeyAction } from './keys.js';

/** Gives the handler for keys pressed within `root`, and also listens to the page if asked to. */
export function useKeys(
  root: RefObject<HTMLElement | null>,
  { dispatch }: Game,
  keyboard: 'focus' | 'page' | false,
  bindings: Map<string, KeyAction>,
): (event: KeyboardEvent) => void {
  const press = useCallback(
    (event: KeyboardEvent) => {
      const action = keyboard && actionFor(event, root.current, bindings);
      if (!action) return;
      // Also for a blocked move or a finished game: the player did not mean to scroll.
      event.preventDefault();
      dispatch(
        action === 'undo' || action === 'redo'
          ? { type: action }
          : { type: 'move', direction: action },
      );
    },
    [root, dispatch, keyboard, bindings],
  );

  useBeforePaint(() => {
    if (keyboard === 'page') addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [keyboard, press]);

  return press;
}
