import type { RefObject } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import type { RootContext } from './context.js';

type Box = Record<'left' | 'top' | 'width' | 'height', string>;

function setBox(panel: HTMLElement, box: Box): void {
  for (const [name, length] of Object.entries(box)) {
    panel.style.setProperty(`--g2048-_${name}`, length);
  }
}

function layOver(panel: HTMLElement, board: HTMLElement): void {
  // The panel's lengths start from wherever the root's grid has put it.
  setBox(panel, { left: '0px', top: '0px', width: '100%', height: '100%' });
  const origin = panel.getBoundingClientRect();
  const { left, top, width, height } = board.getBoundingClientRect();
  // `offsetWidth` is rounded, so only a larger difference comes from a host's transform.
  const scale = Math.abs(width - board.offsetWidth) < 1 ? 1 : width / board.offsetWidth;
  setBox(panel, {
    left: `${(left - origin.left) / scale}px`,
    top: `${(top - origin.top) / scale}px`,
    width: `${width / scale}px`,
    height: `${height / scale}px`,
  });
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
      if (board && panel.parentElement === rootRef.current) layOver(panel, board);
    });
    // Whatever moves the board changes the size of the root or of something in it.
    for (const element of [panel.parentElement, ...panel.parentElement.children]) {
      if (element !== panel) observer.observe(element);
    }
    return () => observer.disconnect();
  });
}
