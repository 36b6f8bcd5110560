import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPuzzle, play, tilesAfter, weightsOf } from '../../../test/literal-search.js';
import { anyLevel, level, move, played, seeded } from '../../../test/support.js';
import {
  createGame,
  isWon,
  legalMoves,
  type Direction,
  type GameState,
  type Rules,
} from '../../index.js';
import { canJudge, createExactSolver, evaluateMoves, reviewGame, suggestMove } from '../index.js';

function literalChance(state: GameState, direction: Direction): number {
  const weights = weightsOf(state.rules);
  let total = 0;
  let won = 0;
  for (const tile of tilesAfter(state, direction)) {
    const next = play(state, direction, tile);
    const replies = legalMoves(next).map((reply) => literalChance(next, reply));
    total += weights[tile.value]!;
    won += weights[tile.value]! * Math.max(Number(isWon(next)), ...replies);
  }
  return won / total;
}

test('on any level, the search and the review offer the legal moves', () => {
  fc.assert(
    fc.property(anyLevel, fc.nat(), fc.nat(6), (rules, seed, moves) => {
      const session = played({ rules, seed }, moves);
      const values = evaluateMoves(session.game, { timeMs: 0 });
      expect(values.map(({ direction }) => direction).sort()).toEqual(
        legalMoves(session.game).sort(),
      );
      expect(values.every(({ value }) => value >= 0 && value <= 1)).toBe(true);
      if (!createExactSolver(rules)) expect([...reviewGame(session)]).toHaveLength(session.length);
    }),
    seeded(60),
  );
});

test('a search that reaches the move limit gives the true chances of winning', () => {
  let uncertain = 0;
  fc.assert(
    fc.property(anyPuzzle, (state) => {
      const { moveLimit = 0, target, targetScore } = state.rules;
      if (moveLimit > 3 || isWon(state) || !(target ?? targetScore)) return;
      for (const { direction, value } of evaluateMoves(state, { depth: 12 })) {
        expect(value).toBeCloseTo(literalChance(state, direction), 5);
        if (value > 0.01 && value < 0.99) uncertain++;
      }
    }),
    seeded(400),
  );
  expect(uncertain).toBeGreaterThan(20);
});

test.each([5, 500])('with %d moves left, the quickest forced win comes first', (moveLimit) => {
  const rules = { merge: 'classic', target: 64, moveLimit } as const;
  let state = createGame(level('32 . . . / 16 8 4 4 / . . . . / . . . .', rules));
  for (let moves = 0; moves < 4; moves++) {
    const direction = suggestMove(state, { timeMs: 10, clock: () => 0 })!;
    state = move(state, direction);
  }
  expect(state.status).toBe('won');
});

test('it plays for the goal, and so wins more than a search that knows no limit', () => {
  const options = level('2 . . / . . . / . . 2', { target: 16, moveLimit: 8 });
  const countWins = (asSeen: (state: GameState) => GameState) =>
    Array.from({ length: 40 }, (_, seed) => {
      let state = createGame({ ...options, seed });
      while (state.status === 'playing')
        state = move(state, suggestMove(asSeen(state), { depth: 3 })!);
      return state;
    }).filter(isWon).length;
  const { rules: unlimited } = createGame({ rules: { rows: 3, columns: 3, target: 16 } });
  expect(countWins((state) => state)).toBeGreaterThan(
    countWins((state) => ({ ...state, rules: unlimited })) + 4,
  );
});

test('large tiles lean on an obstacle as on a wall', () => {
  const valuesOf = (picture: string) => evaluateMoves(createGame(level(picture)), { depth: 3 });
  expect(valuesOf('64 8 . 2 # / 4 2 . . #')).toEqual(valuesOf('64 8 . 2 / 4 2 . .'));
});

test.each<[Partial<Rules>, boolean]>([
  [{ obstacles: [{ row: 0, column: 0 }] }, false],
  [{ newTiles: { 2: 1, 8: 1 } }, false],
  [{ moveLimit: 50 }, false],
  [{ targetScore: 500 }, true],
])('with %j no game is solved, and on 4×4 canJudge is %s', (rule, judged) => {
  const small = { rows: 2, columns: 3, target: 32, ...rule };
  expect(createExactSolver(small)).toBeNull();
  expect(canJudge(small)).toBe(false);
  expect(canJudge(rule)).toBe(judged);
});
