// The searches off 4×4, against expectimax written literally on the public `slide`.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { move, seeded } from '../../../test/support.js';
import { createGame, directions, slide, type Board, type Rules } from '../../index.js';
import { rankOf } from '../board/grid.js';
import { createExactSolver, evaluateMoves, suggestMove } from '../index.js';
import { lineClutter, riskOfClutter } from './line-clutter.js';
import { riskOfGrid } from './clutter.js';

const ranksOf = (cells: readonly number[]) => Uint8Array.from(cells, rankOf);

const general = {
  movesInFour: 1,
  judge: (board: Board) => riskOfGrid(ranksOf(board.flat()), board[0]!.length),
};
const nine = {
  movesInFour: 2,
  judge(board: Board) {
    const lines = [...board, ...board.map((_, column) => board.map((row) => row[column]!))];
    const costs = lines.map((line, index) => lineClutter(ranksOf(line), index % 3 === 1));
    return riskOfClutter(costs.reduce((sum, cost) => sum + cost));
  },
};

/** The risk of the board that a slide has left, with `depth` moves still to make. */
function literalRisk(slid: Board, rules: Rules, depth: number, kind: typeof general): number {
  if (depth <= 0) return kind.judge(slid);
  const best = (board: Board, left: number) =>
    Math.min(
      ...directions.map((direction) => {
        const after = slide(board, direction, rules);
        return after.moved ? literalRisk(after.board, rules, left, kind) : 1;
      }),
    );
  const risks = slid.flatMap((cells, row) =>
    cells.flatMap((value, column) => {
      if (value) return [];
      const two = best(slid.with(row, cells.with(column, 2)), depth - 1);
      const four = best(slid.with(row, cells.with(column, 4)), depth - kind.movesInFour);
      return (1 - rules.fourChance) * two + rules.fourChance * four;
    }),
  );
  return risks.reduce((sum, risk) => sum + risk) / risks.length;
}

test.each([
  { rows: 3, columns: 3, large: 2048, depth: 4, kind: nine },
  { rows: 3, columns: 3, large: 32768, depth: 3, kind: general },
  { rows: 2, columns: 5, large: 64, depth: 3, kind: general },
])('on $rows×$columns with $large, the values are those of plain expectimax', (given) => {
  const { rows, columns, large, depth, kind } = given;
  const cell = fc.constantFrom(0, 2, 4, 8, 16, 32, large);
  const row = fc.array(cell, { minLength: columns, maxLength: columns });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: rows, maxLength: rows }),
      fc.constantFrom('chain' as const, 'classic' as const),
      fc.constantFrom(0, 0.1, 0.5, 1),
      (cells, merge, fourChance) => {
        const board = cells.with(0, cells[0]!.with(0, large));
        const state = createGame({ board, rules: { merge, fourChance, target: null } });
        for (const { direction, value } of evaluateMoves(state, { depth })) {
          const slid = slide(board, direction, state.rules).board;
          expect(1 - value).toBeCloseTo(literalRisk(slid, state.rules, depth - 1, kind), 6);
        }
      },
    ),
    seeded(12),
  );
});

test.each(['chain', 'classic'] as const)(
  'on 3×3 with %s merges, a deeper search gives away less of what perfect play wins',
  (merge) => {
    const rules = { rows: 3, columns: 3, target: 128, merge };
    const solver = createExactSolver(rules)!;
    const games = 10;
    const [shallow, deep] = [2, 6].map((depth) => {
      let givenAway = 0;
      for (let seed = 0; seed < games; seed++) {
        for (let state = createGame({ rules, seed }); state.status === 'playing';) {
          const chosen = suggestMove(state, { depth })!;
          const chances = solver.evaluateMoves(state);
          givenAway += chances[0]!.value - chances.find((each) => each.direction === chosen)!.value;
          state = move(state, chosen);
        }
      }
      return givenAway / games;
    });
    expect(deep).toBeLessThan(0.02);
    expect(deep).toBeLessThan(shallow! / 4);
  },
);
