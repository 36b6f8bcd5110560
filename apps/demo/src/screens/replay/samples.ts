import { sessionReducer, type Session } from '@2048/core';
import { largestTile } from '../../data/largest-tile.js';

interface Sample {
  readonly move: number;
  readonly score: number;
  readonly tile: number;
}

/** About one for each pixel of a plot, however long the game is. */
const mostSteps = 300;

/** Evenly spaced positions of a game, the first and the last among them. */
export function sampleGame(session: Session): Sample[] {
  const steps = Math.min(session.length, mostSteps);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const move = step && Math.round((step * session.length) / steps);
    const { game } = sessionReducer(session, { type: 'seek', move });
    return { move, score: game.score, tile: largestTile(game) };
  });
}
