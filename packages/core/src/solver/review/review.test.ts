import { expect, test } from 'vitest';
import { picture, played, thrownBy } from '../../../test/support.js';
import {
  createGame,
  createSession,
  legalMoves,
  sessionReducer,
  type GameOptions,
  type Session,
  type SessionAction,
} from '../../index.js';
import { canJudge, createExactSolver, evaluateMoves, reviewGame } from '../index.js';
import { reviewDepth } from './calibration.js';

const after = (options: GameOptions, ...actions: SessionAction[]) =>
  actions.reduce(sessionReducer, createSession({ seed: 1, ...options }));
const seek = (session: Session, move: number) => sessionReducer(session, { type: 'seek', move });
const verdictsOf = (session: Session) => [...reviewGame(session)].map(({ verdict }) => verdict);

/** Going left shuts the new tile in. Going down brings two 128s together. */
const trap = picture('512 256 128 64 / 128 64 16 32 / 32 128 64 128 / . 8 16 8');

test.each([{}, { rows: 3, columns: 3 }, { rows: 3, columns: 5 }, { rows: 8, columns: 8 }])(
  'each move on %o has the values of the position before it, all at one depth',
  (rules) => {
    const session = played({ rules, seed: 3 }, 12);
    const reviews = [...reviewGame(session)];
    expect(reviews).toHaveLength(12);
    reviews.forEach(({ move, played, best, verdict, values, exact }, index) => {
      const before = seek(session, index).game;
      const wanted = evaluateMoves(before, { depth: reviewDepth(before.rules) });
      expect(new Set(values)).toEqual(new Set(wanted));
      expect({ move, played, best, exact }).toEqual({
        move: index + 1,
        played: seek(session, move).game.events!.direction,
        best: values[0]!.direction,
        exact: false,
      });
      expect(values[0]!.value).toBe(wanted[0]!.value);
      expect(verdict === 'forced').toBe(legalMoves(before).length === 1);
      expect(verdict === 'forced' || verdict === 'best').toBe(played === best);
    });
  },
);

test('the cursor changes nothing, and a review can be read twice', () => {
  const session = played({ seed: 5 }, 20);
  const review = reviewGame(seek(session, 4));
  expect([...review]).toEqual([...reviewGame(session)]);
  expect([...review]).toHaveLength(20);
});

test('walking into a sure loss is a blunder', () => {
  expect([...reviewGame(after({ board: trap }, { type: 'move', direction: 'left' }))]).toEqual([
    expect.objectContaining({ played: 'left', best: 'down', verdict: 'blunder' }),
  ]);
});

test('the move that wins is no mistake, however bad a board it leaves', () => {
  const board = picture('64 64 4 8 / 8 32 4 32 / 32 16 8 16 / 8 32 16 32');
  const verdicts = (target: number) =>
    verdictsOf(after({ board, rules: { target } }, { type: 'move', direction: 'left' }));
  expect([2048, 128].flatMap(verdicts)).toEqual(['blunder', 'good']);
});

test('an edit is not judged, but counts as a step, and a scripted move is judged', () => {
  const session = after(
    { board: picture('2 . . . / . . . .') },
    { type: 'edit', cells: [{ row: 0, column: 1, value: 2 }] },
    { type: 'move', direction: 'right', newTile: { row: 1, column: 0, value: 8 } },
  );
  const [review, ...others] = reviewGame(session);
  expect(others).toEqual([]);
  expect(review).toMatchObject({ move: 2, played: 'right', values: { length: 3 } });
});

test('a small game has true chances until it is won, and play after the win is reviewed too', () => {
  const rules = { rows: 2, columns: 3, target: 16 };
  const solver = createExactSolver(rules)!;
  const sessions = Array.from({ length: 10 }, (_, seed) => played({ rules, seed }, 100));
  for (const session of sessions) {
    for (const { move, played, values, verdict, exact } of reviewGame(session)) {
      const before = seek(session, move - 1).game;
      expect(exact).toBe(before.tiles.every(({ value }) => value < 16));
      if (exact) expect(new Set(values)).toEqual(new Set(solver.evaluateMoves(before)));
      const loss = values[0]!.value - values.find((each) => each.direction === played)!.value;
      expect(verdict === 'blunder').toBe(exact && loss > 0.1);
      expect(verdict === 'mistake').toBe(exact && loss > 0.02 && loss <= 0.1);
    }
  }
  expect(new Set(sessions.flatMap(verdictsOf)).size).toBe(5);
});

test('where verdicts cannot be trusted, even random play makes no mistakes, and canJudge says so', () => {
  for (const rules of [{ rows: 3, columns: 4 }, { rows: 2, columns: 2 }, { fourChance: 0.9 }]) {
    expect(canJudge(rules)).toBe(false);
    expect(verdictsOf(played({ rules, seed: 1 }, 500)).join()).not.toMatch(/mistake|blunder/);
  }
  expect([{}, { rows: 3, columns: 3, target: 256 }].map(canJudge)).toEqual([true, true]);
  expect(verdictsOf(played({ seed: 1 }, 500)).join()).toMatch(/mistake|blunder/);
});

test('a review is lazy, but refuses a state at once', () => {
  const session = played({ seed: 1 }, 3);
  const { history } = session.internal as { history: object };
  const cutOff = new Proxy(history, {
    get: () => {
      throw new Error('Read too early');
    },
  });
  const review = reviewGame({ ...session, internal: { history: cutOff } });
  expect(() => [...review]).toThrow('Read too early');
  // @ts-expect-error -- a state has no past
  expect(thrownBy(() => reviewGame(createGame())).message).toMatch(/but it is a game state/);
});
