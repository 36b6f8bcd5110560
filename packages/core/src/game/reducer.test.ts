import { combineReducers, legacy_createStore } from 'redux';
import { describe, expect, test } from 'vitest';
import { move, picture, thrownBy } from '../../test/support.js';
import {
  canMove,
  classicRules,
  createGame,
  gameReducer,
  isLost,
  isWon,
  legalMoves,
  sessionReducer,
  toBoard,
} from '../index.js';

const from = (board: string, rules = {}) => createGame({ board: picture(board), rules, seed: 1 });

describe('starting', () => {
  test('a game has two tiles, the chain rules and no score', () => {
    expect(createGame()).toMatchObject({
      rules: { rows: 4, columns: 4, merge: 'chain', mergeScore: 4, target: 2048, fourChance: 0.1 },
      tiles: [{ id: expect.any(Number) }, { id: expect.any(Number) }],
      score: 0,
      status: 'playing',
      events: null,
    });
  });

  test("42 and '42' are one game, and '042' is another", () => {
    expect(createGame({ seed: '42' })).toEqual(createGame({ seed: 42 }));
    expect(createGame({ seed: '042' }).seed).toBe('042');
  });

  test('a seed that was picked is kept', () => {
    const game = createGame();
    expect(createGame({ seed: game.seed })).toEqual(game);
    expect(createGame().seed).not.toBe(game.seed);
  });

  test("a prepared board gets no tile, and its size beats the rules'", () => {
    const game = from('2 . . / . . 4', { rows: 5 });
    expect(toBoard(game)).toEqual(picture('2 . . / . . 4'));
    expect(game.rules).toMatchObject({ rows: 2, columns: 3 });
  });

  test('a board that holds the target is won and continued', () => {
    const game = from('2048 . / 2 2');
    expect([game.status, isWon(game), move(game, 'left').status]).toEqual([
      'playing',
      true,
      'playing',
    ]);
  });

  test('a stuck board starts lost', () => {
    expect(from('2 4 / 4 2').status).toBe('lost');
  });

  test('an empty board has no move and is not lost', () => {
    const game = from('. . / . .');
    expect([game.status, legalMoves(game)]).toEqual(['playing', []]);
  });
});

describe('a turn', () => {
  test('a blocked move, an idle continue and an unknown action give the same object', () => {
    const game = from('2 . / 4 .');
    expect(move(game, 'left')).toBe(game);
    expect(gameReducer(game, { type: 'continue' })).toBe(game);
    expect(gameReducer(game, { type: 'other' } as never)).toBe(game);
  });

  test('the events name every link of a chain, in order', () => {
    const { events } = move(from('8 2 2 4 / . . . .'), 'left');
    expect(
      events?.merges.map(({ sources: [a, b], tile }) => [a.id, b.id, tile.id, tile.value]),
    ).toEqual([
      [2, 3, 5, 4],
      [5, 4, 6, 8],
      [1, 6, 7, 16],
    ]);
    expect(events?.slides.map(({ from, to }) => [from.id, from.column, to.column])).toEqual([
      [3, 2, 1],
      [4, 3, 1],
    ]);
    expect(events?.merges.map(({ tile }) => tile.column)).toEqual([1, 1, 0]);
    expect(events).toMatchObject({ direction: 'left', points: 12, newTile: { id: 8 } });
  });

  test('a full board with a merge left is not lost', () => {
    expect(from('2 4 / 2 8').status).toBe('playing');
    expect(from('2 2 / 4 8').status).toBe('playing');
  });

  test('the end of one row is no neighbour of the start of the next', () => {
    expect(from('2 4 8 / 8 2 4').status).toBe('lost');
  });
});

describe('winning', () => {
  test('a chain that jumps over the target wins', () => {
    expect(move(from('1024 1024 2048 / . . .', { target: 3000 }), 'left').status).toBe('won');
  });

  test('a win takes no moves until it is continued, and never comes back', () => {
    const won = move(from('1024 1024 . . / 512 512 . . / 1024 . . .'), 'left');
    expect([move(won, 'right') === won, canMove(won, 'right'), legalMoves(won)]).toEqual([
      true,
      false,
      [],
    ]);
    const again = move(gameReducer(won, { type: 'continue' }), 'up');
    expect([toBoard(again)[0]![0], again.status, isWon(again)]).toEqual([4096, 'playing', true]);
  });

  test('a move that wins and loses is a win, and continuing ends the game', () => {
    const won = move(from('1024 1024 / 8 16'), 'left');
    expect([won.status, isLost(won)]).toEqual(['won', true]);
    expect(gameReducer(won, { type: 'continue' }).status).toBe('lost');
  });

  test('with no target there is no win', () => {
    expect(isWon(move(from('1024 1024 / . .', { target: null }), 'left'))).toBe(false);
  });
});

