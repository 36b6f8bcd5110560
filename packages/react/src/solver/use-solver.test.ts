import { legalMoves, type Direction } from '@2048/core';
import type { SolverRequest } from '@2048/core/solver';
import { act, renderHook, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { useGame, type UseGameOptions } from '../index.js';
import { useSolver, type UseSolverOptions } from './index.js';
import { loadSearch } from './worker.js';

vi.mock('./worker.js', { spy: true });

/** A worker that answers only when the test tells it to. */
class ManualWorker extends EventTarget {
  requests: SolverRequest[] = [];
  terminate = vi.fn();
  postMessage = (request: SolverRequest) => void this.requests.push(request);
  fail = () => act(() => void this.dispatchEvent(new Event('error')));
  answer(index: number, direction?: Direction, more = {}) {
    const { id, state } = this.requests.at(index)!;
    const data = {
      id,
      direction: direction ?? legalMoves(state)[0],
      values: [],
      exact: false,
      ...more,
    };
    act(() => void this.dispatchEvent(new MessageEvent('message', { data })));
  }
}

function mount(options: UseSolverOptions = {}, gameOptions: UseGameOptions = {}) {
  const worker = new ManualWorker();
  const { result, unmount } = renderHook(
    () => {
      const game = useGame({
        board: [
          [2, 2, 0],
          [0, 0, 0],
        ],
        seed: 1,
        ...gameOptions,
      });
      return { game, ...useSolver(game, { worker: () => worker, ...options }) };
    },
    { wrapper: StrictMode },
  );
  return { worker, result, unmount };
}

const wait = (ms: number) => act(() => void vi.advanceTimersByTime(ms));

/** Lets the search load, which takes real time. */
async function settle(check: () => void) {
  wait(0);
  vi.useRealTimers();
  await waitFor(check, { timeout: 60_000 });
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a hint marks the game as assisted, so that it sets no best score', () => {
  const { worker, result } = mount();
  act(result.current.requestHint);
  expect(result.current.thinking).toBe(true);
  worker.answer(0, 'left');
  expect(result.current).toMatchObject({ hint: 'left', thinking: false });
  act(() => void result.current.game.move('left'));
  expect(result.current).toMatchObject({ hint: null, game: { best: 0, state: { score: 4 } } });
});

test('a host that refuses the assist action gets no hint and no autoplay', () => {
  const { worker, result } = mount(
    { intervalMs: 0 },
    { beforeAction: ({ action }) => (action.type === 'assist' ? false : undefined) },
  );
  act(result.current.requestHint);
  worker.answer(0, 'left');
  expect(result.current).toMatchObject({ hint: null, values: [], thinking: false });
  act(result.current.startAutoplay);
  worker.answer(1, 'left');
  expect(result.current).toMatchObject({ autoplaying: false, game: { session: { length: 0 } } });
});

test('an answer for a position that has since changed is dropped', () => {
  const { worker, result } = mount();
  act(result.current.requestHint);
  act(() => void result.current.game.move('down'));
  act(result.current.requestHint);
  worker.answer(0, 'down');
  expect(result.current).toMatchObject({
    hint: null,
    thinking: true,
    game: { session: { assisted: false } },
  });
  worker.answer(1, 'up');
  expect(result.current.hint).toBe('up');
});

test('autoplay keeps its pace, and anything that the player tries stops it', () => {
  const { worker, result } = mount({ intervalMs: 300 });
  act(result.current.startAutoplay);
  worker.answer(-1, 'down');
  wait(299);
  expect(result.current.game.session.length).toBe(0);
  wait(1);
  expect(result.current.game.session.length).toBe(1);

  worker.answer(-1);
  act(() => result.current.game.redo());
  wait(1000);
  expect(result.current).toMatchObject({ autoplaying: false, game: { session: { length: 1 } } });
});

test('unmounting ends autoplay, its timers and its worker', () => {
  const { worker, result, unmount } = mount();
  act(result.current.startAutoplay);
  worker.answer(-1);
  unmount();
  expect(vi.getTimerCount()).toBe(0);
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test('a worker that takes long over a hard position has not failed', () => {
  const { worker, result } = mount({ timeMs: 3000 });
  act(result.current.requestHint);
  wait(15_000);
  worker.answer(0, 'left');
  expect(result.current).toMatchObject({ hint: 'left', onMainThread: false });
});

const refused = () => {
  throw new Error('No worker here');
};
test.each([
  ['never answers', {}],
  ['is missing', { worker: undefined }],
  ['cannot start', { worker: refused }],
])('when the worker %s, the hint comes from the main thread', async (_, options) => {
  // The search reads the real clock.
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { result } = mount(options);
  act(result.current.requestHint);
  wait(10_000);
  expect(result.current.onMainThread).toBe(true);
  await settle(() => expect(legalMoves(result.current.game.state)).toContain(result.current.hint));
  expect(result.current.values).toHaveLength(3);
});

test('the values come with the hint and go with it', () => {
  const { worker, result } = mount();
  const values = [{ direction: 'left', value: 0.5 }];
  act(result.current.requestHint);
  worker.answer(0, 'left', { values, exact: true });
  expect(result.current).toMatchObject({ values, exact: true });
  act(() => void result.current.game.move('down'));
  expect(result.current).toMatchObject({ values: [], exact: false });
});

function abandonHints({ result }: ReturnType<typeof mount>, count: number) {
  for (let hint = 0; hint < count; hint++) {
    act(result.current.requestHint);
    const { game } = result.current;
    act(() => void (game.canUndo ? game.undo() : game.move('down')));
  }
}

test('abandoned requests never queue up, and a long one ends with its worker', () => {
  const workers: ManualWorker[] = [];
  const mounted = mount({ worker: () => workers[workers.push(new ManualWorker()) - 1]! });
  const { result } = mounted;
  abandonHints(mounted, 12);
  act(result.current.requestHint);
  expect(workers.map(({ requests }) => requests.length)).toEqual([1]);
  wait(250);
  expect(workers[0]!.terminate).toHaveBeenCalledOnce();
  expect(workers[1]!.requests).toMatchObject([{ state: result.current.game.state }]);
  workers[1]!.answer(0, 'left');
  expect(result.current).toMatchObject({ hint: 'left', onMainThread: false });
});

test('a host that has only one worker keeps it', () => {
  const mounted = mount({ timeMs: 1000 });
  const { worker, result } = mounted;
  abandonHints(mounted, 2);
  act(result.current.requestHint);
  wait(5000);
  worker.answer(0);
  worker.answer(1, 'left');
  expect(worker.terminate).not.toHaveBeenCalled();
  expect(result.current).toMatchObject({ hint: 'left', onMainThread: false });
});

test('when nothing loads the host is told, and the next request tries again', async () => {
  const offline = new Error('Offline');
  vi.mocked(loadSearch).mockClear().mockRejectedValueOnce(offline);
  const { worker, result } = mount();
  act(result.current.startAutoplay);
  expect(loadSearch).not.toHaveBeenCalled();
  worker.fail();
  await settle(() => expect(result.current).toMatchObject({ error: offline, autoplaying: false }));
  expect(result.current.game.session.assisted).toBe(false);

  act(result.current.requestHint);
  expect(result.current).toMatchObject({ error: null, thinking: true });
  worker.answer(-1, 'left');
  expect(result.current).toMatchObject({ hint: 'left', onMainThread: false });
});

test('a time that is not allowed is refused by name', () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => mount({ intervalMs: -1 })).toThrow(
    'intervalMs must be a number from 0 to 60000, but it is -1.',
  );
  log.mockRestore();
});
