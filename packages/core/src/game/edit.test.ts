import { describe, expect, test } from 'vitest';
import { at, deepFreeze, edit, move, picture, thrownBy } from '../../test/support.js';
import {
  createGame,
  gameReducer,
  isWon,
  toBoard,
  type GameAction,
  type GameState,
  type Placement,
} from '../index.js';

const from = (text: string) => createGame({ board: picture(text), seed: 1, score: 8 });
const apply = (state: GameState, ...actions: GameAction[]) =>
  actions.reduce((current, action) => gameReducer(deepFreeze(current), action), state);
const ids = (state: GameState) => state.tiles.map(({ id }) => id);
const left = (newTile: Placement) => ({ type: 'move', direction: 'left', newTile }) as const;

describe('an edit', () => {
  test('sets, adds and removes tiles, with no new tile, no points and no events', () => {
    const before = move(from('. 2 . / . . 4'), 'left');
    const cleared = edit(at(0, 1, 0), at(0, 2, 0), at(1, 1, 0), at(1, 2, 64), at(0, 0, 8));
    const after = apply(before, cleared);
    expect(toBoard(after)).toEqual(picture('8 . . / 4 . 64'));
    expect(after.tiles.map(({ value }) => value)).toEqual([8, 4, 64]);
    expect(after).toMatchObject({ score: 8, events: null, status: 'playing' });
  });

  test.each([
    ['a swap', '2 4 / 8 16', [at(0, 0, 16), at(1, 1, 2)], [4, 2, 3, 1]],
    ['a move to an empty cell', '2 4 / . .', [at(0, 0, 0), at(1, 1, 2)], [2, 1]],
    ['a new value', '2 4 / . .', [at(0, 0, 8)], [3, 2]],
    ['a copy', '2 . / . .', [at(0, 0, 2), at(1, 1, 2)], [1, 2]],
    ['one tile that leaves for two', '2 . / . .', [at(0, 0, 0), at(1, 1, 2), at(0, 1, 2)], [2, 1]],
    [
      'two swaps, pair by pair',
      '2 2 / 4 4',
      [at(0, 0, 4), at(1, 1, 2), at(0, 1, 4), at(1, 0, 2)],
      [4, 3, 2, 1],
    ],
  ])('gives the right ids for %s', (_, board, cells, expected) => {
    expect(ids(apply(from(board), edit(...cells)))).toEqual(expected);
  });

  test('never brings back the id of a removed tile', () => {
    expect(ids(apply(from('2 4 / . .'), edit(at(0, 1, 0)), edit(at(0, 1, 4))))).toEqual([1, 3]);
  });

  test('gives the same object back if it changes nothing, or while a win shows', () => {
    const state = from('2 2 / . .');
    expect(apply(state, edit(), edit(at(0, 0, 2), at(0, 1, 2), at(1, 0, 0)))).toBe(state);
    const won = move(from('1024 1024 / . .'), 'left');
    expect(apply(won, edit(at(0, 0, 0)))).toBe(won);
  });

  test('can lose a game, and rescue one', () => {
    const lost = apply(from('2 4 / 4 .'), edit(at(1, 1, 2)));
    expect([lost.status, apply(lost, edit(at(1, 1, 4))).status]).toEqual(['lost', 'playing']);
  });

  test('that places the target counts as won and continued, and a game is won only once', () => {
    const placed = apply(from('1024 1024 / . .'), edit(at(1, 1, 2048)));
    expect([placed.status, isWon(placed)]).toEqual(['playing', true]);
    const again = move(apply(placed, edit(at(1, 1, 0))), 'left');
    expect([again.status, isWon(again)]).toEqual(['playing', true]);
  });

  test('leaves the tiles to come as they were', () => {
    const state = createGame({ seed: 3, board: picture('. . 2 / . . . / . . .') });
    const there = apply(state, edit(at(0, 2, 0), at(1, 1, 2)), edit(at(0, 2, 2), at(1, 1, 0)));
    expect(move(there, 'left')).toEqual(move(state, 'left'));
  });
});

describe('a scripted tile', () => {
  test('appears in place of the random one, even where a tile stood before the slide', () => {
    const after = apply(from('2 2 / 4 .'), left(at(0, 1, 32)));
    expect(after.tiles.map(({ value }) => value)).toEqual([4, 32, 4]);
    expect(after.events?.newTile).toEqual({ id: 5, ...at(0, 1, 32) });
  });

  test('that is the random one gives the very same game', () => {
    const plain = move(from('. 2 2 / . . 4'), 'left');
    expect(apply(from('. 2 2 / . . 4'), left(plain.events!.newTile))).toEqual(plain);
  });

  test('does not appear after a blocked move', () => {
    const state = from('2 . / 4 .');
    expect(apply(state, left(at(0, 1, 2)), left(at(0, 0, 2)))).toBe(state);
  });

  test('can win and lose', () => {
    const state = from('. 2 / 4 8');
    const statuses = [2048, 16, 8].map((value) => apply(state, left(at(0, 1, value))).status);
    expect(statuses).toEqual(['won', 'lost', 'playing']);
  });
});

test.each([
  [edit(at(2, 0, 2)), 'cells[0].row must be a whole number from 0 to 1, but it is 2.'],
  [
    edit(at(0, 0, 2), at(0, -1, 2)),
    'cells[1].column must be a whole number from 0 to 2, but it is -1.',
  ],
  [edit(at(0, 0.5, 2)), 'but it is 0.5.'],
  [edit(at(0, 0, 3)), 'cells[0].value must be 0 or a power of two from 2 to 2^52, but it is 3.'],
  [edit(at(1, 2, 2), at(0, 0, 0), at(1, 2, 2)), 'cells[0] and cells[2] are both row 1, column 2.'],
  [{ type: 'edit', cells: [[0, 0, 2]] }, 'cells[0] must be an object with a row, a column and a'],
  [{ type: 'edit', cells: new Array(1) }, 'but it is undefined.'],
  [{ type: 'edit', cells: at(0, 0, 2) }, 'cells must be an array'],
  [left(at(0, 3, 2)), 'newTile.column must be a whole number from 0 to 2, but it is 3.'],
  [left(at(0, 1, 0)), 'newTile.value must be a power of two from 2 to 2^52, but it is 0.'],
  [left(at(0, 1, 3)), 'but it is 3.'],
  [left(at(0, 0, 2)), 'empty after the slide, but row 0, column 0 holds a 4.'],
  [left(null as never), 'newTile must be an object'],
])('a bad placement is named: $1', (action, message) => {
  expect(thrownBy(() => apply(from('. 2 2 / . . .'), action as GameAction))).toMatchObject({
    code: 'invalid-board',
    message: expect.stringContaining(message),
  });
});
