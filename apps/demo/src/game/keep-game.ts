import type { Session } from '@2048/core';
import type { GameSource } from '../data/counting.js';

/** A game that has ended, or has left the screen for good. */
export interface EndedGame {
  readonly session: Session;
  readonly source: GameSource;
  /** `replaced` is for a game that another one displaced, as from a second tab. */
  readonly reason: 'won' | 'lost' | 'restart' | 'retry' | 'replaced';
}

/**
 * Hears of every game that was finished, given up or displaced, on every screen. One game can come
 * several times: at its win, at its loss, and again when New game clears it away.
 */
export function keepGame(ended: EndedGame): void {
  void ended;
}
