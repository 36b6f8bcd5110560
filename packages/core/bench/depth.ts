// What each further move of `depth` costs, up to the first search that takes over a second.
import { createGame, directions, gameReducer, type GameState } from '../src/index.js';
import { evaluateMoves } from '../src/solver/index.js';
import { maxDepth } from '../src/solver/search/deepen.js';
import { cpuMs } from './race.js';

const enoughMs = 1000;

/** Repeats quick work, so that neither the tables nor the compiler's first pass is counted. */
function minMs(work: () => void): number {
  const times: number[] = [];
  for (
    let total = 0;
    total < 50 || (times.length < 2 && total < enoughMs);
    total += times.at(-1)!
  ) {
    times.push(cpuMs(work));
  }
  return Math.min(...times);
}

/** The first position with this many tiles, in a game that goes round the walls. */
function withTiles(side: number, tiles: number): GameState {
  let state = createGame({ rules: { rows: side, columns: side, target: null }, seed: 1 });
  for (let turn = 0; state.tiles.length < tiles; turn++) {
    state = gameReducer(state, { type: 'move', direction: directions[[0, 2, 1, 3][turn % 4]!]! });
  }
  return state;
}

for (const [side, tiles] of [
  [3, 6],
  [4, 10],
  [5, 16],
  [5, 23],
  [8, 10],
  [8, 40],
] as const) {
  const state = withTiles(side, tiles);
  const times: string[] = [];
  let lastValues = '';
  for (let depth = 2, ms = 0; depth <= maxDepth && ms < enoughMs; depth++) {
    let values = '';
    ms = minMs(() => (values = JSON.stringify(evaluateMoves(state, { depth }))));
    // Every line of play ended sooner, as too unlikely.
    if (values === lastValues) {
      times.push('and no more from there on');
      break;
    }
    lastValues = values;
    times.push(`${depth}: ${Number(ms.toPrecision(2))}`);
  }
  console.log(`${side}×${side} with ${tiles} tiles, ms by depth: ${times.join(', ')}`);
}
