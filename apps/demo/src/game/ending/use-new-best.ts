import type { Game } from '@2048/react';
import { useState } from 'react';
import { counts } from '../../data/counting.js';

/** Whether this game holds the best score. `game.best` alone cannot tell that from equalling it. */
export function useNewBest({ ready, session, best, move }: Game): boolean {
  // `move` keeps its identity until the options bring another game, with another best score.
  const [atStart, setAtStart] = useState({ move, best: 0 });
  const isNoted = atStart.move === move && atStart.best === best;
  if (ready && session.length === 0 && !isNoted) setAtStart({ move, best });

  const { score } = session.game;
  const toBeat = atStart.move === move ? atStart.best : 0;
  return counts(session) && score >= best && score > toBeat;
}
