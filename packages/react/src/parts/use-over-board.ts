import type { RefObject } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import type { RootContext } from './context.js';

type Box = Record<'left' | 'top' | 'width' | 'height', string>;

function setBox(panel: HTMLElement, box: Box): void {
  for (const [name, length] of Object.entries(box)) {
    panel.style.setProperty(`--g2048-_${name}`, length);
  }
}

/** Where an element lies in the root. Unlike its rectangle, this ignores a host's transforms. */
function offsetIn(root: HTMLElement, element: HTMLElement): { left: number; top: number } {
  const { offsetParent: parent, offsetLeft: left, offsetTop: top } = element;
  if (!parent || parent === root) return { left, top };
  // An offset parent is always an HTML element, whatever its type says.
  const outer = offsetIn(root, parent as HTMLElement);
  return { left: outer.left + parent.clientLeft + left, top: outer.top + parent.clientTop + top };
}

function layOver(panel: HTMLElement, board: HTMLElement, root: HTMLElement): void {
  // The panel's lengths start from wherever the root's grid has put it.
  setBox(panel, { left: '0px', top: '0px', width: '100%', height: '100%' });
  const origin = offsetIn(root, panel);
  const { left, top } = offsetIn(root, board);
  const { width, height } = getComputedStyle(board);
  setBox(panel, { left: `${left - origin.left}px`, top: `${top - origin.top}px`, width, height });
}

/**
 * Keeps a panel over the board while it is `shown`, if it stands directly in the root. In a stage,
 * or in a wrapper of the host's, the stylesheet alone places it.
 */
export function useOverBoard(
  panelRef: RefObject<HTMLElement | null>,
  { rootRef, boardRef }: RootContext,
  shown: boolean,
): void {
  useBeforePaint(() => {
    const panel = panelRef.current;
    // jsdom has no observer, and no layout to observe.
    const Observer = panel?.ownerDocument.defaultView?.ResizeObserver;
    if (!shown || !panel?.parentElement || !Observer) return undefined;

    // It first calls before the next paint, by when the root and the board have set their refs.
    const observer = new Observer(() => {
      const board = boardRef.current;
      const root = rootRef.current;
      if (board && root && panel.parentElement === root) layOver(panel, board, root);
    });
    // Whatever moves the board changes the size of the root or of something in it.
    for (const element of [panel.parentElement, ...panel.parentElement.children]) {
      if (element !== panel) observer.observe(element);
    }
    return () => observer.disconnect();
  });
}
