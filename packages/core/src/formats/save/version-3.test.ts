import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyLevel,
  at,
  dice,
  edit,
  errorOf,
  level,
  meddle,
  played,
  playOn,
  seeded,
  valueOf,
} from '../../../test/support.js';
import {
  continues,
  createSession,
  deserialize,
  movesLeft,
  serialize,
  sessionReducer,
  toBoard,
  type Session,
} from '../../index.js';
import { isLevel } from '../../rules/rules.js';
import { seal, unseal } from './envelope.js';

const reopened = (session: Session) => valueOf(deserialize(serialize(session)));

test('300 seeded levels, with and without edits and undos, come back identical', () => {
  fc.assert(
    fc.property(anyLevel.filter(isLevel), fc.nat(), (rules, seed) => {
      const roll = dice(seed);
      const board = roll(3) ? undefined : toBoard(played({ rules, seed }, 8).game);
      let game = createSession({ rules, seed, board });
      for (let round = roll(3); round >= 0; round--) {
        game = playOn(meddle(game, roll(2) * roll(20), roll), roll(80), roll);
        if (roll(3) === 0) game = sessionReducer(game, { type: 'continue' });
        game = sessionReducer(game, { type: 'seek', move: game.cursor - roll(2) * roll(10) });
      }
      expect(serialize(game)).toMatch(/^g2048-3-[\w-]+$/);
      expect(reopened(game)).toStrictEqual(game);
    }),
    seeded(300),
  );
});

test('a game without obstacles is of version 1, even if it gave an empty list', () => {
  const plain = serialize(createSession({ seed: 1 }));
  expect(serialize(createSession({ seed: 1, rules: { obstacles: [] } }))).toBe(plain);
});

test.each([Number.MIN_VALUE, 1e-7, 1 / 3, Number.MAX_SAFE_INTEGER])(
  'a weight and a score goal of %d come back',
  (number) => {
    const rules = { newTiles: { 2: 1, [2 ** 52]: number }, targetScore: number };
    expect(reopened(createSession({ rules })).game.rules).toMatchObject(rules);
  },
);

test('a folded level keeps the moves that are left', () => {
  const flips = [edit(at(1, 1, 64)), edit(at(1, 1, 128))];
  let session = played(level('2 # . / . . . / . . .', { moveLimit: 5 }), 3);
  for (let step = 0; session.length >= step; step++) {
    session = sessionReducer(session, flips[step % 2]!);
  }
  const folded = playOn(sessionReducer(session, { type: 'seek', move: 0 }), 1);
  const opened = reopened(folded);
  expect(continues(opened, folded)).toBe(true);
  expect([opened.length, movesLeft(opened.game)]).toEqual([1, 1]);
  expect(playOn(opened, 5)).toMatchObject({ length: 2, game: { status: 'lost' } });
  expect(movesLeft(sessionReducer(opened, { type: 'retry' }).game)).toBe(5);
});

describe('the fields of a level', () => {
  const rules = { newTiles: { 2: 9, 8: 1 }, targetScore: 40, moveLimit: 12 };
  const session = played(level('2 # . / . . . / . . #', rules), 4);
  const fields = valueOf(unseal(serialize(session), 3)).body.split('-');
  const forge = (index: number, field: string) =>
    seal({ version: 3, body: fields.with(index, field).join('-') });
  const fold = (left: number, cells: string) => [left, 0, ...cells, 0, 1, 2, 3, 4].join('_002c');

  test('are spelled as the manual says', () => {
    expect(fields.slice(6, 10)).toEqual(['0122', '2x9t8x1', '40', '12']);
  });

  test.each([
    ['an obstacle off the board', 6, '0123'],
    ['obstacles out of order', 6, '2201'],
    ['half an obstacle', 6, '01220'],
    ['an obstacle under a tile', 6, '0001'],
    ['weights out of order', 7, '8x1t2x9'],
    ['a tile with no weight', 7, '2x9t8'],
    ['a chance of a 4 beside weights', 5, '1'],
    ['a goal of nothing', 8, '0'],
    ['more moves than the limit', 9, '3'],
  ])('are refused for %s, though the checksum is good', (_, index, field) => {
    expect(errorOf(deserialize(forge(index, field))).code).toBe('damaged');
  });

  test('are refused for a fold with too many moves left, or a tile on an obstacle', () => {
    const opens = (field: string) => {
      const body = [...fields.slice(0, 13), field, 0, 0, 0, '', ''].join('-');
      return deserialize(seal({ version: 3, body })).ok;
    };
    const folds = [fold(12, '100000000'), fold(13, '100000000'), fold(12, '110000000')];
    expect(folds.map(opens)).toEqual([true, false, false]);
  });

  test('are refused if none is in use, since that game is of version 1', () => {
    const plain = valueOf(unseal(serialize(createSession({ seed: 1 })), 1)).body.split('-');
    const body = plain.toSpliced(6, 0, '', '', '', '').join('-');
    expect(errorOf(deserialize(seal({ version: 3, body }))).code).toBe('damaged');
  });

  test('never throw, and open only as the game that they spell', () => {
    const field = fc.stringMatching(/^([0-2]{0,6}|[248]x[\d]{1,2}(t[2-8]x\d)?|[\w-]{0,6})$/);
    let opened = 0;
    fc.assert(
      fc.property(fc.integer({ min: 6, max: 13 }), field, (index, field) => {
        const forged = forge(index, field);
        const result = deserialize(forged);
        if (result.ok) opened++;
        expect(result.ok ? serialize(result.value) : result.error.code).toBe(
          result.ok ? forged : 'damaged',
        );
      }),
      seeded(2000),
    );
    expect(opened).toBeGreaterThan(100);
  });
});
