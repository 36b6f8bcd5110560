import { refuse } from './errors.js';

/** The wall that a move pushes the tiles toward. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Up, down, left, right. Saves number the directions in this order, so it never changes. */
export const directions: readonly Direction[] = /* @__PURE__ */ Object.freeze([
  'up',
  'down',
  'left',
  'right',
]);

export function checkDirection(direction: Direction): void {
  if (direction !== 'up' && direction !== 'down' && direction !== 'left' && direction !== 'right') {
    refuse('invalid-direction', 'direction', direction, `one of ${directions.join(', ')}`);
  }
}
