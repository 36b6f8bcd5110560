import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { picture } from '../../../test/support.js';
import {
  createGame,
  gameReducer,
  legalMoves,
  type Direction,
  type GameOptions,
  type GameState,
  type Rules,
} from '../../index.js';
import { evaluateMoves, suggestMove, type SearchOptions } from '../index.js';

const merges = ['chain', 'classic'] as const;
const anySide = fc.integer({ min: 2, max: 8 });
/** Half of these are 4×4. Their tiles may be huge, and may be all different. */
const anyGame = fc
  .record({
    size: fc.oneof(fc.constant([4, 4] as const), fc.tuple(anySide, anySide)),
    picks: fc.array(fc.nat(51), { minLength: 64, maxLength: 64 }),
    kinds: fc.constantFrom(3, 6, 17, 52),
    lift: fc.constantFrom(0, 0, 13, 40),
    merge: fc.constantFrom(...merges),
    fourChance: fc.constantFrom(0, 0.1, 0.5, 1),
  })
  .map(({ size: [rows, columns], picks, kinds, lift, merge, fourChance }) => {
    const values = picks.map((pick) => pick % kinds && 2 ** Math.min(52, (pick % kinds) + lift));
    const board = Array.from({ length: rows }, (_, row) =>
      values.slice(8 * row, 8 * row + columns),
    );
    return createGame({ board, rules: { merge, fourChance }, seed: 0 });
  });

const crowded = [
  [1024, 512, 128, 16],
  [8, 32, 64, 4],
  [4, 8, 2, 0],
  [2, 0, 0, 2],
];

function play(options: GameOptions, search: SearchOptions, turns: number): GameState {
  let state = createGame(options);
  for (let turn = 0; turn < turns && state.status === 'playing'; turn++) {
    state = gameReducer(state, { type: 'move', direction: suggestMove(state, search)! });
  }
  return state;
}

describe('the moves offered', () => {
  test('are the legal ones, best first, under any rules', () => {
    const anySearch = fc.constantFrom({ depth: 1 }, { depth: 2 }, { timeMs: 0 }, { timeMs: 0.2 });
    fc.assert(
      fc.property(anyGame, anySearch, (state, options) => {
        const moves = evaluateMoves(state, options);
        const values = moves.map(({ value }) => value);
        expect(moves.map(({ direction }) => direction).sort()).toEqual(legalMoves(state).sort());
        expect(values.every((value) => value >= 0 && value <= 1)).toBe(true);
        expect(values).toEqual([...values].sort((a, b) => b - a));
      }),
      { seed: 2048, numRuns: 400 },
    );
  });

  test('are none on a lost, an empty or a won board', () => {
    const lost = createGame({
      board: [
        [2, 4],
        [4, 2],
      ],
    });
    const empty = createGame({ board: crowded.map((row) => row.map(() => 0)) });
    const won = play({ rules: { target: 8 }, seed: 1 }, { depth: 1 }, 50);
    expect(won.status).toBe('won');
    for (const state of [lost, empty, won]) {
      expect(evaluateMoves(state)).toEqual([]);
      expect(suggestMove(state)).toBeNull();
    }
    expect(suggestMove(gameReducer(won, { type: 'continue' }))).not.toBeNull();
  });

  test.each([1, 2 ** 10, 2 ** 40])('avoid a sure loss, with tiles scaled by %d', (scale) => {
    // Going left shuts the new tile in. Going down brings two 128s together.
    const board = [
      [512, 256, 128, 64],
      [128, 64, 16, 32],
      [32, 128, 64, 128],
      [0, 8, 16, 8],
    ].map((row) => row.map((value) => value * scale));
    const [best, worst] = evaluateMoves(createGame({ board }), { depth: 2 });
    expect(best!.direction).toBe('down');
    expect(worst).toEqual({ direction: 'left', value: 0 });
  });
});

