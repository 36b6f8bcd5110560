import type { Session } from '@2048/core';
import { dayOfSeed, type Day } from './days.js';
import type { Mode } from './modes.js';

/** Where a game is played, which decides what it can count towards. */
export type GameSource =
  | { readonly kind: 'own'; readonly mode: Mode }
  | { readonly kind: 'daily'; readonly day: Day }
  | { readonly kind: 'challenge' }
  | {
      readonly kind: 'side';
      /** Tells it from other side games: the key of its entry in the tab's history. */
      readonly visit: string;
      /** With the moves that were played elsewhere. */
      readonly start: Session;
    };

/** Whether a game has undo and the solver. */
export function hasAids(source: GameSource): boolean {
  return source.kind !== 'daily';
}

/** Whether help in this game is help in the daily game that it was taken from. */
export function sharesHelp(source: GameSource, { game }: Session): boolean {
  return hasAids(source) && dayOfSeed(game.seed) !== undefined;
}

/** Whether a review of a day's game would help with `latest`, the visitor's latest try at that day. */
export function reviewHelps(latest: Session): boolean {
  return latest.cursor > 0 && latest.game.status === 'playing' && !latest.assisted;
}

/**
 * The score that a challenge from this game carries, or 0 for none. Where every try has the same start,
 * it is the best of them, which is `best`.
 */
export function scoreToSend(source: GameSource, session: Session, best: number): number {
  if (source.kind === 'daily' || source.kind === 'challenge') return Math.floor(best);
  return session.assisted ? 0 : Math.floor(session.game.score);
}
