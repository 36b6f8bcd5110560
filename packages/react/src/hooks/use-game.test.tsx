import {
  createSession,
  GameError,
  legalMoves,
  sessionReducer,
  toBoard,
  type Session,
} from '@2048/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { useGame, type GameStorage, type UseGameOptions } from '../index.js';

const nearWin = [
  [1024, 1024],
  [0, 0],
];

const mount = (options: UseGameOptions) =>
  renderHook(useGame, { initialProps: options, wrapper: StrictMode });

function memoryStorage() {
  const items = new Map<string, string>();
  const listeners = new Set<() => void>();
  const storage: GameStorage = {
    getItem: (key) => items.get(key),
    setItem: vi.fn((key, value) => {
      items.set(key, value);
      listeners.forEach((listener) => listener());
    }),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  return { storage, items, listeners };
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('move says whether it was possible', () => {
  const { result } = mount({ board: nearWin });
  act(() =>
    expect([result.current.move('up'), result.current.move('down')]).toEqual([false, true]),
  );
  expect(result.current).toMatchObject({ ready: true, canUndo: true, canRedo: false });
});

test('only a move that was just played fires callbacks, and an undone win wins again', () => {
  const [onMove, onWin] = [vi.fn(), vi.fn()];
  const { result } = mount({ board: nearWin, onMove, onWin });
  const { move, undo, redo, dispatch } = result.current;
  act(() => void move('left'));
  const { state, session } = result.current;
  expect(onWin.mock.calls).toEqual([[{ direction: 'left', events: state.events, state, session }]]);

  act(() => {
    undo();
    redo();
    dispatch({ type: 'seek', move: 0 });
  });
  expect(onMove).toHaveBeenCalledTimes(1);
  act(() => void move('left'));
  expect(onWin).toHaveBeenCalledTimes(2);
});

test('the latest callback is the one that is called, and the functions keep their identity', () => {
  const [old, latest] = [vi.fn(), vi.fn()];
  const { result, rerender } = mount({ board: nearWin, onMove: old });
  const { move } = result.current;
  rerender({ board: structuredClone(nearWin), onMove: latest });
  act(() => void move('down'));
  expect([old.mock.calls.length, latest.mock.calls.length]).toEqual([0, 1]);
  expect(result.current.move).toBe(move);
});

test('restart leaves a prepared board, retry returns to it, and the best score stays', () => {
  const { result } = mount({ board: nearWin });
  act(() => void result.current.move('left'));
  act(result.current.retry);
  expect(toBoard(result.current.state)).toEqual(nearWin);
  act(result.current.restart);
  expect(result.current.state.tiles.every(({ value }) => value <= 4)).toBe(true);
  expect(result.current.best).toBe(4);
  act(result.current.retry);
  expect(toBoard(result.current.state)).toEqual(nearWin);
});

test("bad options throw the core's error", () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => mount({ rules: { columns: 9 } })).toThrow(GameError);
});

test('a controlled game shows only what its host accepts', () => {
  const session = createSession({ board: nearWin });
  const onSessionChange = vi.fn();
  const { result, rerender } = mount({ session, onSessionChange });
  act(() => void result.current.move('left'));
  expect(result.current).toMatchObject({ session, best: 0 });

  act(() => void result.current.move('down'));
  const offered: Session = onSessionChange.mock.lastCall![0];
  expect(offered).toEqual(sessionReducer(session, { type: 'move', direction: 'down' }));
  rerender({ session: offered, onSessionChange });
  expect(result.current.state).toBe(offered.game);
});

test('a host hears of sessions in their order, even if a listener acts', () => {
  const statuses: string[] = [];
  const { result } = mount({
    board: nearWin,
    onSessionChange: ({ game }) => statuses.push(game.status),
  });
  result.current.subscribe(({ action }) => action.type === 'move' && result.current.keepPlaying());
  act(() => void result.current.move('left'));
  expect(statuses).toEqual(['won', 'playing']);
});

describe('a custom storage', () => {
  test('has the keys that users have stored', () => {
    const { storage, items } = memoryStorage();
    const plain = mount({ storageKey: 'a', storage }).result;
    expect(items.size).toBe(0);
    act(plain.current.restart);
    const { result } = mount({
      storageKey: 'b',
      storage,
      seed: 'x',
      board: nearWin,
      rules: { target: null },
    });
    act(() => void result.current.move('left'));
    expect([...items.keys()]).toEqual([
      'a:4,4,chain,4,2048,0.1:game1',
      'b:2,2,chain,4,,0.1,1024,1024,0,0:game1:x',
      'b:2,2,chain,4,,0.1,1024,1024,0,0:best',
    ]);
    expect(items.get('b:2,2,chain,4,,0.1,1024,1024,0,0:best')).toBe('4');
    expect(localStorage).toHaveLength(0);
  });

  test('keeps two games in step through its subscription, until they unmount', () => {
    const { storage, listeners } = memoryStorage();
    const options = { storageKey: 'k', storage, board: nearWin };
    const games = [mount(options), mount(options)] as const;
    act(() => void games[0].result.current.move('left'));
    expect(games[1].result.current).toMatchObject({ best: 4, state: { status: 'won' } });
    games.forEach((game) => game.unmount());
    expect(listeners.size).toBe(0);
  });

  test.each(['junk', '-5', 'Infinity', ''])(
    'a stored best score of "%s" counts as none',
    (text) => {
      const { storage, items } = memoryStorage();
      items.set('k:4,4,chain,4,2048,0.1:best', text);
      expect(mount({ storageKey: 'k', storage }).result.current.best).toBe(0);
    },
  );

  test('is not written on each move of a long game, and gets the last one at unmounting', () => {
    vi.useFakeTimers();
    const { storage } = memoryStorage();
    const options = {
      storageKey: 'k',
      storage,
      seed: 1,
      rules: { rows: 8, columns: 8, target: null },
    };
    const { result, unmount } = mount(options);
    const play = (moves: number) => {
      for (let turn = 0; turn < moves; turn++) {
        act(() => void result.current.move(legalMoves(result.current.state)[turn % 2]!));
      }
    };
    play(1000);
    vi.mocked(storage.setItem).mockClear();
    play(50);
    expect(storage.setItem).not.toHaveBeenCalled();
    act(() => void vi.runOnlyPendingTimers());
    expect(mount(options).result.current.session.length).toBe(1050);
    play(1);
    unmount();
    expect(mount(options).result.current.session.length).toBe(1051);
  });
});
