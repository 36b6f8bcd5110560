import type { Direction } from '../../../packages/core/src/index.js';

/** The little that a game needs from a browser, and that all three drivers can do. */
export interface Tab {
  /** Gives the value of a JavaScript expression. */
  evaluate(expression: string): Promise<unknown>;
  /** Presses a real arrow key. */
  press(direction: Direction): Promise<void>;
}

/** Opens `url` in a new browser for as long as `visit` takes. */
export type Browser = (url: string, visit: (tab: Tab) => Promise<void>) => Promise<void>;
