import { deepStrictEqual } from 'node:assert';
import {
  canMove,
  createGame,
  directions,
  gameReducer,
  legalMoves,
  slide,
  toBoard,
  type Board,
  type Direction,
  type GameState,
} from '../src/index.js';
import { literalLegalMoves, literalSlide } from './literal.js';
import { cpuMs, median } from './race.js';

interface Sample {
  readonly state: GameState;
  readonly board: Board;
  readonly direction: Direction;
}

type Query = (sample: Sample) => unknown;

/** Positions from random play. */
const samples: Sample[] = [];
for (let state = createGame({ seed: 1 }); samples.length < 1000;) {
  const direction = directions[(Math.random() * 4) | 0]!;
  samples.push({ state, board: toBoard(state), direction });
  state = gameReducer(state, { type: 'move', direction });
  if (state.status !== 'playing') state = gameReducer(state, { type: 'restart' });
}

function microseconds(query: Query): number {
  return (cpuMs(() => samples.forEach(query)) * 1000) / samples.length;
}

function compare(name: string, ours: Query, literal: Query): void {
  for (const sample of samples) deepStrictEqual(ours(sample), literal(sample));
  // Many short rounds, so that most of them come after the compiler has done its work.
  const rounds = Array.from({ length: 601 }, () => ({
    ours: microseconds(ours),
    literal: microseconds(literal),
  }));
  const ratio = median(rounds.map((round) => round.literal / round.ours));
  const time = median(rounds.map((round) => round.ours));
  console.log(`${name}: ${ratio.toFixed(1)}× a literal version (${time.toFixed(2)} µs a call)`);
}

compare(
  'slide',
  ({ board, direction }) => slide(board, direction),
  ({ board, direction }) => literalSlide(board, direction),
);
compare(
  'canMove',
  ({ state, direction }) => canMove(state, direction),
  ({ board, direction }) => literalSlide(board, direction).moved,
);
compare(
  'legalMoves',
  ({ state }) => legalMoves(state),
  ({ board }) => literalLegalMoves(board),
);
