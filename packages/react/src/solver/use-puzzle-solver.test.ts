import { createGame, GameError } from '@2048/core';
import { worstTile } from '@2048/core/solver';
import { renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { TestWorker } from '../../test/test-worker.js';
import { usePuzzleSolver, type UsePuzzleSolverOptions } from './index.js';

const state = createGame({
  board: [
    [16, 8, 4, 4],
    [0, 0, 0, 0],
  ],
  rules: { merge: 'classic', target: 32 },
  seed: 1,
});
const win = { moves: 3, directions: ['left', 'right'] };

const mount = (options: UsePuzzleSolverOptions) =>
  renderHook(() => usePuzzleSolver({ ...options }), { wrapper: StrictMode });

test.each([
  ['a worker', { worker: () => new TestWorker(true) }],
  ['the main thread', {}],
])('on %s, each call gets what the core gives or throws', async (_, options) => {
  const { result, rerender } = mount(options);
  const solver = result.current;
  const answers = await Promise.all([
    solver.findForcedWin(state),
    solver.worstTile(state, 'up').catch((error) => error instanceof GameError && error.code),
    solver.findForcedWin(state, { maxMoves: 2 }),
    solver.worstTile(state, 'left'),
  ]);
  expect(answers).toEqual([win, 'invalid-direction', null, worstTile(state, 'left')]);
  rerender();
  expect(result.current).toBe(solver);
});

test('an aborted call is cancelled in the worker, and the next one goes on', async () => {
  const worker = new TestWorker(true);
  const { findForcedWin } = mount({ worker: () => worker }).result.current;
  const controller = new AbortController();
  const aborted = findForcedWin(state, { signal: controller.signal });
  const next = findForcedWin(state);
  controller.abort('stale');
  await expect(aborted).rejects.toBe('stale');
  await expect(findForcedWin(state, { signal: controller.signal })).rejects.toBe('stale');
  expect(await next).toEqual(win);
  expect(worker.requests).toMatchObject([{ state }, { cancel: worker.requests[0]!.id }, { state }]);
});

test('an answered call leaves no listener on its signal', async () => {
  const { signal } = new AbortController();
  const added = vi.spyOn(signal, 'addEventListener');
  const removed = vi.spyOn(signal, 'removeEventListener');
  expect(await mount({}).result.current.findForcedWin(state, { signal })).toEqual(win);
  expect(added).toHaveBeenCalledOnce();
  expect(removed.mock.calls).toEqual(added.mock.calls);
});

test('the calls that a broken worker leaves are answered on the main thread', async () => {
  const worker = new TestWorker(false);
  const { findForcedWin } = mount({ worker: () => worker }).result.current;
  const answers = Promise.all([findForcedWin(state), findForcedWin(state, { maxMoves: 1 })]);
  worker.dispatchEvent(new Event('error'));
  expect(await answers).toEqual([win, null]);
});
