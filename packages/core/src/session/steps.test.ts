import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyLevel,
  anyRules,
  anyStep,
  at,
  deepFreeze,
  dice,
  edit,
  picture,
  played,
  playOn,
  seeded,
} from '../../test/support.js';
import {
  createSession,
  sessionReducer,
  stepsOf,
  toBoard,
  type GameAction,
  type Session,
  type SessionAction,
} from '../index.js';

const apply = (session: Session, ...actions: SessionAction[]) =>
  actions.reduce((current, action) => sessionReducer(deepFreeze(current), action), session);

const undo = { type: 'undo' } as const;
const redo = { type: 'redo' } as const;
const goOn = { type: 'continue' } as const;
const left = { type: 'move', direction: 'left' } as const;
const seek = (move: number) => ({ type: 'seek', move }) as const;
const gift = edit(at(0, 0, 512));

test('an edit is one step, which can be undone and redone', () => {
  const before = played({ seed: 1 }, 5);
  const edited = apply(before, gift);
  expect(edited).toMatchObject({ cursor: 6, length: 6, undos: 0, assisted: false });
  expect(apply(edited, undo).game).toEqual(before.game);
  expect(apply(edited, undo, redo).game).toEqual(edited.game);
});

test('an edit that changes nothing is not recorded, and cuts nothing off', () => {
  const session = apply(played({ seed: 1 }, 5), undo);
  expect(apply(session, edit(session.game.tiles[0]!))).toBe(session);
});

test('the history keeps its own plain copy of a placement', () => {
  const cell = { row: -0, column: 0, value: 512, element: new Map() };
  const session = sessionReducer(createSession({ seed: 1 }), edit(cell));
  cell.value = 3;
  expect(JSON.parse(JSON.stringify(session))).toStrictEqual(session);
  expect(toBoard(apply(session, undo, redo).game)[0]![0]).toBe(512);
});

describe('the origin', () => {
  const start = createSession({ seed: 1, rules: { rows: 8, columns: 8 } });
  const edited = playOn(apply(playOn(start, 300), gift), 300);

  test('is a position while an edit is recorded, even one that is undone', () => {
    expect([edited.origin, apply(edited, seek(0)).origin]).toEqual(['position', 'position']);
    expect(playOn(apply(edited, seek(301)), 1).origin).toBe('position');
  });

  test('is a position after a scripted tile, even the one that chance would have brought', () => {
    const { direction, newTile } = playOn(start, 1).game.events!;
    expect(apply(start, { type: 'move', direction, newTile }).origin).toBe('position');
    expect(apply(start, { type: 'move', direction, newTile: undefined }).origin).toBe('seed');
  });

  test('is the seed again once a move cuts the edit off, or after a retry or a restart', () => {
    expect(playOn(apply(edited, seek(300)), 1)).toStrictEqual({
      ...playOn(playOn(start, 300), 1),
      undos: 1,
    });
    expect(playOn(apply(start, gift, undo), 1).origin).toBe('seed');
    expect(apply(edited, { type: 'retry' })).toEqual(start);
    expect(apply(edited, { type: 'restart' }).origin).toBe('seed');
  });

  test('of a prepared board stays a position when the edit is cut off', () => {
    const prepared = createSession({ board: picture('. 2 / . .') });
    expect(apply(prepared, gift, undo, left).origin).toBe('position');
  });
});

test('a move that wins and loses at once can be continued, rescued and replayed', () => {
  const start = createSession({ board: picture('1024 1024 / 4 8'), seed: 1 });
  const won = apply(start, { ...left, newTile: at(0, 1, 2) });
  const rescued = apply(won, goOn, edit(at(1, 1, 0)));
  const statuses = (session: Session) => Array.from(stepsOf(session), ({ state }) => state.status);
  expect([statuses(won), statuses(rescued)]).toEqual([['won'], ['lost', 'playing']]);
  expect(apply(rescued, undo).game.status).toBe('lost');
  expect(apply(rescued, seek(0), seek(2)).game).toEqual(rescued.game);
});

test('the steps can be gone through twice, and include those that can be redone', () => {
  const steps = stepsOf(apply(played({ seed: 1 }, 5), seek(2)));
  expect([[...steps].length, [...steps].length]).toEqual([5, 5]);
});

test('seeking, the steps and the origin agree with a plain list, through branching edited games', () => {
  fc.assert(
    fc.property(fc.oneof(anyRules, anyLevel), fc.nat(), (rules, seed) => {
      const roll = dice(seed);
      let session = createSession({ rules, seed });
      const start = session.game;
      const steps: { action: GameAction; state: Session['game'] }[] = [];
      for (let round = 0; round < 5; round++) {
        for (let tries = roll(300); tries > 0; tries--) {
          const action = anyStep(session.game, roll);
          const next = sessionReducer(session, action);
          if (next === session) continue;
          session = sessionReducer(next, goOn);
          steps.splice(session.cursor - 1, Infinity, { action, state: session.game });
        }
        // Most faults would lie at the edge of a chunk, or at the start, so go there often.
        const move = Math.min(session.length, [0, 255, 256, 257][roll(7)] ?? roll(session.length));
        session = sessionReducer(JSON.parse(JSON.stringify(session)), seek(move));
        expect(session.game).toEqual(steps[move - 1]?.state ?? start);
        const isPlain = steps.every(({ action }) => action.type === 'move' && !action.newTile);
        expect(session.origin).toBe(isPlain ? 'seed' : 'position');
        expect(new Set(session.game.tiles.map(({ id }) => id)).size).toBe(
          session.game.tiles.length,
        );
      }
      expect(JSON.stringify([...stepsOf(session)])).toBe(JSON.stringify(steps));
    }),
    seeded(30),
  );
});