describe('restart', () => {
  test('keeps the rules, drops the prepared board, and is pure', () => {
    const game = from('2 2 2 / 2 2 2', classicRules);
    const fresh = gameReducer(game, { type: 'restart' });
    expect(fresh).toEqual(createGame({ rules: game.rules, seed: fresh.seed }));
    expect(fresh.seed).not.toBe(game.seed);
    expect(gameReducer(game, { type: 'restart' })).toEqual(fresh);
  });

  test('takes a seed, 0 included', () => {
    expect(gameReducer(createGame(), { type: 'restart', seed: 0 })).toEqual(
      createGame({ seed: 0 }),
    );
  });
});

test('both reducers run in a Redux store as they are', () => {
  const store = legacy_createStore(combineReducers({ game: gameReducer, session: sessionReducer }));
  store.dispatch({ type: 'restart', seed: 5 });
  store.dispatch({ type: 'move', direction: 'down' });
  const { game, session } = store.getState();
  expect(game).toEqual(move(createGame({ seed: 5 }), 'down'));
  expect(session).toMatchObject({ game, cursor: 1 });
});

describe("a programmer's mistake names the value and what is allowed", () => {
  // prettier-ignore
  test.each([
    [{ board: [[2, 2], [2]] }, 'invalid-board', 'board[1] must be an array of 2 cells, but it is an array of 1.'],
    [{ board: [[2, 3], [0, 0]] }, 'invalid-board', 'board[0][1] must be 0 or a power of two from 2 to 2^52, but it is 3.'],
    [{ board: [[2, 1], [0, 0]] }, 'invalid-board', 'but it is 1.'],
    [{ board: [[2, -2], [0, 0]] }, 'invalid-board', 'but it is -2.'],
    [{ board: [[2, NaN], [0, 0]] }, 'invalid-board', 'but it is NaN.'],
    [{ board: [[2, '2'], [0, 0]] }, 'invalid-board', 'but it is "2".'],
    [{ board: [[2, 2 ** 50 + 1], [0, 0]] }, 'invalid-board', 'but it is 1125899906842625.'],
    [{ board: [new Array(2), [0, 0]] }, 'invalid-board', 'but it is undefined.'],
    [{ board: [Array(9).fill(0), Array(9).fill(0)] }, 'invalid-board', '2 to 8 cells, but it is an array of 9.'],
    [{ board: [null, [0, 0]] }, 'invalid-board', 'but it is null.'],
    [{ board: '2 2 / 2 2' }, 'invalid-board', 'an array of 2 to 8 rows'],
    [{ rules: { columns: 9 } }, 'invalid-rules', 'rules.columns must be a whole number from 2 to 8, but it is 9.'],
    [{ rules: { rows: 2.5 } }, 'invalid-rules', 'but it is 2.5.'],
    [{ rules: { merge: 'fast' } }, 'invalid-rules', '"chain" or "classic", but it is "fast".'],
    [{ rules: { mergeScore: -1 } }, 'invalid-rules', 'but it is -1.'],
    [{ rules: { target: 0 } }, 'invalid-rules', 'but it is 0.'],
    [{ rules: { fourChance: 10 } }, 'invalid-rules', 'from 0 to 1, but it is 10.'],
    [{ rules: { size: 5 } }, 'invalid-rules', 'one of rows, columns, merge'],
    [{ rules: 'classic' }, 'invalid-rules', 'an object, but it is "classic".'],
    [{ seed: NaN }, 'invalid-seed', 'but it is NaN.'],
    [{ seed: null }, 'invalid-seed', 'but it is null.'],
    [{ seed: 'x'.repeat(1001) }, 'invalid-seed', 'up to 1000 characters'],
    [{ score: -4 }, 'invalid-score', 'but it is -4.'],
    [null, 'invalid-option', 'but it is null.'],
[{ merge: 'classic' }, 'invalid-option', 'options.merge must be given as rules.merge'],
  ])('%# %s', (options, code, message) => {
    expect(thrownBy(() => createGame(options as never))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test('an unknown direction, even in a finished game', () => {
    for (const call of [move, canMove]) {
      expect(thrownBy(() => call(from('2 4 / 4 2'), 'north' as never))).toMatchObject({
        code: 'invalid-direction',
        message: 'direction must be one of up, down, left, right, but it is "north".',
      });
    }
  });

  test('a rule given as undefined is left out', () => {
    expect(createGame({ rules: { rows: undefined } }).rules.rows).toBe(4);
  });
});
