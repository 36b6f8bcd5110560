import { checkDirection, type Direction } from '../rules/direction.js';
import { isRecord, refuse } from '../rules/errors.js';
import { checkNewTile, copyPlacement, type Placement } from '../rules/placement.js';
import type { Seed } from '../rules/seed.js';
import { createGame, startGame } from './create.js';
import { editCells } from './edit.js';
import { pushTiles, tilesAfter } from './push.js';
import { copyRandom, deriveSeed } from './random.js';
import { placeTile, spawnTile } from './spawn.js';
import { checkState, internalOf, type GameInternal, type GameState } from './state.js';
import { meetsGoal, statusOf } from './status.js';

/**
 * - `move`: play a turn. With a `newTile`, that tile appears in place of the random one.
 * - `edit`: set cells, as a power-up does. It adds no tile and no points. A tile that leaves one
 *   cell while its value arrives in another keeps its id.
 * - `continue`: go on after a win.
 * - `restart`: a fresh game under the same rules, never the prepared board. Without a `seed`, it
 *   derives one from the state.
 */
export type GameAction =
  | {
      readonly type: 'move';
      readonly direction: Direction;
      readonly newTile?: Placement | undefined;
    }
  | { readonly type: 'edit'; readonly cells: readonly Placement[] }
  | { readonly type: 'continue' }
  | { readonly type: 'restart'; readonly seed?: Seed | undefined };

export function checkAction(action: object): void {
  if (!isRecord(action)) {
    refuse('invalid-option', 'action', action, "an object such as { type: 'move', direction }");
  }
}

function playTurn(state: GameState, direction: Direction, scripted?: Placement): GameState {
  const { rules } = state;
  checkDirection(direction);
  if (scripted !== undefined) checkNewTile(scripted, rules);
  if (state.status !== 'playing') return state;
  const before = internalOf(state);

  const push = pushTiles(state, direction);
  const { slides, merges, points } = push;
  if (slides.length === 0) return state;

  const tiles = tilesAfter(push);
  const nextId = before.nextId + merges.length;
  const random = copyRandom(before.random);
  const newTile = scripted
    ? placeTile(tiles, copyPlacement(scripted), random, nextId)
    : spawnTile(tiles, rules, random, nextId);
  const score = state.score + points;
  const wins = !before.reachedTarget && meetsGoal(tiles, score, rules);
  const internal: GameInternal = {
    random,
    nextId: nextId + 1,
    reachedTarget: before.reachedTarget || wins,
    movesLeft: before.movesLeft && before.movesLeft - 1,
  };
  return {
    rules,
    seed: state.seed,
    score,
    status: wins ? 'won' : statusOf(tiles, rules, internal),
    tiles,
    events: { direction, slides, merges, newTile, points },
    internal,
  };
}

/**
 * The pure reducer of one position. When there is nothing to do (a blocked move, an action of
 * unknown type) it gives the same object back. With no state, as when Redux starts, it begins the
 * game of seed 0.
 * @throws {@link GameError} if a direction, a placement or a seed is not allowed.
 */
export function gameReducer(
  state: GameState = createGame({ seed: 0 }),
  action: GameAction,
): GameState {
  checkState(state);
  checkAction(action);
  switch (action.type) {
    case 'move':
      return playTurn(state, action.direction, action.newTile);
    case 'edit':
      return editCells(state, action.cells);
    case 'continue':
      if (state.status !== 'won') return state;
      return { ...state, status: statusOf(state.tiles, state.rules, internalOf(state)) };
    case 'restart': {
      const { seed = deriveSeed(internalOf(state).random) } = action;
      return startGame(state.rules, seed);
    }
    default:
      return state;
  }
}
