import { serialize } from '@2048/core';
import { act } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  bestKey,
  gameKey,
  lengthOf,
  memoryStorage,
  mount,
  nearWin,
  noteDiscards,
  play,
  played,
  slowStorage,
  wait,
} from '../../test/support.js';
import { storageKeys, type GameStorage } from '../index.js';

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

  test('has other keys for each level, however it is spelled', () => {
    const keyOf = (rules: object) => storageKeys({ storageKey: 'k', rules }).games[0];
    const obstacles = [
      { row: 2, column: 1 },
      { row: 0, column: 1 },
    ];
    expect(keyOf({ moveLimit: 9, targetScore: 40, newTiles: { 8: 1, 2: 3 }, obstacles })).toBe(
      'k:4,4,chain,4,2048,0.1,obstacles=1_9,newTiles=2_3_8_1,targetScore=40,moveLimit=9:game1',
    );
    expect(keyOf({ obstacles: [], moveLimit: undefined })).toBe(gameKey);
  });

  test('is left alone by a hidden tab, until that is seen', () => {
    const { storage, items, listeners } = memoryStorage();
    const { result } = mount({ storageKey: 'k', storage });
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    items.set(gameKey, serialize(played(1, 5)));
    act(() => listeners.forEach((listener) => listener()));
    expect(result.current.session.length).toBe(0);
    hidden.mockRestore();
    act(() => void document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    expect(result.current.session.length).toBe(5);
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

  test('tells of a move before the game that it displaced, which the host may restore at once', () => {
    const { storage, items } = memoryStorage();
    const heard: string[] = [];
    const { result } = mount({
      storageKey: 'k',
      storage,
      onSessionChange: ({ length }) => heard.push(`now ${length}`),
      onDiscard({ session: { length } }) {
        heard.push(`discarded ${length}`);
        if (length === 20) result.current.restore();
      },
    });
    play(result, 1);
    items.set(gameKey, serialize(played(2, 20)));
    play(result, 1);
    expect(heard).toEqual(['now 1', 'now 2', 'discarded 20', 'now 20', 'discarded 2']);
    expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([20, 20]);
  });

  test.each(['junk', '-5', 'Infinity', ''])(
    'a stored best score of "%s" counts as none',
    (text) => {
      const { storage, items } = memoryStorage();
      items.set(bestKey, text);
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

  test('that has no room for the game still gets the best score', () => {
    const { storage, items } = memoryStorage();
    vi.mocked(storage.setItem).mockImplementation((key, text) => {
      if (key === gameKey) throw new Error('Full');
      items.set(key, text);
    });
    const { result } = mount({ storageKey: 'k', storage, defaultSession: played(1, 20) });
    play(result, 3);
    expect(result.current.storageError).toBe('unavailable');
    expect(items.get(bestKey)).toBe(String(result.current.state.score));
  });

  test('keeps two games in step through edits, scripted tiles and undos', () => {
    const { heard, onDiscard } = noteDiscards();
    const { storage } = memoryStorage();
    const options = { storageKey: 'k', storage, board: nearWin, onDiscard };
    const games = [mount(options).result, mount(options).result];
    const actions = [
      { type: 'edit', cells: [{ value: 8, column: 0, row: 0 }] },
      { type: 'move', direction: 'down', newTile: { value: 2, column: 0, row: 0 } },
      { type: 'undo' },
      { type: 'edit', cells: [{ row: 1, column: 1, value: 4 }] },
    ] as const;
    actions.forEach((action, turn) => {
      act(() => games[turn % 2]!.current.dispatch(action));
      expect(serialize(games[0]!.current.session)).toBe(serialize(games[1]!.current.session));
    });
    expect(games[0]!.current.session).toMatchObject({ length: 2, undos: 1 });
    expect(heard).toEqual([]);
  });

  test('ends up with the game that its host restores from within onDiscard', () => {
    const { storage, items } = memoryStorage();
    const { result } = mount({
      storageKey: 'k',
      storage,
      onDiscard: ({ session }) => session.length === 9 && result.current.restore(),
    });
    play(result, 2);
    items.set(gameKey, serialize(played(1, 9)));
    play(result, 1);
    expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([9, 9]);
  });

  test('takes a retry in one game to the other', () => {
    const options = { storageKey: 'k', storage: memoryStorage().storage, seed: 1 };
    const [one, other] = [mount(options).result, mount(options).result];
    play(one, 5);
    act(one.current.retry);
    expect(other.current).toMatchObject({ session: { length: 0 }, canRestore: true });
  });

  test('wins over defaultSession', () => {
    const { storage, items } = memoryStorage();
    items.set(gameKey, serialize(played(1, 3)));
    const { result } = mount({ storageKey: 'k', storage, defaultSession: played(2, 9) });
    expect(result.current.session).toMatchObject({ length: 3, game: { seed: 1 } });
  });
});

describe('an asynchronous storage', () => {
  test('is not asked when another tab writes to localStorage', async () => {
    const { options } = slowStorage();
    const getItem = vi.spyOn(options.storage, 'getItem');
    mount(options);
    await wait(1000);
    getItem.mockClear();
    act(() => void dispatchEvent(new StorageEvent('storage', { key: 'other' })));
    await wait(5000);
    expect(getItem).not.toHaveBeenCalled();
  });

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
    expect(result.current).toMatchObject({
      ready: true,
      storageError: 'unavailable',
      loadFailed: true,
    });
    server.readMs = 50;
    await wait(1000);
    expect(result.current).toMatchObject({
      storageError: null,
      loadFailed: false,
      session: { length: 7 },
    });
  });

  test('whose load failed keeps its best score, and shows it once it answers', async () => {
    const { server, items, options } = slowStorage();
    items.set(bestKey, '9000');
    server.isDown = true;
    const { result } = mount(options);
    await wait(100);
    play(result, 20);
    server.isDown = false;
    await wait(10_000);
    expect([result.current.best, items.get(bestKey)]).toEqual([9000, '9000']);
  });

  test('that always takes longer than the timeout gets through in the end', async () => {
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

  test.each([false, true])(
    'is put right when a write that was retried lands late (New game: %s)',
    async (restarts) => {
      const { server, items, options } = slowStorage();
      const { result } = mount(options);
      await wait(1000);
      server.writeMs = 30_000;
      play(result, 3);
      await wait(1000);
      server.writeMs = 50;
      await wait(12_000);
      if (restarts) act(result.current.restart);
      play(result, 20);
      await wait(60_000);
      const length = restarts ? 20 : 23;
      expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([
        length,
        length,
      ]);
    },
  );

  test('gets the best score of a game that was given up while it was down', async () => {
    const { server, items, options } = slowStorage();
    items.set(gameKey, serialize(played(1, 5))).set(bestKey, '8');
    server.isDown = true;
    const { result } = mount(options);
    await wait(1000);
    play(result, 40);
    const { score } = result.current.state;
    act(result.current.restart);
    server.isDown = false;
    await wait(60_000);
    expect(items.get(bestKey)).toBe(String(score));
  });

  test('gets the game while another device keeps writing its own', async () => {
    const { items, options } = slowStorage();
    const { result } = mount(options);
    await wait(1000);
    play(result, 7);
    for (let moves = 10; moves < 15; moves++) {
      items.set(gameKey, serialize(played(1, moves)));
      await wait(1100);
    }
    const backups = items.get(gameKey.replace('game1', 'backups'))!;
    expect(backups.split('\n').map(lengthOf)).toContain(7);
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
