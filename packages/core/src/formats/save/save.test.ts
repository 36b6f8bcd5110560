import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import recorded1 from '../../../test/recorded-v1.json' with { type: 'json' };
import recorded2 from '../../../test/recorded-v2.json' with { type: 'json' };
import recorded3 from '../../../test/recorded-v3.json' with { type: 'json' };
import {
  anyBoard,
  anyRules,
  dice,
  errorOf,
  picture,
  played,
  playOn,
  seeded,
  valueOf,
} from '../../../test/support.js';
import {
  classicRules,
  createSession,
  deserialize,
  serialize,
  sessionReducer,
  toBoard,
} from '../../index.js';
import { seal, unseal } from './envelope.js';

const session = played({ seed: 7 }, 60);
const text = serialize(session);

test('1,000 seeded games over all sizes and both rules, with undos, come back identical', () => {
  const seed = fc.oneof(
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.string({ unit: 'binary' }),
  );
  const board = fc.option(anyBoard, { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(anyRules, seed, board, fc.nat(), (rules, seed, board, luck) => {
      const roll = dice(luck);
      let game = createSession({ rules, seed, board, score: roll(4) ? 0 : 12.5 });
      for (let round = roll(4); round >= 0; round--) {
        game = playOn(game, roll(110), roll);
        if (roll(3) === 0) game = sessionReducer(game, { type: 'continue' });
        if (roll(9) === 0) game = sessionReducer(game, { type: 'assist' });
        for (let undos = roll(4); undos > 0; undos--) game = sessionReducer(game, { type: 'undo' });
      }
      const saved = serialize(game);
      expect(saved).toMatch(/^g2048-1-[\w-]+$/);
      expect(valueOf(deserialize(saved))).toEqual(game);
    }),
    seeded(1000),
  );
});

test.each(['', ' a-b_c ', '_002d', '每日 🎲', '\ud800'])('the seed %j comes back', (seed) => {
  expect(valueOf(deserialize(serialize(createSession({ seed })))).game.seed).toBe(seed);
});

test('a win comes back showing or continued, as it was left', () => {
  const won = sessionReducer(createSession({ board: picture('1024 1024 / . .') }), {
    type: 'move',
    direction: 'left',
  });
  for (const game of [won, sessionReducer(won, { type: 'continue' })]) {
    expect(valueOf(deserialize(serialize(game)))).toEqual(game);
  }
});

test('1,000 moves with a numeric seed take at most 500 characters', () => {
  const rules = { ...classicRules, rows: 8, columns: 8 };
  const long = played({ rules, seed: Number.MAX_SAFE_INTEGER }, 1000);
  expect(long.length).toBe(1000);
  expect(serialize(long).length).toBeLessThanOrEqual(500);
});

test('a very long game keeps its latest 100,000 moves, and still saves, clones and retries', () => {
  const start = createSession({ rules: { rows: 8, columns: 8 }, seed: 1 });
  const before = playOn(start, 204_799);
  const folded = playOn(before, 2);
  expect([before.origin, before.length]).toEqual(['seed', 204_799]);
  expect([folded.origin, folded.length, folded.cursor]).toEqual(['position', 102_401, 102_401]);

  const view = (from: typeof start, move: number) => {
    const { game } = sessionReducer(from, { type: 'seek', move });
    return [toBoard(game), game.score, game.status];
  };
  const opened = valueOf(deserialize(serialize(structuredClone(folded))));
  expect(view(opened, 0)).toEqual(view(before, 102_400));
  expect(view(playOn(opened, 50), Infinity)).toEqual(view(playOn(folded, 50), Infinity));
  expect(opened.origin).toBe('position');
  expect(sessionReducer(opened, { type: 'retry' })).toEqual(start);
});

// These pin the generator and the format. Add to the files, and never change what is there.
test.each([...recorded1, ...recorded2, ...recorded3])(
  'the recorded game opens: $name',
  ({ text, expected }) => {
    const { game, cursor, length, origin, undos, assisted } = valueOf(deserialize(text));
    const { rules, seed, score, status } = game;
    const board = toBoard(game)
      .map((row) => row.join(' '))
      .join(' / ');
    expect({ rules, seed, score, status, board, cursor, length, origin, undos, assisted }).toEqual(
      expected,
    );
  },
);

describe('forged text with a good checksum', () => {
  const fields = valueOf(unseal(text, 1)).body.split('-');
  const forge = (index: number, field: string) =>
    seal({ version: 1, body: fields.with(index, field).join('-') });

  test.each([
    ['9 rows', 0, '9'],
    ['an unknown merge rule', 2, 'fast'],
    ['a short board', 7, '11'],
    ['an odd fold', 9, 'x'],
    ['more moves than it holds', 10, '90'],
    ['a huge length', 10, '999999999'],
    ['a cursor past the end', 11, '61'],
    ['an undo count that is no number', 12, 'NaN'],
    ['a continued win that never came', 13, 'c'],
    ['moves that are blocked', 14, '0'.repeat(20)],
  ])('is refused for %s', (_, index, field) => {
    expect(errorOf(deserialize(forge(index, field))).code).toBe('damaged');
  });

  test('never throws, and opens only as the game that it spells', () => {
    const field = fc.stringMatching(/^[\w-]{0,6}$/);
    fc.assert(
      fc.property(fc.nat(fields.length - 1), field, (index, field) => {
        const forged = forge(index, field);
        const result = deserialize(forged);
        expect(result.ok ? serialize(result.value) : result.error.code).toBe(
          result.ok ? forged : 'damaged',
        );
      }),
      seeded(1000),
    );
  });
});
