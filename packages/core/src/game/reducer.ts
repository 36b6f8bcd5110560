import { checkDirection, type Direction } from '../rules/direction.js';
import type { Seed } from '../rules/seed.js';
import { createGame, startGame } from './create.js';
import { pushTiles, tilesAfter } from './push.js';
import { copyRandom, deriveSeed } from './random.js';
import { spawnTile } from './spawn.js';
import { internalOf, type GameInternal, type GameState } from './state.js';
import { holdsTarget, isLost, isStuck } from './status.js';

/**
 * - `move`: play a turn.
 * - `continue`: go on after a win.
 * - `restart`: a fresh game under the same rules, never the prepared board. Without a `seed`, it
 *   derives one from the state.
 */
export type GameAction =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'continue' }
  | { readonly type: 'restart'; readonly seed?: Seed | undefined };

function playTurn(state: GameState, direction: Direction): GameState {
  checkDirection(direction);
  if (state.status !== 'playing') return state;
  const { rules } = state;
  const before = internalOf(state);

  const push = pushTiles(state, direction);
  const { slides, merges, points } = push;
  if (slides.length === 0) return state;

  const tiles = tilesAfter(push);
  const nextId = before.nextId + merges.length;
  const random = copyRandom(before.random);
  const newTile = spawnTile(tiles, rules, random, nextId);
  const wins = !before.reachedTarget && holdsTarget(tiles, rules);
  const internal: GameInternal = {
    random,
    nextId: nextId + 1,
    reachedTarget: before.reachedTarget || wins,
  };
  return {
    rules,
    seed: state.seed,
    score: state.score + points,
    status: wins ? 'won' : isStuck(tiles, rules) ? 'lost' : 'playing',
    tiles,
    events: { direction, slides, merges, newTile, points },
    internal,
  };
}

/**
 * The pure reducer of one position. When there is nothing to do (a blocked move, an action of
 * unknown type) it gives the same object back. With no state, as when Redux starts, it begins the
 * game of seed 0.
 * @throws {@link GameError} if a direction or a seed is not allowed.
 */
export function gameReducer(
  state: GameState = createGame({ seed: 0 }),
  action: GameAction,
): GameState {
  switch (action.type) {
    case 'move':
      return playTurn(state, action.direction);
    case 'continue':
      if (state.status !== 'won') return state;
      return { ...state, status: isLost(state) ? 'lost' : 'playing' };
    case 'restart': {
      const { seed = deriveSeed(internalOf(state).random) } = action;
      return startGame(state.rules, seed);
    }
    default:
      return state;
  }
}
