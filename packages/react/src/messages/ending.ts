import { movesLeft, type GameState, type Rules } from '@2048/core';

/** How a game ended. It is also the overlay's `data-ending`. */
type Ending = 'won' | 'no-room' | 'out-of-moves';

/** Whether any of the four rules of levels is in use. */
export function isLevel({ obstacles, newTiles, targetScore, moveLimit }: Rules): boolean {
  return (obstacles ?? newTiles ?? targetScore ?? moveLimit) !== undefined;
}

/** It is `undefined` while the game goes on. */
export function endingOf(state: GameState): Ending | undefined {
  if (state.status === 'playing') return undefined;
  if (state.status === 'won') return 'won';
  return movesLeft(state) === 0 ? 'out-of-moves' : 'no-room';
}

/** The message that names the ending. A plain game, or one that its host ended, is just over. */
export function titleOf(state: GameState): 'won' | 'lost' | 'noRoom' | 'outOfMoves' {
  const ending = endingOf(state);
  if (ending === 'won') return 'won';
  if (!ending || !isLevel(state.rules)) return 'lost';
  return ending === 'no-room' ? 'noRoom' : 'outOfMoves';
}
