import { chainRules, classicRules, createGame, gameReducer, type Rules } from '../../src/index.js';
import { suggestMove, type SearchOptions } from '../../src/solver/index.js';
import { cpuMs, cpuTime } from '../race.js';
import { starts, type Start } from './starts.js';

export interface Assignment {
  merge: Rules['merge'];
  start: Start;
  seed: string;
  options: SearchOptions;
}

export interface Outcome {
  merge: Rules['merge'];
  bestTile: number;
  score: number;
  turns: number;
  /** For the whole game, the reducer's small part included. */
  wallMs: number;
  cpuMs: number;
}

/** Lets the solver play one game on 4×4 to its end, through the public API alone. */
export function playGame({ merge, start, seed, options }: Assignment): Outcome {
  const { board, target } = starts[start];
  const rules = { ...(merge === 'chain' ? chainRules : classicRules), target };
  let state = createGame({ rules, board, seed });
  // On this clock a search gets as much work done on a busy machine as on an idle one.
  const search = { ...options, clock: cpuTime };
  let turns = 0;
  const began = performance.now();
  const spent = cpuMs(() => {
    for (; state.status === 'playing'; turns++) {
      state = gameReducer(state, { type: 'move', direction: suggestMove(state, search)! });
    }
  });
  const wallMs = performance.now() - began;
  const bestTile = Math.max(...state.tiles.map(({ value }) => value));
  return { merge, bestTile, score: state.score, turns, wallMs, cpuMs: spent };
}
