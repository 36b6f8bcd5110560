import type { GameAction } from '../game/reducer.js';
import type { GameState } from '../game/state.js';
import { allActions, positionAt, replayStep } from './history.js';
import { asShown, checkSession, pastOf, type Session } from './session.js';

/** One recorded step of a session. */
export interface Step {
  /** The move or the edit, as it was dispatched. */
  readonly action: Extract<GameAction, { type: 'move' | 'edit' }>;
  /** The position after it, as a seek to it would show. */
  readonly state: GameState;
}

/**
 * All `length` steps of a session, those that can be redone included. Each is replayed only when it
 * is asked for. Going on after a win is not a step.
 * @throws {@link GameError} if it is not given a session.
 */
export function stepsOf(session: Session): Iterable<Step> {
  checkSession(session);
  const past = pastOf(session);
  return {
    *[Symbol.iterator](): Generator<Step> {
      let state = positionAt(past.history, 0);
      for (const action of allActions(past.history)) {
        state = asShown(replayStep(state, action), past);
        yield { action, state };
      }
    },
  };
}
