import type { RefObject } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import type { RootContext } from './context.js';

type Box = Record<'left' | 'top' | 'width' | 'height', string>;

function setBox(panel: HTMLElement, box: Box): void {
  for (const [name, length] of Object.entries(box)) {
    panel.style.setProperty(`--g2048-_${name}`, length);
  }
}

function centreOf(element: HTMLElement): DOMPoint {
  const { x, y, width, height } = element.getBoundingClientRect();
  return new DOMPoint(x + width / 2, y + height / 2);
}

/**
 * The panel's lengths start from wherever the root's grid has put it, and a host may have scaled or
 * turned the game. So it is tried in three places, which tell how its lengths map to the screen.
 */
function layOver(panel: HTMLElement, board: HTMLElement): void {
  const { width, height } = getComputedStyle(board);
  function placeAt(left: number, top: number): DOMPoint {
    setBox(panel, { left: `${left}px`, top: `${top}px`, width, height });
    return centreOf(panel);
  }

  const step = 100;
  const { x, y } = placeAt(0, 0);
  const axes = [placeAt(step, 0), placeAt(0, step)].flatMap((to) => [to.x - x, to.y - y]);
  const toScreen = new DOMMatrix([...axes, x, y]).scale(1 / step);
  const centred = centreOf(board).matrixTransform(toScreen.inverse());
  // A panel that its content makes higher than the board starts at the board's top.
  const excess = parseFloat(getComputedStyle(panel).height) - parseFloat(height);
  placeAt(centred.x, centred.y + excess / 2);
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
