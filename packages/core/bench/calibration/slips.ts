import { seedRandom } from '../../src/game/random.js';
import {
  createGame,
  gameReducer,
  type Direction,
  type GameState,
  type Rules,
} from '../../src/index.js';
import { createSimulator, evaluateMoves, suggestMove } from '../../src/solver/index.js';
import { reviewDepth } from '../../src/solver/review/calibration.js';
import type { Player } from './players.js';

/** A move that a review would not have made. */
export interface Slip {
  readonly state: GameState;
  readonly played: Direction;
  readonly best: Direction;
  /** How far the played move's value is below the best one's. */
  readonly loss: number;
}

/** A game on a large board can outlast anyone's patience, and is cut short here. */
const mostTurns = 5000;

/** Plays one game, and searches each position as a review does. */
export function findSlips(rules: Rules, player: Player, seed: string): Slip[] {
  const random = seedRandom(`player ${seed}`);
  const slips: Slip[] = [];
  let state = createGame({ rules, seed });
  for (let turn = 0; turn < mostTurns && state.status === 'playing'; turn++) {
    const played = player(state, random);
    const values = evaluateMoves(state, { depth: reviewDepth(rules) });
    const best = values[0]!;
    const loss = best.value - values.find(({ direction }) => direction === played)!.value;
    if (loss > 0) slips.push({ state, played, best: best.direction, loss });
    state = gameReducer(state, { type: 'move', direction: played });
  }
  return slips;
}

export interface Rollouts {
  readonly count: number;
  /** The moves that each lasts, and the depth of the search that makes them. */
  readonly moves: number;
  readonly depth: number;
}

function lossRate(slip: Slip, first: Direction, rollouts: Rollouts): number {
  const { rules, seed } = slip.state;
  const board = createSimulator(slip.state).toBoard();
  let lost = 0;
  for (let trial = 0; trial < rollouts.count; trial++) {
    let state = createGame({ rules, board, seed: `${seed} ${slip.loss} ${trial}` });
    let direction: Direction | null = first;
    for (let move = 0; direction && move < rollouts.moves; move++) {
      state = gameReducer(state, { type: 'move', direction });
      direction = suggestMove(state, { depth: rollouts.depth });
    }
    if (state.status === 'lost') lost++;
  }
  return lost / rollouts.count;
}

/** How much more often the game is soon lost after the played move than after the best one. */
export function measureHarm(slip: Slip, rollouts: Rollouts): number {
  return lossRate(slip, slip.played, rollouts) - lossRate(slip, slip.best, rollouts);
}
