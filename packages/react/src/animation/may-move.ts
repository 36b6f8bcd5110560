/**
 * False if the player asked for less motion, or nobody is looking. It asks the element's own
 * window, which in a portal may be an iframe's.
 */
export function mayMove(element: HTMLElement): boolean {
  const { hidden, defaultView } = element.ownerDocument;
  // jsdom has neither `animate` nor `matchMedia`.
  if (hidden || typeof element.animate !== 'function') return false;
  return !defaultView?.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
}
