import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { move, picture, seeded, thrownBy } from '../../../test/support.js';
import {
  chainRules,
  classicRules,
  createGame,
  createSession,
  directions,
  gameReducer,
  legalMoves,
  slide,
  type Board,
  type Rules,
} from '../../index.js';
import { createExactSolver, evaluateMoves } from '../index.js';
import { finish } from '../slices.js';
import { PerfectPlay } from './exact-solver.js';

/** The rules read literally, on the public `slide`: no keys, no symmetries and no layers. */
function literalSolver(rules: Rules) {
  const known = new Map<string, number>();
  const wins = (board: Board) => board.flat().some((value) => value >= rules.target!);
  function afterMove(board: Board, direction: (typeof directions)[number]) {
    const { board: slid, moved } = slide(board, direction, rules);
    if (!moved) return 0;
    const chances = slid.flatMap((cells, row) =>
      cells.flatMap((value, column) => {
        if (value) return [];
        const withTile = (tile: number) => best(slid.with(row, cells.with(column, tile)));
        return (1 - rules.fourChance) * withTile(2) + rules.fourChance * withTile(4);
      }),
    );
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  }
  function best(board: Board): number {
    if (wins(board)) return 1;
    const text = board.join();
    if (!known.has(text)) {
      known.set(text, Math.max(...directions.map((direction) => afterMove(board, direction))));
    }
    return known.get(text)!;
  }
  return { best, afterMove };
}

function expectLiteral(rules: Rules, boards: Board[]) {
  const solver = createExactSolver(rules)!;
  const literal = literalSolver(rules);
  for (const board of boards) {
    const state = createGame({ board, rules });
    expect(solver.winChance(state)).toBeCloseTo(literal.best(board), 12);
    const moves = solver.evaluateMoves(state);
    expect(moves.map(({ direction }) => direction).sort()).toEqual(legalMoves(state).sort());
    expect(moves).toEqual(moves.toSorted((one, other) => other.value - one.value));
    for (const { direction, value } of moves) {
      expect(value).toBeCloseTo(literal.afterMove(board, direction), 12);
    }
  }
}

describe('it agrees with a literal solver', () => {
  test('on tiny boards, by any rules and from any position', () => {
    const anyCase = fc
      .constantFrom(
        [2, 2, 32],
        [2, 3, 12],
        [3, 2, 16],
        [2, 2, 2],
        [2, 2, 3],
        [3, 3, 4],
        [2, 2, 2048],
      )
      .chain(([rows, columns, target]) => {
        const cell = fc.constantFrom(0, 0, 0, 2, 2, 4, 8, 16);
        const row = fc.array(cell, { minLength: columns, maxLength: columns });
        return fc.record({
          size: fc.constant({ rows, columns, target }),
          merge: fc.constantFrom('chain' as const, 'classic' as const),
          fourChance: fc.constantFrom(0, 0.1, 1 / 3, 1),
          boards: fc.array(fc.array(row, { minLength: rows, maxLength: rows }), {
            minLength: 3,
            maxLength: 5,
          }),
        });
      });
    fc.assert(
      fc.property(anyCase, ({ size, boards, ...rules }) =>
        expectLiteral({ ...chainRules, ...size, ...rules }, boards),
      ),
      seeded(20),
    );
  });

  test.each([chainRules, classicRules])('on a crowded 3×3 board, with $merge merges', (rules) => {
    const board = picture('128 32 128 / 64 128 16 / 128 . 8');
    expectLiteral({ ...rules, rows: 3, columns: 3, target: 256 }, [board]);
  });

  test('with a target too large for a key', () => {
    const [large, half] = [2 ** 51, 2 ** 50];
    const boards = [
      `${large} 2 ${half} / . ${half} 4`,
      `${half} 8 ${large} / ${2 ** 30} . ${half}`,
      `${half} ${2 ** 20} ${large} / ${2 ** 20} . ${half}`,
      `${large} ${2 ** 47} ${2 ** 47} / ${2 ** 47} . 2`,
    ].map(picture);
    expectLiteral({ ...classicRules, rows: 2, columns: 3, target: 2 ** 52 }, boards);
  });
});

