import { toBoard } from '../game/queries.js';
import { internalOf } from '../game/state.js';
import { isWholeBetween, refuse } from '../rules/errors.js';
import { haveSameSteps, positionAt, type History } from './history.js';
import { checkSession, pastOf, type Session } from './session.js';

/** All that decides what the steps lead to. It leaves out ids, which a folded save does not keep. */
function describeStart(history: History): string {
  const first = positionAt(history, 0);
  const { rules, seed, score } = first;
  const { random, reachedTarget, movesLeft } = internalOf(first);
  return JSON.stringify([rules, seed, score, toBoard(first), random, reachedTarget, movesLeft]);
}

/**
 * Whether `session` has the same start as `earlier`, and the same first `steps` steps: by default
 * all that `earlier` has, those that can be redone included. It replays nothing.
 * @throws {@link GameError} if it is not given two sessions, or `steps` is not a count.
 */
export function continues(session: Session, earlier: Session, steps?: number): boolean {
  checkSession(session);
  checkSession(earlier);
  const count = steps ?? earlier.length;
  if (!isWholeBetween(count, 0, Infinity)) {
    refuse('invalid-option', 'steps', count, 'a whole number from 0');
  }
  if (count > Math.min(session.length, earlier.length)) return false;
  const one = pastOf(session).history;
  const other = pastOf(earlier).history;
  return describeStart(one) === describeStart(other) && haveSameSteps(one, other, count);
}
