import { createSession, sessionReducer, type Direction, type Session } from '@2048/core';
import { expect, test } from 'vitest';
import { decide } from './decide.js';

const directions: Record<string, Direction> = { l: 'left', r: 'right', u: 'up', d: 'down' };

/** A seed and its moves, as in `a:ldr`, where `<` is an undo. */
function game(text: string): Session {
  const [seed, moves = ''] = text.split(':');
  return [...moves].reduce((session, letter) => {
    const direction = directions[letter];
    const next = sessionReducer(
      session,
      direction ? { type: 'move', direction } : { type: 'undo' },
    );
    expect(next).not.toBe(session);
    return next;
  }, createSession({ seed }));
}

test.each([
  // local, remote, with nothing unsaved, with unsaved changes
  ['a:ldr', undefined, 'nothing', 'save'],
  ['a:ldr', 'a:ldru', 'load', 'load'],
  ['a:ldr', 'a:ldr<', 'load', 'save'],
  ['a:ldr<', 'a:ldr', 'load', 'save'],
  ['a:ldr', 'a:ld', 'nothing', 'save'],
  ['a:ldr', 'a:', 'nothing', 'save'],
  ['a:ldr', 'a:ldu', 'load', 'conflict'],
  ['a:ldr', 'a:ldul', 'load', 'conflict'],
  ['a:ldr', 'b:ldru', 'load', 'conflict'],
  ['a:ldr', 'b:ld', 'load', 'conflict'],
  ['a:ldr', 'b:', 'load', 'save'],
  ['a:', 'b:ldr', 'load', 'load'],
  ['a:', 'b:', 'load', 'save'],
])('%s on screen and %s in storage: %s, or %s if dirty', (local, remote, ...decisions) => {
  const games = { local: game(local), remote: remote ? game(remote) : undefined };
  expect([false, true].map((dirty) => decide({ ...games, dirty, backedUp: false }))).toEqual(
    decisions,
  );
});

test('an earlier part is loaded if the game on screen is in the backups', () => {
  expect(decide({ local: game('a:ldr'), remote: game('a:'), dirty: false, backedUp: true })).toBe(
    'load',
  );
});
