import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyLevel, level, thrownBy } from '../../../test/support.js';
import {
  chainRules,
  classicRules,
  createGame,
  createSession,
  gameReducer,
  isLost,
  isWon,
  movesLeft,
  slide,
  toBoard,
  type GameState,
} from '../../index.js';
import { directions } from '../../rules/direction.js';
import { createSimulator, evaluateMoves, suggestMove, type Simulator } from '../index.js';

const anySide = fc.integer({ min: 2, max: 8 });
/** Half of these are 4×4, and some straddle the largest tile that the tuned path holds. */
const anyPlainGame = fc
  .record({
    size: fc.oneof(fc.constant([4, 4] as const), fc.tuple(anySide, anySide)),
    minRank: fc.constantFrom(1, 1, 5, 12, 13, 29, 49),
    picks: fc.array(fc.integer({ min: -2, max: 3 }), { minLength: 64, maxLength: 64 }),
    seed: fc.integer(),
    rules: fc.record({
      merge: fc.constantFrom('chain', 'classic'),
      mergeScore: fc.constantFrom('tile-value', 'tile-value', 4, 0, 0.1, 2 ** 32, 2 ** 53 - 1),
      fourChance: fc.constantFrom(0, 0.1, 0.5, 1),
      target: fc.constantFrom(null, 8, 2048),
    }),
  })
  .map(({ size: [rows, columns], minRank, picks, seed, rules }) => {
    const values = picks.map((pick) => (pick < 0 ? 0 : 2 ** (minRank + pick)));
    const board = Array.from({ length: rows }, (_, row) =>
      values.slice(8 * row, 8 * row + columns),
    );
    return createGame({ board, rules, seed });
  });
const anyLevelGame = fc
  .tuple(anyLevel, fc.boolean(), fc.integer())
  .map(([rules, isTuned, seed]) => {
    // A level with no obstacles and the usual tiles takes the tuned path on 4×4.
    const { merge, targetScore = 100, moveLimit = 30 } = rules;
    return createGame({ rules: isTuned ? { merge, targetScore, moveLimit } : rules, seed });
  });
const anyGame = fc.oneof(anyPlainGame, anyLevelGame);
const anyMoves = fc.array(fc.constantFrom(...directions), { minLength: 20, maxLength: 60 });
const runs = { seed: 2048, numRuns: 300 };

function snapshot(simulator: Simulator): string {
  return JSON.stringify([simulator.toBoard(), simulator.score, simulator.isLost()]);
}

/** Plays both engines side by side, and gives the reducer's last state. */
function expectSameGame(simulator: Simulator, start: GameState, moves: typeof directions) {
  let state = start;
  for (const direction of moves) {
    expect(snapshot(simulator)).toBe(JSON.stringify([toBoard(state), state.score, isLost(state)]));
    const next = gameReducer(state, { type: 'move', direction });
    expect(simulator.canMove(direction)).toBe(next !== state);
    expect(simulator.move(direction)).toBe(next !== state);
    state = gameReducer(next, { type: 'continue' });
  }
  return state;
}

const circling = (count: number) =>
  Array.from({ length: count }, (_, turn) => directions[(turn * 3) % 4]!);

describe('playing', () => {
  test("it plays the reducer's game, under any rules and from any board", () => {
    fc.assert(
      fc.property(anyGame, anyMoves, (state, moves) => {
        expectSameGame(createSimulator(state), state, moves);
      }),
      runs,
    );
  });

  test.each([chainRules, classicRules])('whole $merge games agree, through a win', (preset) => {
    for (let seed = 0; seed < 5; seed++) {
      const state = createGame({ rules: { ...preset, target: 16 }, seed });
      expect(expectSameGame(createSimulator(state), state, circling(800)).status).toBe('lost');
    }
  });

  test('a tile may outgrow the tuned path', () => {
    const board = [
      [16384, 16384, 32768, 0],
      [32768, 32768, 2, 2],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
    ];
    const simulator = createSimulator(createGame({ board }));
    simulator.slide('left');
    expect(simulator.toBoard().slice(0, 2)).toEqual([
      [65536, 0, 0, 0],
      [65536, 4, 0, 0],
    ]);
    expect(simulator.score).toBe(16);
  });

  test('reset starts the game of that seed', () => {
    fc.assert(
      fc.property(anyGame, fc.oneof(fc.integer(), fc.string()), (state, seed) => {
        const simulator = createSimulator(state);
        simulator.move('left');
        simulator.reset(seed);
        expectSameGame(simulator, createGame({ rules: state.rules, seed }), circling(8));
      }),
      runs,
    );
  });

  test('it leaves the state that it started from alone', () => {
    const state = createGame({ seed: 1 });
    const before = JSON.stringify(state);
    const simulator = createSimulator(state);
    for (const direction of circling(20)) simulator.move(direction);
    expect(JSON.stringify(state)).toBe(before);
  });
});

