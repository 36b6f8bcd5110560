// The short game that every host must play exactly as the core's source does in Node.
import {
  createGame,
  gameReducer,
  type Direction,
  type GameState,
} from '../../packages/core/src/index.js';

/** The templates' pages name the same seed. */
export const seed = 'hosts';

const round: Direction[] = ['left', 'down', 'right', 'down', 'left', 'up'];
export const directions: readonly Direction[] = [...round, ...round, ...round, ...round];

let latest = createGame({ seed });

/** The start, and then the position after each of `directions`. */
export const positions: readonly GameState[] = [
  latest,
  ...directions.map((direction) => (latest = gameReducer(latest, { type: 'move', direction }))),
];

export const lastPosition: GameState = latest;