describe('values side by side', () => {
  test.each<[string, Rules['merge'], SearchOptions, Direction[]]>([
    [
      '2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 .',
      'classic',
      { timeMs: 2, clock: () => 0 },
      ['down', 'right'],
    ],
    ['32 64 64 32 / 4 32 32 4 / 4 32 32 4', 'chain', { depth: 6 }, ['left', 'right']],
  ])('are equal for the mirror-image moves of %s', (board, merge, options, mirrored) => {
    const [one, other] = evaluateMoves(
      createGame({ board: picture(board), rules: { merge } }),
      options,
    ).filter(({ direction }) => mirrored.includes(direction));
    expect(other!.value).toBe(one!.value);
  });

  test('come from one depth, however far behind a move is', () => {
    // Here what one move has left in the memo is of no use to another, so a depth repeats exactly.
    const state = createGame({ board: picture('512 256 128 64 32 / 4 2 8 2 16 / 2 . 4 . 2') });
    const timed = evaluateMoves(state, { timeMs: 20, clock: () => 0 });
    const byDepth = [3, 4, 5, 6, 7].map((depth) => evaluateMoves(state, { depth }));
    expect(timed.at(-1)!.value).toBeLessThan(timed[0]!.value);
    expect(byDepth).toContainEqual(timed);
  });
});

describe('with a depth', () => {
  test('earlier searches and the clock change nothing', () => {
    const state = createGame({ board: crowded });
    const first = evaluateMoves(state, { depth: 3 });
    evaluateMoves(state, { depth: 5 });
    evaluateMoves(createGame({ board: crowded, rules: { fourChance: 1 } }), { depth: 4 });
    expect(evaluateMoves(state, { depth: 3, timeMs: 0 })).toEqual(first);
    expect(suggestMove(state, { depth: 3 })).toBe(first[0]!.direction);
  });

  test('a tile beyond 32768 is judged like the largest that fits', () => {
    const valuesWith = (corner: number) => {
      const board = [[corner, 512, 128, 16], ...crowded.slice(1)];
      return evaluateMoves(createGame({ board }), { depth: 3 });
    };
    expect(valuesWith(65536)).toEqual(valuesWith(32768));
    expect(valuesWith(2 ** 50)).toEqual(valuesWith(32768));
  });

  test('the generator is never read', () => {
    const state = createGame({ board: crowded });
    const blind = { ...state, seed: 'another', internal: undefined };
    expect(evaluateMoves(blind, { depth: 3 })).toEqual(evaluateMoves(state, { depth: 3 }));
  });

  test.each([{ merge: 'classic' }, { fourChance: 0.9 }] as const)(
    '%o changes the values',
    (rules) => {
      for (const board of [crowded, [...crowded, [2, 2, 4, 8]]]) {
        expect(evaluateMoves(createGame({ board, rules }), { depth: 3 })).not.toEqual(
          evaluateMoves(createGame({ board }), { depth: 3 }),
        );
      }
    },
  );

  test.each(merges)('it wins %s games on 4×4', (merge) => {
    for (const seed of [1, 2, 3, 4]) {
      expect(play({ rules: { merge }, seed }, { depth: 3 }, Infinity).status).toBe('won');
    }
  });

  test.each([
    [3, 3, 128],
    [3, 5, 512],
    [5, 5, 1024],
  ])('it plays %d×%d up to %d', (rows, columns, target) => {
    expect(play({ rules: { rows, columns, target }, seed: 1 }, { depth: 2 }, Infinity).status).toBe(
      'won',
    );
  });
});

describe.each([
  ['4×4', createGame({ board: crowded })],
  ['8×8', createGame({ rules: { rows: 8, columns: 8 }, seed: 1 })],
])('with a time, on %s', (_, state) => {
  test('a frozen clock still lets the search end', () => {
    expect(legalMoves(state)).toContain(suggestMove(state, { timeMs: 2, clock: () => 0 }));
  });

  test('a search that runs out of time gives what it had finished', () => {
    let now = 0;
    const clock = vi.fn(() => (now += 1000));
    expect(legalMoves(state)).toContain(suggestMove(state, { timeMs: 100, clock }));
    expect(clock).toHaveBeenCalled();
    expect(clock.mock.calls.length).toBeLessThan(5);
  });
});

test.each([
  null,
  5,
  { timeMs: NaN },
  { timeMs: -1 },
  { timeMs: Infinity },
  { timeMs: '1' },
  { depth: 0 },
  { depth: 1.5 },
  { depth: 13 },
  { clock: 0 },
])('the options %o are refused', (options) => {
  // @ts-expect-error -- some of these are not even of the right type
  expect(() => suggestMove(createGame(), options)).toThrow(
    expect.objectContaining({ name: 'GameError', code: 'invalid-option' }),
  );
});
