import { serialize, type Session } from '@2048/core';
import type { GameSource } from '../data/counting.js';
import { noteEnded } from '../data/past/ended.js';
import { randomId } from '../data/storage/random-id.js';
import { openVisit } from '../data/storage/visit.js';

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
export function keepGame({ session, source: { kind }, reason }: EndedGame): void {
  const table = kind === 'side' ? openVisit().key : kind;
  noteEnded({ id: randomId(), kind, endedAt: Date.now(), reason, table, save: serialize(session) });
  import('../data/past/database.js')
    .then((database) => database.fileEndedGames())
    // The game waits for the next try, and the statistics screen tells of the trouble.
    .catch(() => undefined);
}
