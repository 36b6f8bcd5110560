import { sessionReducer, stepsOf, type Session, type Step } from '@2048/core';

/** The game at another move. Looking is not playing, so it counts no undo. */
export function lookAt(session: Session, move: number): Session {
  return { ...sessionReducer(session, { type: 'seek', move }), undos: session.undos };
}

/** The game up to its cursor, without the moves that were undone. */
export function asPlayed(session: Session): Session {
  const { cursor, length, undos, assisted } = session;
  if (cursor === length) return session;
  if (cursor === 0) return { ...sessionReducer(session, { type: 'retry' }), undos, assisted };

  // Taking the last step anew drops all that followed it.
  let played = sessionReducer(lookAt(session, cursor - 1), { type: 'continue' });
  let count = 0;
  for (const { action } of stepsOf(session)) {
    if (++count < cursor) continue;
    played = sessionReducer(played, action);
    break;
  }
  return played;
}

function spell({ action }: Step): string {
  const isPlain = action.type === 'move' && !action.newTile;
  return isPlain ? action.direction.charAt(0) : JSON.stringify(action);
}

/** All the steps as text, which begins with that of each earlier moment. Past games store it. */
export function spellSteps(session: Session): string {
  return Array.from(stepsOf(session), spell).join('');
}

/** Whether two sessions hold the same steps, wherever their cursors are and whatever help they had. */
export function hasSameSteps(one: Session, other: Session): boolean {
  return one.length === other.length && spellSteps(one) === spellSteps(other);
}
