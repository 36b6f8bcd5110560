import {
  createSession,
  directions,
  sessionReducer,
  type GameOptions,
  type Session,
} from '@2048/core';
import { reviewGame } from '@2048/core/solver';
import { act, renderHook, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { nearWin } from '../../test/support.js';
import { TestWorker } from '../../test/test-worker.js';
import { useReview, type Review, type UseReviewOptions } from './index.js';
import { loadSearch } from './worker.js';

vi.mock('./worker.js', { spy: true });

function played(options: GameOptions, tries = 12): Session {
  return Array.from({ length: tries }).reduce<Session>(
    (session, _, turn) =>
      sessionReducer(session, { type: 'move', direction: directions[turn % 4]! }),
    createSession(options),
  );
}

const session = played({ seed: 1 });
const moves = [...reviewGame(session)];

function mount(options: UseReviewOptions, first: Session | null = session) {
  return renderHook((shown: Session | null) => useReview(shown, options), {
    initialProps: first,
    wrapper: StrictMode,
  });
}

const until = (result: { current: Review }, wanted: Partial<Review>) =>
  waitFor(() => expect(result.current).toMatchObject(wanted), { timeout: 60_000 });

test('two hooks that are handed one worker each get their own answers', async () => {
  const worker = new TestWorker(true);
  const other = played({ seed: 2 }, 8);
  const first = mount({ worker: () => worker });
  const second = mount({ worker: () => worker }, other);
  await until(second.result, { moves: [...reviewGame(other)], progress: 1 });
  await until(first.result, { moves, progress: 1 });
});

test('a worker reviews the game, and neither a seek nor a copy starts it again', async () => {
  const worker = new TestWorker(true);
  const { result, rerender } = mount({ worker: () => worker });
  expect(result.current).toMatchObject({ moves: [], progress: 0, judged: null });
  await until(result, { moves, progress: 1, judged: true, error: null });
  const finished = result.current;
  rerender(sessionReducer(session, { type: 'seek', move: 2 }));
  rerender(structuredClone(session));
  expect(result.current).toBe(finished);
  expect(loadSearch).not.toHaveBeenCalled();

  const large = played({ rules: { rows: 8, columns: 8 }, seed: 1 });
  rerender(large);
  expect(result.current).toMatchObject({ moves: [], progress: 0, judged: null });
  await until(result, { moves: [...reviewGame(large)], progress: 1, judged: false });
});

test('going on from a win does not start the review again', () => {
  const worker = new TestWorker(false);
  const won = played({ board: nearWin, seed: 1 }, 3);
  expect(won.game.status).toBe('won');
  const { result, rerender } = mount({ worker: () => worker }, won);
  worker.answer({ moves: [], progress: 1, judged: true });
  rerender(sessionReducer(won, { type: 'continue' }));
  expect(result.current.progress).toBe(1);
});

test("a worker's own messages are ignored, also when it has no job", () => {
  const worker = new TestWorker(false);
  const listen = vi.spyOn(worker, 'addEventListener');
  const { result } = mount({ worker: () => worker });
  worker.answer({ moves, progress: 1, judged: true });
  // jsdom would swallow an error of the listener.
  const hear = listen.mock.calls.find(([type]) => type === 'message')![1] as EventListener;
  hear(new MessageEvent('message', { data: 'ready' }));
  expect(result.current).toMatchObject({ moves, error: null });
});

test('null cancels a review and starts no worker, and unmounting ends the worker', () => {
  const worker = new TestWorker(false);
  const create = vi.fn(() => worker);
  const { result, rerender, unmount } = mount({ worker: create }, null);
  expect(create).not.toHaveBeenCalled();
  rerender(session);
  worker.answer({ moves: moves.slice(0, 2), progress: 0.2, judged: true });
  worker.answer({ moves: moves.slice(2, 5), progress: 0.5, judged: true });
  expect(result.current).toMatchObject({ moves: moves.slice(0, 5), progress: 0.5 });
  rerender(null);
  const { id } = worker.requests[0]!;
  expect(worker.requests.at(-1)).toEqual({ cancel: id });
  worker.answer({ id, moves, progress: 1, judged: true });
  expect(result.current).toMatchObject({ moves: [], progress: 0 });
  unmount();
  expect(worker.terminate).toHaveBeenCalledOnce();
});

test.each<[string, (worker: TestWorker) => void]>([
  [
    'breaks midway',
    (worker) => {
      worker.answer({ moves: moves.slice(0, 2), progress: 0.2, judged: true });
      worker.dispatchEvent(new Event('error'));
    },
  ],
  ['stays silent', () => vi.advanceTimersByTime(5000)],
])('when the worker %s, the main thread gives each move once', async (_, misbehave) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const worker = new TestWorker(false);
  const { result } = mount({ worker: () => worker });
  misbehave(worker);
  vi.advanceTimersByTime(1);
  vi.useRealTimers();
  await until(result, { moves, progress: 1 });
});

test('when nothing loads the host is told, and can try again', async () => {
  const offline = new Error('Offline');
  const worker = vi.fn(() => new TestWorker(true));
  worker.mockImplementationOnce(() => {
    throw new Error('No worker here');
  });
  vi.mocked(loadSearch).mockRejectedValueOnce(offline);
  const { result, rerender } = mount({ worker }, null);
  rerender(session);
  await until(result, { error: offline, progress: 0 });
  act(result.current.retry);
  expect(result.current.error).toBeNull();
  await until(result, { moves, progress: 1, error: null });
  expect(worker).toHaveBeenCalledTimes(2);
});

test('a game with no moves is done at once, and a state is refused', async () => {
  await until(mount({}, createSession()).result, { moves: [], progress: 1 });
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  // @ts-expect-error -- a state has no past
  expect(() => mount({}, session.game)).toThrow(/^session must be a session/);
  log.mockRestore();
});
