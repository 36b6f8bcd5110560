import type { Game } from '@2048/react';
import { useWindowEvent } from '../ui/use-window-event.js';

function shortcutOf(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (altKey || (!ctrlKey && !metaKey)) return undefined;
  // A shortcut follows the printed letter. Where that is not a Latin one, it follows the key's place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo';
  // On a Mac, Cmd+Y belongs to the browser.
  return letter === 'Y' && ctrlKey ? 'redo' : undefined;
}

/** Ctrl+Z or Cmd+Z undoes. With Shift it redoes, as Ctrl+Y does. */
export function useUndoShortcut(game: Game, enabled: boolean): void {
  useWindowEvent('keydown', (event) => {
    const type = shortcutOf(event);
    if (!enabled || !type || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    game.dispatch({ type });
  });
}
