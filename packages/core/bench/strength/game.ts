import { chainRules, classicRules, createGame, gameReducer, type Rules } from '../../src/index.js';
import { suggestMove, type SearchOptions } from '../../src/solver/index.js';
import { cpuMs, cpuTime } from '../race.js';

export interface Assignment {
  merge: Rules['merge'];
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
export function playGame({ merge, seed, options }: Assignment): Outcome {
  const rules = { ...(merge === 'chain' ? chainRules : classicRules), target: null };
  let state = createGame({ rules, seed });
  // On this clock a search gets as much work done on a busy machine as on an idle one.
  const search = { ...options, clock: cpuTime };
  let turns = 0;
  const start = performance.now();
  const spent = cpuMs(() => {
    for (let direction; (direction = suggestMove(state, search)); turns++) {
      state = gameReducer(state, { type: 'move', direction });
    }
  });
  const wallMs = performance.now() - start;
  const bestTile = Math.max(...state.tiles.map(({ value }) => value));
  return { merge, bestTile, score: state.score, turns, wallMs, cpuMs: spent };
}
