import { MessageChannel } from 'node:worker_threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { level, played } from '../../../test/support.js';
import { createGame } from '../../index.js';
import {
  createExactSolver,
  evaluateMoves,
  findForcedWin,
  reviewGame,
  serveSolver,
  suggestMove,
  worstTile,
  type SolverRequest,
} from '../index.js';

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

test('a level is searched too', async () => {
  const state = createGame(level('2 # 2 / . 4 .', { newTiles: { 2: 1, 8: 1 }, moveLimit: 9 }));
  expect(await exchange({ id: 0, state, options })).toEqual([
    { id: 0, direction: suggestMove(state, options) },
  ]);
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
    { id: 7, error: expect.stringMatching(message), code: expect.stringMatching(/^invalid-/) },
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
    { id: 2, direction: 'up' },
    { id: 3, moves: [], progress: 1 },
    { id: 4, win: null },
    { id: 5, tile: { row: 0, column: 0, value: 2 } },
    { cancel: 4 },
  ];
  expect(await exchange(...foreign)).toEqual([]);
});

test('the values come only when they are asked for', async () => {
  const values = evaluateMoves(state, options);
  expect(await exchange({ id: 0, state, options, withValues: true })).toEqual([
    { id: 0, direction: values[0]!.direction, values, exact: false },
  ]);
});

describe('in the background', () => {
  /** A scope whose turns the test hands out. Each reading of its clock takes a millisecond. */
  function serve() {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
    onTestFinished(() => {
      vi.useRealTimers();
      clock.mockRestore();
    });
    const answers: Record<string, unknown>[] = [];
    let listener: (event: object) => void;
    serveSolver({
      addEventListener: (_, given) => (listener = given),
      postMessage: (answer) => answers.push(answer),
    });
    return { answers, send: (data: object) => listener({ data }) };
  }

  test('a small game is solved after its first hint, and only a depth keeps to the search', () => {
    const { answers, send } = serve();
    const small = createGame({ rules: { rows: 3, columns: 2, target: 64 }, seed: 1 });
    send({ id: 1, state: small, withValues: true });
    expect(answers).toMatchObject([{ id: 1, exact: false }]);
    vi.runAllTimers();
    send({ id: 2, state: small, withValues: true });
    send({ id: 3, state: small, withValues: true, options });
    const chances = createExactSolver(small.rules)!.evaluateMoves(small);
    expect(new Set(answers[1]!.values as [])).toEqual(new Set(chances));
    expect(answers.slice(1)).toMatchObject([
      { exact: true },
      { exact: false, values: evaluateMoves(small, options) },
    ]);
  });

  test('a review streams in order, and holds up no hint', () => {
    const { answers, send } = serve();
    const session = played({ rules: { rows: 8, columns: 8 }, seed: 1 }, 300);
    send({ id: 1, session });
    vi.advanceTimersToNextTimer();
    send({ id: 2, state, options });
    expect(answers.at(-1)).toMatchObject({ id: 2 });
    vi.runAllTimers();
    const reports = answers.filter(({ id }) => id === 1);
    const progress = reports.map((report) => report.progress as number);
    expect(reports.length).toBeGreaterThan(3);
    expect(reports.flatMap(({ moves }) => moves)).toEqual([...reviewGame(session)]);
    expect(progress).toEqual(progress.toSorted());
    expect(progress.indexOf(1)).toBe(reports.length - 1);
    expect(reports[0]).toMatchObject({ judged: false });
  });

  test('a cancelled review stops, and another goes on', () => {
    const { answers, send } = serve();
    const session = played({ seed: 1 }, 60);
    send({ id: 1, session });
    send({ id: 2, session });
    vi.advanceTimersToNextTimer();
    send({ cancel: 1 });
    expect(answers.splice(0)).toMatchObject([{ id: 1 }]);
    vi.runAllTimers();
    expect(new Set(answers.map(({ id }) => id))).toEqual(new Set([2]));
    expect(answers.at(-1)).toMatchObject({ progress: 1, judged: true });
  });

  test('puzzles are answered, refused with a code, or cancelled', () => {
    const { answers, send } = serve();
    const state = createGame(level('16 8 4 4 / . . . .', { merge: 'classic', target: 32 }));
    send({ id: 1, state, findForcedWin: {} });
    send({ id: 2, state, worstTile: 'left' });
    send({ id: 3, state, worstTile: 'up' });
    send({ id: 4, state, findForcedWin: { maxMoves: 2 } });
    send({ id: 5, state, findForcedWin: {} });
    send({ cancel: 5 });
    vi.runAllTimers();
    expect(answers).toEqual([
      { id: 1, win: { ...findForcedWin(state), moves: 3 } },
      { id: 2, tile: worstTile(state, 'left') },
      { id: 3, error: expect.stringMatching(/^direction must be/), code: 'invalid-direction' },
      { id: 4, win: null },
    ]);
  });

  test('a review of something else than a session gets an error', () => {
    const { answers, send } = serve();
    send({ id: 1, session: state });
    vi.runAllTimers();
    expect(answers).toEqual([
      { id: 1, error: expect.stringMatching(/^session must be/), code: 'invalid-option' },
    ]);
  });
});