describe('searching', () => {
  test('slide adds no tile', () => {
    fc.assert(
      fc.property(anyGame, fc.constantFrom(...directions), (state, direction) => {
        const simulator = createSimulator(state);
        const moved = simulator.slide(direction);
        expect({ moved, board: simulator.toBoard(), score: simulator.score }).toEqual(
          slide(toBoard(state), direction, state.rules),
        );
      }),
      runs,
    );
  });

  test('place changes one cell', () => {
    const anyValue = fc.constantFrom(0, 2, 4, 8, 32768, 65536, 2 ** 31, 2 ** 52);
    fc.assert(
      fc.property(anyPlainGame, fc.nat(), fc.nat(), anyValue, (state, down, across, value) => {
        const [row, column] = [down % state.rules.rows, across % state.rules.columns];
        const simulator = createSimulator(state);
        simulator.place(row, column, value);
        const board = toBoard(state);
        board[row]![column] = value;
        expect(simulator.cell(row, column)).toBe(value);
        expectSameGame(simulator, createGame({ ...state, board }), circling(4));
      }),
      runs,
    );
  });

  test('an obstacle reads as 0, and takes no tile', () => {
    const simulator = createSimulator(createGame(level('2 # 2 / . . .')));
    expect(simulator.cell(0, 1)).toBe(0);
    expect(thrownBy(() => simulator.place(0, 1, 2)).message).toMatch(/column 1 is an obstacle/);
  });

  test('toState gives a state that plays on as the game itself would', () => {
    fc.assert(
      fc.property(anyGame, anyMoves, (start, moves) => {
        const simulator = createSimulator(start);
        const reached = expectSameGame(simulator, start, moves.slice(12));
        const state = simulator.toState();
        const facts = (of: GameState) => [of.rules, of.seed, of.status, isWon(of), movesLeft(of)];
        expect(facts(state)).toEqual(facts(reached));
        expect(suggestMove(state, { depth: 1 })).toBe(suggestMove(reached, { depth: 1 }));
        const { tiles } = expectSameGame(simulator, state, circling(6));
        expect(new Set(tiles.map(({ id }) => id)).size).toBe(tiles.length);
      }),
      runs,
    );
  });

  test('clones and copies play the same game, each on its own', () => {
    fc.assert(
      fc.property(anyGame, anyGame, (state, unrelated) => {
        const original = createSimulator(state);
        const copy = createSimulator(unrelated);
        copy.reset(0);
        copy.copyFrom(original);
        for (const simulator of [original.clone(), copy, original]) {
          expectSameGame(simulator, state, circling(6));
          simulator.reset(1);
          expectSameGame(simulator, createGame({ rules: state.rules, seed: 1 }), circling(2));
        }
      }),
      runs,
    );
  });

  test('reseed keeps the position and changes the tiles to come', () => {
    const state = createGame({ seed: 1, score: 12 });
    const futures = [7, '7', 8].map((seed) => {
      const simulator = createSimulator(state);
      simulator.reseed(seed);
      expect(snapshot(simulator)).toBe(snapshot(createSimulator(state)));
      for (const direction of circling(20)) simulator.move(direction);
      return snapshot(simulator);
    });
    expect(futures[0]).toBe(futures[1]);
    expect(futures[0]).not.toBe(futures[2]);
  });
});

test.each<[string, string, (simulator: Simulator) => unknown]>([
  // @ts-expect-error -- not a direction
  ['moving north', 'invalid-direction', (simulator) => simulator.move('north')],
  // @ts-expect-error -- not a direction
  ['sliding nowhere', 'invalid-direction', (simulator) => simulator.slide()],
  // @ts-expect-error -- not a direction
  ['asking about north', 'invalid-direction', (simulator) => simulator.canMove('north')],
  ['placing a 3', 'invalid-board', (simulator) => simulator.place(0, 0, 3)],
  ['placing a 1', 'invalid-board', (simulator) => simulator.place(0, 0, 1)],
  ['placing off the board', 'invalid-board', (simulator) => simulator.place(0, 4, 2)],
  ['reading above the board', 'invalid-board', (simulator) => simulator.cell(-1, 0)],
  ['reading between cells', 'invalid-board', (simulator) => simulator.cell(0, 0.5)],
  ['resetting to NaN', 'invalid-seed', (simulator) => simulator.reset(NaN)],
  ['copying a stranger', 'invalid-option', (simulator) => simulator.copyFrom({ ...simulator })],
])('%s is refused, and changes nothing', (_, code, misuse) => {
  const simulator = createSimulator(createGame({ seed: 1 }));
  const before = snapshot(simulator);
  expect(() => misuse(simulator)).toThrow(expect.objectContaining({ name: 'GameError', code }));
  expect(snapshot(simulator)).toBe(before);
});

test.each([createSimulator, suggestMove, evaluateMoves])(
  '%o names what it got for a state',
  (use) => {
    const mistakes = {
      'a session': createSession(),
      'a simulator': createSimulator(createGame()),
      'an array of 4': toBoard(createGame()),
      undefined: undefined,
    };
    for (const [name, mistake] of Object.entries(mistakes)) {
      // @ts-expect-error -- none is a state
      const { code, message } = thrownBy(() => use(mistake));
      expect(code).toBe('invalid-option');
      expect(message).toMatch(new RegExp(`^state must be a game state.*, but it is ${name}.$`));
    }
  },
);
