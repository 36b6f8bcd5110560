import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyRules,
  deepFreeze,
  dice,
  picture,
  played,
  playOn,
  seeded,
  thrownBy,
} from '../../test/support.js';
import {
  createSession,
  isWon,
  sessionReducer,
  type Session,
  type SessionAction,
} from '../index.js';

const apply = (session: Session, ...actions: SessionAction[]) =>
  actions.reduce((current, action) => sessionReducer(deepFreeze(current), action), session);

const undo = { type: 'undo' } as const;
const redo = { type: 'redo' } as const;
const goOn = { type: 'continue' } as const;
const left = { type: 'move', direction: 'left' } as const;
const right = { type: 'move', direction: 'right' } as const;
const seek = (move: number) => ({ type: 'seek', move }) as const;

test('nothing to do gives the same object back', () => {
  const session = createSession({ board: picture('2 . / 4 .') });
  for (const action of [undo, redo, goOn, left, seek(0), { type: 'retry' }, { type: '?' }]) {
    expect(sessionReducer(session, action as SessionAction)).toBe(session);
  }
});

test('undoing and repeating a move gives the same new tile', () => {
  const session = played({ seed: 1 }, 20);
  const again = apply(session, undo, { type: 'move', direction: session.game.events!.direction });
  expect(again).toEqual({ ...session, undos: 1 });
});

test('a move after an undo drops what could be redone', () => {
  const session = playOn(apply(played({ seed: 1 }, 20), seek(5)), 1);
  expect(session).toMatchObject({ cursor: 6, length: 6 });
});

test('going back counts as an undo, and going forward does not', () => {
  expect(apply(played({ seed: 1 }, 20), undo, undo, redo, seek(3), seek(9)).undos).toBe(3);
});

test('a seek past either end stops there, and one to no move at all throws', () => {
  const session = played({ seed: 1 }, 20);
  expect([apply(session, seek(-1)).cursor, apply(session, undo, seek(Infinity)).cursor]).toEqual([
    0, 20,
  ]);
  for (const move of [1.5, NaN, '3']) {
    expect(thrownBy(() => apply(session, seek(move as number))).code).toBe('invalid-option');
  }
});

describe('across a win or a loss', () => {
  const start = createSession({ board: picture('1024 1024 . / . . .'), seed: 1 });

  test('undoing the win takes it back, and the move wins again', () => {
    const undone = apply(start, left, goOn, undo);
    expect(isWon(undone.game)).toBe(false);
    expect(apply(undone, left).game.status).toBe('won');
  });

  test('a win that was continued does not show again on the way back or forth', () => {
    expect(apply(start, left, goOn, right, undo).game.status).toBe('playing');
    expect(apply(start, left, goOn, undo, redo).game.status).toBe('playing');
  });

  test('a win that was not continued is still showing after a redo', () => {
    expect(apply(start, left, undo, redo).game.status).toBe('won');
  });

  test('a loss can be undone', () => {
    const lost = played({ seed: 1 }, 10_000);
    expect([lost.game.status, apply(lost, undo).game.status]).toEqual(['lost', 'playing']);
  });
});

test('the origin tells a game from its seed alone from any other', () => {
  const origins = [{ seed: 1 }, { score: 8 }, { board: picture('2 2 / . .') }].map(
    (options) => createSession(options).origin,
  );
  expect(origins).toEqual(['seed', 'position', 'position']);
});

test('help stays on record through undo, until a retry or a restart', () => {
  const start = createSession({ board: picture('2 2 / . .'), seed: 1, score: 8 });
  const helped = apply(start, left, { type: 'assist' }, undo);
  expect(helped.assisted).toBe(true);
  expect(apply(helped, { type: 'retry' })).toEqual(start);
  expect(apply(helped, { type: 'restart', seed: 2 })).toEqual(
    createSession({ rules: start.game.rules, seed: 2 }),
  );
});

test('seeking agrees with a plain list of positions, on any path through branching games', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const roll = dice(seed);
      let session = createSession({ rules, seed });
      const positions = [session.game];
      for (let round = 0; round < 8; round++) {
        for (let moves = roll(400); moves > 0 && session.game.status !== 'lost'; moves--) {
          session = sessionReducer(playOn(session, 1, roll), goOn);
          positions.splice(session.cursor, Infinity, session.game);
        }
        // Most faults would lie at the edge of a chunk, so go there often.
        const move = Math.min(
          session.length,
          [255, 256, 257, 512][roll(8)] ?? roll(session.length),
        );
        session = sessionReducer(JSON.parse(JSON.stringify(session)), seek(move));
        expect([session.game, session.length]).toEqual([positions[move], positions.length - 1]);
      }
    }),
    seeded(30),
  );
});
