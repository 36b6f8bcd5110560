import {
  createSession,
  legalMoves,
  sessionReducer,
  type GameOptions,
  type Session,
} from '@2048/core';

/** Plays until the game is won or lost, and gives the session after each move. */
export function playOut(options: GameOptions): Session[] {
  const sessions: Session[] = [];
  for (let session = createSession(options); session.game.status === 'playing';) {
    const moves = legalMoves(session.game);
    session = sessionReducer(session, {
      type: 'move',
      direction: moves[session.cursor % moves.length]!,
    });
    sessions.push(session);
  }
  return sessions;
}