test('classic 3×3 is won with the published chance, and play by it wins', () => {
  const rules = { ...classicRules, rows: 3, columns: 3, target: 256 };
  const solver = createExactSolver(rules)!;
  let chance = 0;
  for (let first = 0; first < 9; first++) {
    for (let second = 0; second < 9; second++) {
      if (first === second) continue;
      for (const [one, other] of [
        [2, 2],
        [2, 4],
        [4, 2],
        [4, 4],
      ] as const) {
        const cells = Array.from({ length: 9 }, () => 0)
          .with(first, one)
          .with(second, other);
        const board = [0, 3, 6].map((start) => cells.slice(start, start + 3));
        const share = ((one === 2 ? 0.9 : 0.1) * (other === 2 ? 0.9 : 0.1)) / 72;
        chance += share * solver.winChance(createGame({ board, rules }));
      }
    }
  }
  expect(chance).toBeCloseTo(0.99571, 5);

  const wins = Array.from({ length: 100 }, (_, seed) => {
    let state = createGame({ rules, seed });
    while (state.status === 'playing')
      state = move(state, solver.evaluateMoves(state)[0]!.direction);
    return state.status === 'won';
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(96);
});

test('a game that is won stays won, and one that is lost has no chance', () => {
  const rules = { rows: 2, columns: 2, target: 8 };
  const solver = createExactSolver(rules)!;
  const won = move(createGame({ board: picture('4 4 / . .'), rules, seed: 1 }), 'left');
  const cells = [{ row: 0, column: 0, value: 0 }];
  const emptied = gameReducer(gameReducer(won, { type: 'continue' }), { type: 'edit', cells });
  const lost = createGame({ board: picture('2 4 / 4 2'), rules });
  expect([won, emptied, lost].map(solver.winChance)).toEqual([1, 1, 0]);
  expect([won, lost].map(solver.evaluateMoves)).toEqual([[], []]);
});

test('of sure wins, the one that leaves the better board comes first', () => {
  // Each is the other transposed. The best move keeps the 16 in the corner.
  const firsts = ['8 4 2 / 8 . . / . . .', '8 8 . / 4 . . / 2 . .'].map((text) => {
    const state = createGame({ board: picture(text), rules: { target: 16 } });
    const moves = createExactSolver(state.rules)!.evaluateMoves(state);
    const searched = evaluateMoves(state, { depth: 4 });
    expect(moves).toEqual(searched.map(({ direction }) => ({ direction, value: 1 })));
    return moves[0]!.direction;
  });
  expect(firsts).toEqual(['up', 'left']);
});

test('work that is abandoned, or shared, gives the same chances', () => {
  const rules = { ...chainRules, rows: 2, columns: 3, target: 64 };
  const [early, late] = ['2 . . / . . 2', '16 2 16 / . 8 .'].map((text) =>
    createGame({ board: picture(text), rules }),
  );
  const wanted = [early!, late!].map(createExactSolver(rules)!.winChance);
  for (const slices of [1, 20, 70]) {
    const play = new PerfectPlay(rules);
    const first = play.winChance(early!);
    for (let slice = 0; slice < slices; slice++) expect(first.next().done).toBe(false);
    const second = finish(play.winChance(late!));
    expect([finish(first), second]).toEqual(wanted);
  }
});

test.each([
  {},
  { rows: 3, columns: 3, target: 257 },
  { rows: 2, columns: 4, target: 64 },
  { rows: 2, columns: 2, target: null },
])('there is no solver for %o', (rules) => {
  expect(createExactSolver(rules)).toBeNull();
});

test('other rules, and other kinds of object, are refused by name', () => {
  const rules = { rows: 2, columns: 2, target: 16 };
  const { winChance, evaluateMoves } = createExactSolver(rules)!;
  expect(winChance(createGame({ rules: { ...rules, mergeScore: 1 } }))).toBeGreaterThan(0);
  expect(thrownBy(() => winChance(createGame({ rules: { ...rules, target: 32 } }))).message).toBe(
    "state.rules.target must be 16, as in the solver's rules, but it is 32.",
  );
  // @ts-expect-error -- a session is no state
  expect(thrownBy(() => evaluateMoves(createSession())).message).toMatch(/but it is a session/);
  // @ts-expect-error -- nor is a state any rules
  expect(thrownBy(() => createExactSolver(createGame())).code).toBe('invalid-rules');
});
