import { serialize } from '@2048/core';
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { gameKey, lengthOf, memoryStorage, mount, play, played } from '../../test/support.js';

const backupsKey = gameKey.replace('game1', 'backups');

/** A page that hears no news, and a way to open the next visit. */
function setUp() {
  const { storage, items } = memoryStorage();
  const options = { storageKey: 'k', storage: { ...storage, subscribe: () => () => {} } };
  const { result, unmount } = mount(options);
  play(result, 2);
  return {
    result,
    items,
    storage,
    displace(seed: number, moves: number) {
      items.set(gameKey, serialize(played(seed, moves)));
      play(result, 1);
    },
    reload() {
      unmount();
      return mount(options).result;
    },
  };
}

test('a displaced game outlasts any number of moves and a reload, and changes places', () => {
  const { result, items, displace, reload } = setUp();
  displace(1, 40);
  play(result, 20);
  const next = reload();
  expect(next.current).toMatchObject({ session: { length: 23 }, backup: { length: 40 } });
  act(next.current.restore);
  expect(next.current).toMatchObject({ session: { length: 40 }, backup: { length: 23 } });
  expect(lengthOf(items.get(gameKey))).toBe(40);
  expect(items.get(backupsKey)).toBe(`displaced ${serialize(next.current.backup!)}`);

  act(next.current.dismissBackup);
  expect([next.current.canRestore, items.get(backupsKey)]).toEqual([false, '']);
});

test('a game that was given up outlasts a reload, after any displaced one', () => {
  const { result, displace, reload } = setUp();
  displace(1, 40);
  act(result.current.restart);
  play(result, 1);
  const next = reload();
  expect(next.current.backup).toMatchObject({ length: 40 });
  act(next.current.dismissBackup);
  expect(next.current).toMatchObject({ backup: null, canRestore: true });
  act(next.current.restore);
  expect(next.current.session.length).toBe(3);
});

test('of six displaced games, the shortest goes', () => {
  const { items, displace } = setUp();
  [30, 10, 50, 20, 60, 40].forEach((moves, seed) => displace(seed, moves));
  expect(items.get(backupsKey)!.split('\n').map(lengthOf)).toEqual([40, 60, 20, 50, 30]);
});

test('no game is displaced while the backups cannot be written', () => {
  const { result, items, storage, displace } = setUp();
  vi.mocked(storage.setItem).mockImplementation((key, text) => {
    if (key === backupsKey) throw new Error('Full');
    items.set(key, text);
  });
  displace(1, 40);
  expect([lengthOf(items.get(gameKey)), result.current.storageError]).toEqual([40, 'unavailable']);
});

test('a backup that cannot be read is left alone', () => {
  const { items, displace } = setUp();
  items.set(backupsKey, 'displaced g2048-9-3-abc-0000000');
  displace(1, 40);
  expect(items.get(backupsKey)).toBe(
    `displaced ${serialize(played(1, 40))}\ndisplaced g2048-9-3-abc-0000000`,
  );
});
