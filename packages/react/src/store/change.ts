import type { GameState, Session, SessionAction } from '@2048/core';

/**
 * - `open`: the position that the game opened with.
 * - `move`, `edit`: that step was just played, or played again by a redo.
 * - `start`: a new game, or a fresh attempt.
 * - `continue`: the player went on from a win.
 * - `jump`: anything else, such as an undo or another game.
 */
export type Cause = 'open' | 'move' | 'edit' | 'start' | 'continue' | 'jump';

/** How a position came about. */
export interface Change {
  readonly cause: Cause;
  /** The position until then. */
  readonly before: GameState;
  /** For `continue`, the change that led to the win. It may never have been shown. */
  readonly follows?: Change;
}

export function opening({ game }: Session): Change {
  return { cause: 'open', before: game };
}

/** For a session that no action here has played: one from history, another tab or the host. */
function causeBetween(before: Session, after: Session): Cause {
  if (after.length === 0) return 'start';
  if (after.game.seed !== before.game.seed) return 'jump';
  const stepsOn = after.cursor - before.cursor;
  if (stepsOn > 0 && after.game.events) return 'move';
  if (stepsOn === 1) return 'edit';
  const leftWin = before.game.status === 'won' && after.game.status !== 'won';
  return stepsOn === 0 && leftWin ? 'continue' : 'jump';
}

function causeOf(before: Session, after: Session, action: SessionAction | undefined): Cause {
  const type = action?.type;
  if (type === 'move' || type === 'edit' || type === 'continue') return type;
  return type === 'restart' || type === 'retry' ? 'start' : causeBetween(before, after);
}

/** A session, and how its position came about. */
export interface Arrival {
  readonly session: Session;
  readonly change: Change;
}

/** The change from `last` to `after`. One that keeps the position, as `assist` does, is none. */
export function changeFrom(last: Arrival, after: Session, action?: SessionAction): Change {
  const before = last.session;
  if (after.game === before.game) return last.change;
  const cause = causeOf(before, after, action);
  if (cause === 'continue') return { cause, before: before.game, follows: last.change };
  return { cause, before: before.game };
}
