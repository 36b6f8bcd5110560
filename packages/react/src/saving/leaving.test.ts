import { serialize } from '@2048/core';
import { act, render } from '@testing-library/react';
import { Activity, createElement } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  gameKey,
  lengthOf,
  memoryStorage,
  mount,
  noteDiscards,
  play,
  played,
  slowStorage,
  wait,
} from '../../test/support.js';
import { useGame, type Game } from '../index.js';

const fire = (type: string) => act(() => void dispatchEvent(new Event(type)));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('after unmounting, a server', () => {
  test('gets the last moves even if it fails at first', async () => {
    const { server, items, options } = slowStorage();
    const { result, unmount } = mount(options);
    await wait(1000);
    server.isDown = true;
    play(result, 4);
    await wait(60_000);
    unmount();
    await wait(3000);
    server.isDown = false;
    await wait(20_000);
    expect(lengthOf(items.get(gameKey))).toBe(4);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('is not tried for ever, and onDiscard gets the moves that it missed', async () => {
    const { server, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    const { result, unmount } = mount({ ...options, onDiscard });
    await wait(1000);
    server.isDown = true;
    play(result, 1);
    unmount();
    await wait(120_000);
    expect(vi.getTimerCount()).toBe(0);
    expect(heard).toEqual(['replaced 1']);
  });

  test('that could not be loaded keeps both games', async () => {
    const { server, items, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    items.set(gameKey, serialize(played(1, 30)));
    server.isDown = true;
    const { result, unmount } = mount({ ...options, onDiscard });
    await wait(100);
    play(result, 2);
    unmount();
    server.isDown = false;
    await wait(60_000);
    const next = mount(options).result;
    await wait(1000);
    expect(next.current).toMatchObject({ session: { length: 2 }, backup: { length: 30 } });
    expect(heard).toEqual(['replaced 30']);
  });

  test('on which another device overwrote the last write keeps that game as a backup', async () => {
    const { items, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    const { result, unmount } = mount({ ...options, onDiscard });
    await wait(1000);
    play(result, 4);
    unmount();
    await wait(170);
    expect(lengthOf(items.get(gameKey))).toBe(4);
    items.set(gameKey, serialize(played(1, 9)));
    await wait(60_000);
    const backup = items.get(gameKey.replace('game1', 'backups'));
    expect([lengthOf(items.get(gameKey)), lengthOf(backup), heard]).toEqual([9, 4, ['replaced 4']]);
  });
});

describe('as the page closes', () => {
  test('onDiscard gets a game that the storage refuses, once', () => {
    const { storage } = memoryStorage();
    const { heard, onDiscard } = noteDiscards();
    vi.mocked(storage.setItem).mockImplementation(() => {
      throw new Error('Full');
    });
    const { result, unmount } = mount({ storageKey: 'k', storage, onDiscard });
    play(result, 5);
    expect(heard).toEqual([]);
    fire('pagehide');
    expect(heard).toEqual(['replaced 5']);
    unmount();
    expect(heard).toHaveLength(1);
  });

  test('onDiscard gets moves that cannot be sent, and a page that comes back saves them', async () => {
    const { server, items, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    const { result } = mount({ ...options, onDiscard });
    await wait(1000);
    server.isDown = true;
    play(result, 3);
    fire('pagehide');
    await wait(100);
    expect(heard).toEqual(['replaced 3']);

    fire('pageshow');
    play(result, 1);
    expect(result.current.canRestore).toBe(false);
    await wait(300_000);
    server.isDown = false;
    await wait(20_000);
    expect([lengthOf(items.get(gameKey)), heard]).toEqual([4, ['replaced 3']]);
  });

  /** Plays one move after a pause, and closes the page before any request can be answered. */
  async function moveAndClose({ options }: ReturnType<typeof slowStorage>, before = () => {}) {
    let isGone = false;
    const getItem = (key: string) =>
      options.storage.getItem(key).then((text) => (isGone ? new Promise<never>(() => {}) : text));
    const page = mount({ ...options, storage: { ...options.storage, getItem } });
    await wait(1000);
    play(page.result, 3);
    await wait(5000);
    before();
    play(page.result, 1);
    isGone = true;
    fire('pagehide');
    page.unmount();
    await wait(100);
    const next = mount(options).result;
    await wait(5000);
    return next.current;
  }

  test('a move after a pause reaches the next visit', async () => {
    const server = slowStorage();
    expect(await moveAndClose(server)).toMatchObject({ session: { length: 4 }, backup: null });
    expect(lengthOf(server.items.get(gameKey))).toBe(4);
    expect(server.items.get(gameKey.replace('game1', 'unsaved'))).toBe('');
  });

  test('that move overwrites no game that the page has not shown', async () => {
    const server = slowStorage();
    const game = await moveAndClose(server, () => {
      server.items.set(gameKey, serialize(played(1, 50)));
    });
    expect(game).toMatchObject({ session: { length: 50 }, backup: { length: 4 } });
  });

  test('a game that is saved is not discarded', async () => {
    const { heard, onDiscard } = noteDiscards();
    const { result } = mount({ ...slowStorage().options, onDiscard });
    await wait(1000);
    play(result, 3);
    await wait(500);
    play(result, 1);
    fire('pagehide');
    await wait(10_000);
    expect(heard).toEqual([]);
  });
});

test('a hidden game saves its last moves, and catches up when it is shown again', async () => {
  const { items, options } = slowStorage();
  const { heard, onDiscard } = noteDiscards();
  const result = {} as { current: Game };
  function Player() {
    Object.assign(result, { current: useGame({ ...options, onDiscard }) });
    return null;
  }
  const page = (mode: 'visible' | 'hidden') =>
    createElement(Activity, { mode, children: createElement(Player) });
  const { rerender } = render(page('visible'));
  await wait(1000);
  play(result, 3);
  rerender(page('hidden'));
  await wait(1000);
  expect(lengthOf(items.get(gameKey))).toBe(3);

  const elsewhere = mount(options).result;
  await wait(1000);
  play(elsewhere, 2);
  await wait(1000);
  expect(result.current.session.length).toBe(3);
  rerender(page('visible'));
  await wait(1000);
  expect([result.current.session.length, heard]).toEqual([5, []]);
});

test('without watchStorage, a game that cannot be saved stays, and stops trying', async () => {
  const { storage, items, listeners } = memoryStorage();
  vi.mocked(storage.setItem).mockImplementation(() => {
    throw new Error('Full');
  });
  const { result, rerender } = mount({ storageKey: 'k', storage });
  play(result, 3);
  rerender({ storageKey: 'k', storage, watchStorage: false });
  expect([vi.getTimerCount(), listeners.size]).toEqual([0, 0]);

  vi.mocked(storage.setItem).mockImplementation((key, text) => items.set(key, text));
  rerender({ storageKey: 'k', storage });
  expect([result.current.session.length, lengthOf(items.get(gameKey))]).toEqual([3, 3]);
});
