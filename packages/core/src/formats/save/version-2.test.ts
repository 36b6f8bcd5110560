import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  anyBoard,
  anyRules,
  at,
  dice,
  edit,
  errorOf,
  meddle,
  picture,
  played,
  playOn,
  seeded,
  valueOf,
} from '../../../test/support.js';
import {
  createSession,
  deserialize,
  isWon,
  serialize,
  sessionReducer,
  toBoard,
  type Session,
  type SessionAction,
} from '../../index.js';
import { seal, unseal } from './envelope.js';

const apply = (session: Session, ...actions: SessionAction[]) =>
  actions.reduce((current, action) => sessionReducer(current, action), session);
const reopened = (session: Session) => valueOf(deserialize(serialize(session)));

test('400 seeded games with edits, scripted tiles and undos come back identical', () => {
  const board = fc.option(anyBoard, { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(anyRules, board, fc.nat(), (rules, board, seed) => {
      const roll = dice(seed);
      let game = createSession({ rules, seed, board });
      for (let round = roll(3); round >= 0; round--) {
        game = playOn(meddle(game, roll(40), roll), roll(2) * roll(140), roll);
        if (roll(3) === 0) game = apply(game, { type: 'continue' });
        game = apply(game, { type: 'seek', move: game.cursor - roll(2) * roll(30) });
      }
      expect(serialize(game)).toMatch(/^g2048-[12]-[\w-]+$/);
      expect(reopened(game)).toStrictEqual(game);
    }),
    seeded(400),
  );
});

test('a game is of version 2 only while an edit is recorded', () => {
  const plain = played({ seed: 1 }, 10);
  const undone = apply(plain, edit(at(0, 0, 512)), { type: 'undo' });
  expect(serialize(undone)).toMatch(/^g2048-2-/);
  expect(reopened(undone).origin).toBe('position');
  expect(serialize(playOn(undone, 1))).toBe(serialize({ ...playOn(plain, 1), undos: 1 }));
});

test('the steps are spelled as the manual says', () => {
  const session = apply(
    createSession({ board: picture('2 . . / . . 4'), seed: 1 }),
    edit(at(0, 0, 4), at(1, 2, 2)),
    { type: 'move', direction: 'right', newTile: at(1, 0, 8) },
    { type: 'move', direction: 'left' },
  );
  expect(serialize(session)).toContain(['-e1', '02', '51', '333', 'm0w-'].join(''));
});

test('a game whose edits fill more than a million characters opens only if that is allowed', () => {
  const fill = (value: number) =>
    edit(...Array.from({ length: 64 }, (_, cell) => at(cell >> 3, cell & 7, cell ? 0 : value)));
  const fills = [fill(2), fill(4)];
  let session = createSession({ rules: { rows: 8, columns: 8 }, seed: 1 });
  while (session.length < 7800) session = apply(session, fills[session.length % 2]!);
  const text = serialize(session);
  expect(text.length).toBeGreaterThan(1_000_000);
  expect(errorOf(deserialize(text)).code).toBe('too-long');
  expect(valueOf(deserialize(text, { maxLength: Infinity })).game).toEqual(session.game);
});

describe('a folded game', () => {
  const start = createSession({ board: picture('2 . . / . . .'), seed: 1 });
  const flips = [edit(at(0, 0, 4)), edit(at(0, 0, 2))];
  const view = ({ game, origin, length }: Session) => [toBoard(game), isWon(game), origin, length];

  /** Folds the history with edits, goes back to the fold, and cuts off the edits after it. */
  function foldAway(from: Session) {
    let session = from;
    for (let step = 0; session.length >= step; step++) {
      session = sessionReducer(session, flips[step % 2]!);
    }
    return playOn(apply(session, { type: 'seek', move: 0 }), 1);
  }

  test('is of version 1 again if no edit is left, and its origin stays a position', () => {
    const folded = foldAway(createSession({ rules: { rows: 2, columns: 3 }, seed: 2 }));
    expect(serialize(folded)).toMatch(/^g2048-1-/);
    expect([folded.origin, folded.length]).toEqual(['position', 1]);
    expect(view(reopened(folded))).toEqual(view(folded));
    expect(apply(reopened(folded), { type: 'retry' }).origin).toBe('seed');
  });

  test('remembers a win whose tile was removed', () => {
    const folded = foldAway(apply(start, edit(at(1, 1, 2048)), edit(at(1, 1, 0))));
    expect(isWon(reopened(folded).game)).toBe(true);
    expect(view(playOn(reopened(folded), 5))).toEqual(view(playOn(folded, 5)));
  });

  test('keeps a tile that is too large for one digit', () => {
    const rules = { rows: 2, columns: 8, target: null };
    let session = createSession({ rules, seed: 1 });
    const feed = edit(at(1, 7, 2 ** 52));
    // A fold as version 2 spells it, with 2^70 in the first cell.
    const fold = ['0', '70', ...Array(15).fill('0'), '8', '1', '2', '3', '4'].join('_002c');
    const fields = valueOf(unseal(serialize(session), 2)).body.split('-');
    session = valueOf(deserialize(seal({ version: 2, body: fields.with(9, fold).join('-') })));
    expect(toBoard(reopened(apply(session, feed)).game)[0]![0]).toBe(2 ** 70);
  });
});

describe('forged steps with a good checksum', () => {
  const session = apply(
    createSession({ board: picture('2 . . / . . 4'), seed: 1 }),
    edit(at(0, 0, 8)),
  );
  const fields = valueOf(unseal(serialize(session), 2)).body.split('-');
  const forge = (steps: string, length: number) =>
    seal({ version: 2, body: [...fields.slice(0, 10), length, length, 0, '', steps].join('-') });

  test('open if they are right', () => {
    expect(valueOf(deserialize(forge('e003', 1)))).toEqual(session);
  });

  test.each([
    ['a cell off the board', 'e063', 1],
    ['a cell named twice', 'e10304', 1],
    ['a tile over 2^52', 'e00R', 1],
    ['an edit that changes nothing', 'e001', 1],
    ['half a placement', 'e00', 1],
    ['a new tile on a taken cell', '321', 1],
    ['a new tile of nothing', '300', 1],
    ['an unknown tag', 'x01', 1],
    ['plain moves only', 'm0M', 1],
    ['a run in two pieces', 'e003m0Mm0w', 3],
    ['more steps than it says', 'e003e004', 1],
    ['fewer steps than it says', 'e003', 2],
  ])('are refused for %s', (_, steps, length) => {
    expect(errorOf(deserialize(forge(steps, length))).code).toBe('damaged');
  });

  test('never throw, and open only as the game that they spell', () => {
    const entry = fc.stringMatching(
      /^([0-3][0-5][0-3]|e0[0-6][0-4]|e1[0-5]{4}|m0[0gwM]|[\w-]{1,3})$/,
    );
    let opened = 0;
    fc.assert(
      fc.property(fc.array(entry, { maxLength: 4 }), (entries) => {
        const forged = forge(entries.join(''), entries.length);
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
