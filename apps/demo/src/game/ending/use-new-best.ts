import type { Game } from '@2048/react';
import { useState } from 'react';
import { counts } from '../../data/counting.js';

interface Marks {
  /** It keeps its identity until the options bring another game, with another best score. */
  readonly move: Game['move'];
  /** The best of the earlier games, when the player was last at the start. */
  readonly atStart: number;
  /** It follows `atStart` at the first move, not at New game, which Restore may take back. */
  readonly toBeat: number;
}

/**
 * Whether this game holds the best score. `game.best` alone cannot tell that from equalling it.
 * `start` is the cursor at which each try begins.
 */
export function useNewBest(game: Game, start: number): boolean {
  const { ready, session, best, canRestore, move } = game;
  const { score } = session.game;
  const [marks, setMarks] = useState<Marks>();
  // Otherwise the best may be this game's own score.
  const earlierBest = best > score || canRestore ? best : 0;
  const isAtFirstMove = session.cursor === start + 1 && session.length === session.cursor;

  if (marks?.move !== move) {
    if (ready) setMarks({ move, atStart: earlierBest, toBeat: earlierBest });
  } else if (session.cursor === start && earlierBest > marks.atStart) {
    setMarks({ ...marks, atStart: earlierBest });
  } else if (isAtFirstMove && marks.atStart > marks.toBeat) {
    setMarks({ ...marks, toBeat: marks.atStart });
  }

  return counts(session) && score >= best && score > (marks?.toBeat ?? 0);
}
