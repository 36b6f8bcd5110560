import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  at,
  dice,
  edit,
  meddle,
  played,
  playOn,
  seeded,
  thrownBy,
  valueOf,
} from '../../test/support.js';
import {
  continues,
  createSession,
  deserialize,
  serialize,
  sessionReducer,
  stepsOf,
  toBoard,
  type Session,
} from '../index.js';

const reopened = (session: Session) => valueOf(deserialize(serialize(session)));
const seek = (session: Session, move: number) => sessionReducer(session, { type: 'seek', move });

test('a game continues itself and its earlier parts, wherever its cursor is', () => {
  const earlier = played({ seed: 1 }, 10);
  const later = seek(playOn(earlier, 5), 2);
  expect([continues(later, later), continues(later, earlier)]).toEqual([true, true]);
  expect([continues(earlier, later), continues(earlier, later, later.cursor)]).toEqual([
    false,
    true,
  ]);
});

test('no game continues one with another start', () => {
  const start = createSession({ seed: 1 });
  const board = toBoard(start.game);
  // The same board from the same seed is followed by other tiles, as its two draws are not spent.
  for (const options of [{ seed: 2 }, { score: 4 }, { rules: { moveLimit: 9 } }, { board }]) {
    expect(continues(createSession({ seed: 1, ...options }), start)).toBe(false);
  }
});

test('two edits of one cell are different steps', () => {
  const [one, other] = [64, 128].map((value) =>
    sessionReducer(createSession({ seed: 1 }), edit(at(0, 0, value))),
  );
  expect([continues(one!, other!), continues(one!, other!, 0)]).toEqual([false, true]);
});

test.each([-1, 1.5, NaN])('%d steps are a mistake', (steps) => {
  const session = createSession({ seed: 1 });
  expect(thrownBy(() => continues(session, session, steps)).code).toBe('invalid-option');
});

test('it agrees with comparing the steps, across chunks, branches and a save', () => {
  const actionsOf = (session: Session) =>
    Array.from(stepsOf(session), ({ action }) => JSON.stringify(action));
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const roll = dice(seed);
      const start = createSession({ rules: { rows: 6, columns: 6 }, seed });
      const one = playOn(meddle(start, roll(2) * roll(300), roll), 300, roll);
      const fork = [255, 256, 257][roll(6)] ?? roll(one.length);
      const other = reopened(meddle(seek(one, fork), 1 + roll(20), roll));
      const [ours, theirs] = [actionsOf(one), actionsOf(other)];
      for (const steps of [0, fork, fork + 1, fork + 2, other.length]) {
        const [a, b] = [ours.slice(0, steps), theirs.slice(0, steps)];
        expect(continues(other, one, steps)).toBe(a.length === steps && `${a}` === `${b}`);
      }
    }),
    seeded(20),
  );
});
