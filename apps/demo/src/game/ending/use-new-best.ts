import type { Game } from '@2048/react';
import { useState } from 'react';
import { counts } from '../../data/counting.js';

/** Whether this game holds the best score. `game.best` alone cannot tell that from equalling it. */
export function useNewBest({ ready, session, best, move }: Game): boolean {
  const { score } = session.game;
  // `move` keeps its identity until the options bring another game, with another best score.
  const [earlier, setEarlier] = useState<{ move: Game['move']; best: number }>();
  const isFirstSight = ready && earlier?.move !== move;
  // At the first move, not at New game, which Restore may take back.
  const isNextGame = session.length === 1 && best > score && best !== earlier?.best;
  if (isFirstSight || isNextGame) setEarlier({ move, best: best > score ? best : 0 });

  return counts(session) && score >= best && score > (earlier?.best ?? 0);
}
