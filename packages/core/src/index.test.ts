import { expect, test } from 'vitest';
import { picture, played, thrownBy } from '../test/support.js';
import {
  canMove,
  chainRules,
  createGame,
  createSession,
  deserialize,
  directions,
  gameReducer,
  isLost,
  isWon,
  legalMoves,
  movesLeft,
  serialize,
  sessionReducer,
  slide,
  stepsOf,
  toBoard,
} from './index.js';
import { ruleNames } from './rules/rules.js';
import { createSimulator } from './solver/index.js';

const session = createSession({ seed: 1 });
const left = { type: 'move', direction: 'left' } as const;

const kinds = {
  'a game state': session.game,
  'a session': session,
  'a simulator': createSimulator(session.game),
  "a parser's result": deserialize(serialize(session)),
  'an array of 4': toBoard(session.game),
  'a function': createGame,
  'an object': {},
  '"text"': 'text',
  null: null,
};

test.each<[string, string, (given: never) => unknown]>([
  ['toBoard', 'a game state', toBoard],
  ['legalMoves', 'a game state', legalMoves],
  ['canMove', 'a game state', (given) => canMove(given, 'left')],
  ['isWon', 'a game state', isWon],
  ['isLost', 'a game state', isLost],
  ['movesLeft', 'a game state', movesLeft],
  ['gameReducer', 'a game state', (given) => gameReducer(given, left)],
  ['sessionReducer', 'a session', (given) => sessionReducer(given, left)],
  ['serialize', 'a session', serialize],
  ['stepsOf', 'a session', stepsOf],
])('%s says that it wants %s, and what it got', (_, wanted, call) => {
  for (const [kind, given] of Object.entries(kinds)) {
    if (kind === wanted) continue;
    expect(thrownBy(() => call(given as never))).toMatchObject({
      code: 'invalid-option',
      message: expect.stringMatching(`must be ${wanted}, .* but it is ${kind}.$`),
    });
  }
});

test('a state in place of a board, and a direction in place of an action, are named', () => {
  expect(thrownBy(() => slide(session.game as never, 'left')).message).toMatch(/is a game state/);
  expect(thrownBy(() => gameReducer(session.game, 'left' as never)).message).toMatch(/^action/);
  expect(thrownBy(() => sessionReducer(session, 'undo' as never)).message).toMatch(/^action/);
});

test.each([createGame, createSession])('%o takes no other object for its options', (create) => {
  const prepared = createGame({ board: picture('2 2 / 4 8') });
  const wrong = [
    ['a game state', prepared],
    ['a game state', session.game],
    ['a game state', gameReducer(prepared, left)],
    ...Object.entries(kinds).filter(([kind]) => !['a game state', 'an object'].includes(kind)),
  ];
  for (const [kind, given] of wrong) {
    expect(thrownBy(() => create(given as never))).toMatchObject({
      code: 'invalid-option',
      message: expect.stringMatching(`^options must be .* but it is ${kind}.$`),
    });
  }
});

test('a state serves as options with its board', () => {
  const { game } = played({ seed: 1 }, 20);
  expect(toBoard(createGame({ ...game, board: toBoard(game) }))).toEqual(toBoard(game));
});

test('a state that was sent without its generator can still be looked at', () => {
  expect(legalMoves({ ...session.game, internal: undefined })).toEqual(legalMoves(session.game));
});

test('nobody can reorder the directions, on which saves depend', () => {
  expect(() => (directions as string[]).sort()).toThrow(TypeError);
  expect(directions).toEqual(['up', 'down', 'left', 'right']);
});

test('the rules keep the order that saves and storage keys have them in', () => {
  const released = ['rows', 'columns', 'merge', 'mergeScore', 'target', 'fourChance'];
  const { rules } = createGame({ rules: { fourChance: 1, rows: 3 } });
  for (const names of [ruleNames.slice(0, 6), Object.keys(chainRules), Object.keys(rules)]) {
    expect(names).toEqual(released);
  }
});
