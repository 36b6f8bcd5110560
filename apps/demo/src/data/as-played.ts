import { deserialize, sessionReducer, stepsOf, type Session } from '@2048/core';

/** Opens a save that the site stored itself, and so at any length. */
export function readSave(text: string | null | undefined): Session | undefined {
  const saved = deserialize(text ?? '', { maxLength: Infinity });
  return saved.ok ? saved.value : undefined;
}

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
