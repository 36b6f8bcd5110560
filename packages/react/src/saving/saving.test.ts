import {
  createSession,
  deserialize,
  legalMoves,
  serialize,
  sessionReducer,
  type Session,
} from '@2048/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { useGame, type Game, type GameStorage, type UseGameOptions } from '../index.js';

const nearWin = [
  [1024, 1024],
  [0, 0],
];
const gameKey = 'k:4,4,chain,4,2048,0.1:game1';

const mount = (options: UseGameOptions) =>
  renderHook(useGame, { initialProps: options, wrapper: StrictMode });
const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

function play(result: { current: Game }, moves: number) {
  for (let turn = 0; turn < moves; turn++) {
    act(() => void result.current.move(legalMoves(result.current.state).at(-(turn % 2))!));
  }
}

function played(seed: number, moves: number): Session {
  let session = createSession({ seed });
  while (session.length < moves) {
    session = sessionReducer(session, { type: 'move', direction: legalMoves(session.game)[0]! });
  }
  return session;
}

function lengthOf(text: string | undefined) {
  const result = deserialize(text ?? '');
  return result.ok ? result.value.length : undefined;
}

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

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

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
    const { storage } = memoryStorage();
    const options = {
      storageKey: 'k',
      storage,
      seed: 1,
      rules: { rows: 8, columns: 8, target: null },
    };
    const { result, unmount } = mount(options);
    play(result, 1000);
    vi.mocked(storage.setItem).mockClear();
    play(result, 50);
    expect(storage.setItem).not.toHaveBeenCalled();
    act(() => void vi.runOnlyPendingTimers());
    expect(mount(options).result.current.session.length).toBe(1050);
    play(result, 1);
    unmount();
    expect(mount(options).result.current.session.length).toBe(1051);
  });

  test('that shows a write only a little later is no problem', async () => {
    const items = new Map<string, string>();
    const onStorageError = vi.fn();
    const storage: GameStorage = {
      getItem: (key) => items.get(key),
      setItem: (key, text) => void setTimeout(() => items.set(key, text), 20),
    };
    const { result } = mount({ storageKey: 'k', storage, onStorageError });
    for (let move = 0; move < 5; move++) {
      play(result, 1);
      await wait(100);
    }
    await wait(5000);
    expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([5, 5]);
    expect(onStorageError).not.toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });

  test('that cuts texts short is reported, and spoils one slot only', async () => {
    const { storage, items } = memoryStorage();
    vi.mocked(storage.setItem).mockImplementation((key, text) => items.set(key, text.slice(0, 30)));
    const { result } = mount({ storageKey: 'k', storage });
    play(result, 12);
    await wait(60_000);
    expect(result.current).toMatchObject({ storageError: 'unavailable', session: { length: 12 } });
    expect([...items.keys()].filter((key) => key.includes('game'))).toEqual([gameKey]);
  });

  test('wins over defaultSession', () => {
    const { storage, items } = memoryStorage();
    items.set(gameKey, serialize(played(1, 3)));
    const { result } = mount({ storageKey: 'k', storage, defaultSession: played(2, 9) });
    expect(result.current.session).toMatchObject({ length: 3, game: { seed: 1 } });
  });
});

describe('an asynchronous storage', () => {
  function slowStorage() {
    const items = new Map<string, string>();
    const server = { items, readMs: 50, writeMs: 50, isDown: false };
    const reach = async (ms: number) => {
      const { isDown } = server;
      await new Promise((resolve) => setTimeout(resolve, ms));
      if (isDown) throw new Error('Down');
    };
    const storage = {
      getItem: (key: string) => reach(server.readMs).then(() => items.get(key)),
      setItem: (key: string, text: string) =>
        reach(server.writeMs).then(() => items.set(key, text)),
    };
    return { server, items, options: { storageKey: 'k', storage } };
  }

  test('takes no action until it has loaded', async () => {
    const { items, options } = slowStorage();
    items.set(gameKey, serialize(played(1, 7)));
    const { result } = mount(options);
    act(result.current.restart);
    expect(result.current).toMatchObject({ ready: false, state: { tiles: [] } });
    await wait(100);
    expect(result.current).toMatchObject({ ready: true, session: { length: 7 } });
  });

  test('whose load hangs gives a game to play, and the stored one once it answers', async () => {
    const { server, items, options } = slowStorage();
    items.set(gameKey, serialize(played(1, 7)));
    server.readMs = 1e9;
    const { result } = mount(options);
    await wait(8000);
    expect(result.current).toMatchObject({ ready: true, storageError: 'unavailable' });
    server.readMs = 50;
    await wait(1000);
    expect(result.current).toMatchObject({ storageError: null, session: { length: 7 } });
  });

  test('that always takes longer than our patience gets through in the end', async () => {
    const { server, items, options } = slowStorage();
    server.readMs = server.writeMs = 10_000;
    const { result } = mount(options);
    await wait(8000);
    play(result, 3);
    await wait(120_000);
    expect(lengthOf(items.get(gameKey))).toBe(3);
    expect(result.current.storageError).toBe(null);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is put right when a write that was given up on lands after a later one', async () => {
    const { server, items, options } = slowStorage();
    const onDiscard = vi.fn();
    const { result } = mount({ ...options, onDiscard });
    await wait(1000);
    server.writeMs = 30_000;
    play(result, 4);
    await wait(1000);
    server.writeMs = 50;
    act(result.current.restart);
    await wait(60_000);
    expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([0, 0]);
    expect(onDiscard).toHaveBeenCalledOnce();
  });

  test('gets the last moves after unmounting, even if it fails at first', async () => {
    const { server, items, options } = slowStorage();
    const { result, unmount } = mount(options);
    await wait(1000);
    server.isDown = true;
    play(result, 4);
    unmount();
    await wait(3000);
    server.isDown = false;
    await wait(10_000);
    expect(lengthOf(items.get(gameKey))).toBe(4);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is not tried for ever after unmounting', async () => {
    const { server, options } = slowStorage();
    const { result, unmount } = mount(options);
    await wait(1000);
    server.isDown = true;
    play(result, 1);
    unmount();
    await wait(120_000);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("keeps each user's game in their own storage when the key changes in mid-save", async () => {
    const [ann, bo] = [slowStorage(), slowStorage()];
    const { result, rerender } = mount(ann.options);
    await wait(1000);
    play(result, 4);
    rerender({ ...bo.options, storageKey: 'other' });
    await wait(10_000);
    expect([lengthOf(ann.items.get(gameKey)), bo.items.size]).toEqual([4, 0]);
  });
});
