import { serialize, sessionReducer, toBoard } from '@2048/core';
import { expect, test } from 'vitest';
import { playOut } from '../../test/support.js';
import { asPlayed, lookAt } from './as-played.js';

const sessions = playOut({ seed: 1 });
const end = sessions.at(-1)!;

test('a game that is looked at, at any move, is the game as it then was', () => {
  for (const session of sessions) {
    expect(serialize(asPlayed(lookAt(end, session.cursor)))).toBe(serialize(session));
  }
});

test.each([0, 5])(
  'going back to move %i keeps the undo and the help, and no later move',
  (move) => {
    const undone = sessionReducer(sessionReducer(end, { type: 'assist' }), { type: 'seek', move });
    const played = asPlayed(undone);
    expect(played).toMatchObject({ cursor: move, length: move, undos: 1, assisted: true });
    expect(toBoard(played.game)).toEqual(toBoard(undone.game));
  },
);
