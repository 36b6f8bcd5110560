import { serialize, type Session } from '@2048/core';
import { hasSameSteps } from '../data/as-played.js';
import type { GameSource } from '../data/counting.js';
import { noteEnded, type Ended } from '../data/past/ended.js';
import { randomId } from '../data/storage/random-id.js';

/** A game that has ended, or has left the screen for good. */
export interface EndedGame {
  readonly session: Session;
  readonly source: GameSource;
  readonly reason: Ended['reason'];
}

/**
 * Hears of every game that was finished, given up or displaced, on every screen. One game can come
 * several times: at its win, at its loss, and again when New game clears it away.
 */
export function keepGame({ session, source, reason }: EndedGame): void {
  const { kind } = source;
  const isFinished = reason === 'won' || reason === 'lost';
  if (kind === 'side' && !isFinished && hasSameSteps(session, source.start)) return;
  const table = kind === 'side' ? source.visit : kind;
  noteEnded({ id: randomId(), kind, endedAt: Date.now(), reason, table, save: serialize(session) });
  import('../data/past/database.js')
    .then((database) => database.fileEndedGames())
    // The game waits for the next try, and the statistics screen tells of the trouble.
    .catch(() => undefined);
}
