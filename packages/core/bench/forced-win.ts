// Forced wins of five and six moves, beside the search that a puzzle's author would first write.
import { createGame, directions, gameReducer, toBoard, type GameState } from '../src/index.js';
import {
  createSimulator,
  findForcedWin,
  suggestMove,
  type Simulator,
} from '../src/solver/index.js';
import { cpuMs, median } from './race.js';

const games = 4;
const movesBefore = 12;

/** The positions of one game that come shortly before it makes `target`. */
function approaches(seed: number, target: number): GameState[] {
  const states = [createGame({ rules: { target }, seed })];
  for (let direction; (direction = suggestMove(states.at(-1)!, { depth: 1 }));) {
    states.push(gameReducer(states.at(-1)!, { type: 'move', direction }));
  }
  return states.at(-1)!.status === 'won' ? states.slice(-1 - movesBefore, -1) : [];
}

/** The peer: every move and every tile on the simulator, with no memo. */
function literalFewestMoves(state: GameState, maxMoves: number): number | undefined {
  const root = createSimulator(state);
  const spares = Array.from({ length: maxMoves + 1 }, () => root.clone());
  const target = state.rules.target!;
  function winsBy(from: Simulator, direction: (typeof directions)[number], moves: number): boolean {
    const game = spares[moves]!;
    game.copyFrom(from);
    if (!game.slide(direction)) return false;
    for (let cell = 0; cell < 16; cell++) if (game.cell(cell >> 2, cell & 3) >= target) return true;
    if (moves === 1) return false;
    for (let cell = 0; cell < 16; cell++) {
      if (game.cell(cell >> 2, cell & 3)) continue;
      for (let value = 2; value <= 4; value *= 2) {
        game.place(cell >> 2, cell & 3, value);
        if (!directions.some((reply) => winsBy(game, reply, moves - 1))) return false;
      }
      game.place(cell >> 2, cell & 3, 0);
    }
    return true;
  }
  for (let moves = 1; moves <= maxMoves; moves++) {
    if (directions.filter((first) => winsBy(root, first, moves)).length > 0) return moves;
  }
  return undefined;
}

const positions = [128, 256, 512, 1024].flatMap((target) =>
  Array.from({ length: games }, (_, seed) => approaches(seed, target)).flat(),
);

for (const maxMoves of [5, 6]) {
  const rounds = positions.map((state) => {
    let found: number | undefined;
    let expected: number | undefined;
    const ours = cpuMs(() => (found = findForcedWin(state, { maxMoves })?.moves));
    const theirs = cpuMs(() => (expected = literalFewestMoves(state, maxMoves)));
    if (found !== expected) throw new Error(`They differ on ${JSON.stringify(toBoard(state))}.`);
    return { ours, theirs };
  });
  const [ours, theirs] = (['ours', 'theirs'] as const).map((side) => {
    const times = rounds.map((round) => round[side]);
    const text = `median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(0)} ms`;
    return { text, total: times.reduce((sum, ms) => sum + ms) };
  });
  console.log(
    `forced wins of up to ${maxMoves} moves, ${positions.length} positions on 4×4: ` +
      `${(theirs!.total / ours!.total).toFixed(1)}× a search with no memo (${ours!.text}; against ${theirs!.text})`,
  );
}
