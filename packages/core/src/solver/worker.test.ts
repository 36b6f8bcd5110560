import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { createGame } from '../index.js';
import { serveSolver, suggestMove, type SolverRequest } from './index.js';

const state = createGame({ seed: 1 });
const options = { depth: 2 };
const last: SolverRequest = { id: -1, state, options };

/** Sends `messages` through a real port, and gives every answer to them. */
function exchange(...messages: unknown[]): Promise<unknown[]> {
  const { port1: page, port2: worker } = new MessageChannel();
  onTestFinished(() => page.close());
  serveSolver(worker);
  return new Promise((resolve) => {
    const answers: unknown[] = [];
    page.on('message', (answer) =>
      answer.id === last.id ? resolve(answers) : answers.push(answer),
    );
    for (const message of [...messages, last]) page.postMessage(message);
  });
}

test('each request gets the answer of suggestMove, in order', async () => {
  const states = [2, 3, 4].map((side) => createGame({ rules: { rows: side }, seed: side }));
  expect(await exchange(...states.map((state, id) => ({ id, state, options })))).toEqual(
    states.map((state, id) => ({ id, direction: suggestMove(state, options) })),
  );
});

test('options may be left out, and a lost game gets null', async () => {
  const board = [
    [2, 4],
    [4, 2],
  ];
  expect(await exchange({ id: 0, state: createGame({ board }) })).toEqual([
    { id: 0, direction: null },
  ]);
});

test.each([
  ['no state', {}, /^state must be/],
  ['an empty state', { state: {} }, /^state must be/],
  ['a missing rule', { state: { ...state, rules: { rows: 4 } } }, /^state must be/],
  ['a huge board', { state: { ...state, rules: { ...state.rules, rows: 1e9 } } }, /^rules.rows/],
  ['an unknown status', { state: { ...state, status: 'paused' } }, /^state must be/],
  [
    'a tile off the board',
    { state: { ...state, tiles: [{ row: 4, column: 0, value: 2 }] } },
    /^state must be/,
  ],
  [
    'a tile of 3',
    { state: { ...state, tiles: [{ row: 0, column: 0, value: 3 }] } },
    /^state must be/,
  ],
  ['null options', { state, options: null }, /^options must be/],
  ['a depth of 0', { state, options: { depth: 0 } }, /^depth must be/],
])('a request with %s gets an error, and the worker goes on', async (_, request, message) => {
  expect(await exchange({ id: 7, ...request })).toEqual([
    { id: 7, error: expect.stringMatching(message) },
  ]);
});

test('foreign messages get no answer', async () => {
  const foreign = [
    null,
    undefined,
    'ping',
    4,
    [],
    { type: 'hot-update' },
    { id: 'a', state },
    { id: 1, error: 'An echo.' },
  ];
  expect(await exchange(...foreign)).toEqual([]);
});
