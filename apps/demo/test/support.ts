import {
  createSession,
  legalMoves,
  sessionReducer,
  type GameOptions,
  type Session,
} from '@2048/core';
import { vi } from 'vitest';

/** Puts a map in the place of `localStorage`. */
export function fakeStorage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  };
  vi.stubGlobal('localStorage', storage);
  return { items, storage };
}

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
