// A game that is left has no player to press Restore, or to make the move that would save it.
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
    unmount();
    await wait(3000);
    server.isDown = false;
    await wait(10_000);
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

  test.each([
    { inHand: 2, kept: 30, discarded: 2 },
    { inHand: 31, kept: 31, discarded: 30 },
  ])('that could not be loaded keeps the longer game: %j', async ({ inHand, kept, discarded }) => {
    const { server, items, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    items.set(gameKey, serialize(played(1, 30)));
    server.isDown = true;
    const { result, unmount } = mount({ ...options, defaultSession: played(2, 0), onDiscard });
    await wait(100);
    play(result, inHand);
    unmount();
    server.isDown = false;
    await wait(60_000);
    expect([lengthOf(items.get(gameKey)), heard]).toEqual([kept, [`replaced ${discarded}`]]);
  });

  test('on which another device overtook the last write leaves that game to onDiscard', async () => {
    const { items, options } = slowStorage();
    const { heard, onDiscard } = noteDiscards();
    const { result, unmount } = mount({ ...options, onDiscard });
    await wait(1000);
    play(result, 4);
    unmount();
    await wait(120);
    expect(lengthOf(items.get(gameKey))).toBe(4);
    items.set(gameKey, serialize(played(1, 9)));
    await wait(60_000);
    expect([lengthOf(items.get(gameKey)), heard]).toEqual([9, ['replaced 4']]);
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
    expect(heard).toEqual(['replaced 3']);

    fire('pageshow');
    play(result, 1);
    expect(result.current.canRestore).toBe(false);
    await wait(300_000);
    server.isDown = false;
    await wait(20_000);
    expect([lengthOf(items.get(gameKey)), heard]).toEqual([4, ['replaced 3']]);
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
