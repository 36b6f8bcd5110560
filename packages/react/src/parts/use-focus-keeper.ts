import { useRef, type RefObject, type SyntheticEvent } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { focusBoard } from '../input/focus-board.js';

/**
 * Keeps a player's focus useful, and never takes it from elsewhere on the page. It goes to a panel
 * that opens, and back to the board when its button is removed or disabled. `panel` changes as
 * panels open and close. The result handles the root's focus, blur and click events.
 */
export function useFocusKeeper(
  root: RefObject<HTMLElement | null>,
  board: RefObject<HTMLElement | null>,
  panel: string,
): (event: SyntheticEvent) => void {
  const focused = useRef<Element | null>(null);
  const shownPanel = useRef(panel);

  function refocus(): void {
    const button = ['.g2048-prompt button', '.g2048-overlay button']
      .map((selector) => root.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (button) button.focus({ preventScroll: true });
    else focusBoard(board.current);
  }

  useBeforePaint(() => {
    const element = focused.current;
    const panelChanged = shownPanel.current !== panel;
    shownPanel.current = panel;
    if (!element) return;
    // A field of the host's keeps the focus when a panel opens.
    const givesWay = panelChanged ? '.g2048-board, .g2048-cell, button' : ':disabled';
    if (!element.isConnected || element.matches(givesWay)) refocus();
  });

  return ({ type, target }) => {
    // React reports no blur for an element that it removes, so this remembers that one.
    if (type !== 'click') focused.current = type === 'focus' ? (target as Element) : null;
    // A click beside the board, or on a button in Safari, focuses nothing.
    else if (!focused.current) refocus();
  };
}
