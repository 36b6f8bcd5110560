import { createSession, GameError, sessionReducer, toBoard, type Session } from '@2048/core';
import { act } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { memoryStorage, mount, nearWin, noteDiscards, play, played } from '../../test/support.js';
import { Game2048 } from '../index.js';
import { changeOf } from './inside.js';

afterEach(() => {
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

test('a listener that relays the game stays in step through every kind of change', () => {
  const { result } = mount({ board: nearWin, seed: 1, onWin: () => result.current.keepPlaying() });
  let copy = result.current.session;
  result.current.subscribe(({ action, session }) => {
    copy = action.type === 'replace' ? session : sessionReducer(copy, action);
  });
  const { move, restart, restore } = result.current;
  for (const change of [() => move('left'), restart, restore]) {
    act(() => void change());
    expect(copy).toEqual(result.current.session);
  }
  expect(copy.length).toBe(1);
});

test("a listener hears of a controlling host's own session", () => {
  const { result, rerender } = mount({ session: played(1, 2) });
  const listener = vi.fn();
  result.current.subscribe(listener);
  const session = played(2, 5);
  rerender({ session });
  expect(listener.mock.calls).toEqual([[{ action: { type: 'replace' }, changed: true, session }]]);
});

test('a controlling host gives the best score, which only an unaided game beats', () => {
  const session = played(1, 40);
  const { result, rerender } = mount({ session, best: 9000 });
  expect(result.current.best).toBe(9000);
  rerender({ session, best: 4 });
  expect(result.current.best).toBe(session.game.score);
  rerender({ session: sessionReducer(session, { type: 'assist' }), best: 4 });
  expect(result.current.best).toBe(4);
});

describe('beforeAction', () => {
  test('refuses an action, which then changes nothing and calls nobody', () => {
    const heard = vi.fn();
    const beforeAction = vi.fn(({ action }) => (action.type === 'move' ? false : undefined));
    const { result } = mount({
      board: nearWin,
      beforeAction,
      onMove: heard,
      onSessionChange: heard,
    });
    const { session, move, subscribe } = result.current;
    subscribe(heard);
    act(() => expect(move('left')).toBe(false));
    expect(beforeAction.mock.calls).toEqual([
      [{ action: { type: 'move', direction: 'left' }, session }],
    ]);
    expect(result.current.session).toBe(session);
    expect(heard).not.toHaveBeenCalled();
  });

  test('plays another action in its place, which is what listeners hear', () => {
    const action = {
      type: 'move',
      direction: 'down',
      newTile: { row: 0, column: 1, value: 8 },
    } as const;
    const { result } = mount({ board: nearWin, beforeAction: () => action });
    const listener = vi.fn();
    result.current.subscribe(listener);
    act(result.current.undo);
    expect(toBoard(result.current.state)).toEqual([
      [0, 8],
      [1024, 1024],
    ]);
    expect(listener.mock.calls).toEqual([
      [{ action, changed: true, session: result.current.session }],
    ]);
  });
});

test('a callback that throws stops no other, and its caller gets the error', () => {
  const [onWin, listener] = [vi.fn(), vi.fn()];
  const onMove = () => {
    throw new Error('A bug of the host');
  };
  const { result } = mount({ board: nearWin, onMove, onWin });
  result.current.subscribe(listener);
  act(() => expect(() => result.current.move('left')).toThrow('A bug of the host'));
  expect([onWin.mock.calls.length, listener.mock.calls.length]).toEqual([1, 1]);
  expect(result.current.state.status).toBe('won');
});

describe('defaultSession', () => {
  const defaultSession = sessionReducer(createSession({ seed: 3 }), {
    type: 'move',
    direction: 'up',
  });

  test('is where the game starts, and is not read again', () => {
    const { result, rerender } = mount({ defaultSession });
    expect(result.current).toMatchObject({ ready: true, session: defaultSession });
    act(() => void result.current.move('down'));
    rerender({ defaultSession: createSession({ seed: 4, rules: { rows: 5 } }) });
    rerender({});
    expect(result.current.session).toMatchObject({ length: 2, game: { seed: 3 } });
  });

  test('is what a retry goes back to with fixedStart', () => {
    const { result } = mount({ defaultSession, fixedStart: true });
    act(() => void result.current.move('down'));
    act(result.current.retry);
    expect(result.current).toMatchObject({ fixedStart: true, session: defaultSession });
  });

  test('ends the offer to restore at its tenth move, like any other start', () => {
    const { result } = mount({ defaultSession, fixedStart: true });
    play(result, 3);
    act(result.current.retry);
    act(() => void result.current.move('right'));
    play(result, 8);
    expect(result.current.canRestore).toBe(true);
    play(result, 1);
    expect(result.current.canRestore).toBe(false);
  });

  test('does not go with a seed', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => mount({ defaultSession, seed: 1 })).toThrow('seed must be left out');
  });
});

describe('a game that is given up', () => {
  test.each(['restart', 'retry'] as const)(
    'by %s goes to onDiscard, and can be restored',
    (reason) => {
      const onDiscard = vi.fn();
      const { result } = mount({ board: nearWin, onDiscard });
      act(() => void result.current.move('down'));
      const { session } = result.current;
      act(result.current[reason]);
      // A second press gives up a game with no moves, and must not cost the first.
      act(result.current[reason]);
      expect(onDiscard.mock.calls).toEqual([[{ session, reason }]]);
      expect(result.current.canRestore).toBe(true);
      act(result.current.restore);
      expect(result.current.session).toBe(session);
      expect(result.current.canRestore).toBe(false);
      expect(onDiscard).toHaveBeenCalledOnce();
    },
  );

  test("is on offer until the next game's tenth move, and an undo does not renew that", () => {
    const { result } = mount({ seed: 1 });
    play(result, 3);
    act(result.current.restart);
    play(result, 9);
    expect(result.current.canRestore).toBe(true);
    play(result, 1);
    act(result.current.undo);
    act(result.current.restore);
    expect(result.current).toMatchObject({ canRestore: false, session: { cursor: 9 } });
  });

  test('changes places with the game on screen', () => {
    const { result } = mount({ seed: 1 });
    play(result, 30);
    act(result.current.restart);
    play(result, 2);
    act(result.current.restore);
    expect(result.current.session.length).toBe(30);
    act(result.current.restore);
    expect(result.current.session.length).toBe(2);
  });

  test('for other options goes to onDiscard, unless it is stored or controlled', () => {
    const { heard, onDiscard } = noteDiscards();
    const { storage } = memoryStorage();
    const { result, rerender } = mount({ seed: 1, onDiscard });
    play(result, 3);
    rerender({ seed: 1, storageKey: 'k', storage, onDiscard });
    expect([heard, result.current.canRestore]).toEqual([['replaced 3'], false]);
    play(result, 2);
    rerender({ session: played(1, 5), onDiscard });
    rerender({ seed: 2, onDiscard });
    rerender({ seed: 3, onDiscard });
    expect(heard).toHaveLength(1);
  });

  test('can be restored under a controlling host, and is not on offer if the host kept it', () => {
    const session = played(1, 3);
    const onSessionChange = vi.fn();
    const { result, rerender } = mount({ session, onSessionChange });
    const accept = () => rerender({ session: onSessionChange.mock.lastCall![0], onSessionChange });
    act(result.current.restart);
    accept();
    act(result.current.restore);
    accept();
    expect(result.current.session).toBe(session);

    act(result.current.restart);
    play(result, 1);
    accept();
    expect(result.current).toMatchObject({ canRestore: false, session: { length: 4 } });
  });
});

test('the game says what caused each position', () => {
  const { result } = mount({ board: nearWin });
  const causes = [changeOf(result.current).cause];
  for (const action of [
    { type: 'move', direction: 'down' },
    { type: 'assist' },
    { type: 'edit', cells: [{ row: 1, column: 0, value: 0 }] },
    { type: 'seek', move: 0 },
    { type: 'redo' },
    { type: 'redo' },
    { type: 'retry' },
  ] as const) {
    act(() => result.current.dispatch(action));
    causes.push(changeOf(result.current).cause);
  }
  expect(causes).toEqual(['open', 'move', 'move', 'edit', 'jump', 'move', 'edit', 'start']);
});

test('a winning move is still shown as a move if the host goes on at once', () => {
  const { result } = mount({ board: nearWin, onWin: () => result.current.keepPlaying() });
  const shown = result.current.state;
  act(() => void result.current.move('left'));
  expect(changeOf(result.current, shown).cause).toBe('move');
});

test.each([{}, { board: nearWin }, { storageKey: 'k' }])(
  'rendering %j draws no random number and reads no clock',
  (options) => {
    const spies = [vi.spyOn(Math, 'random'), vi.spyOn(Date, 'now')];
    renderToString(<Game2048 {...options} />);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  },
);

test('a board with no seed gets other tiles in each game', () => {
  const seeds = [0, 1].map(() => mount({ board: nearWin }).result.current.state.seed);
  expect(seeds[0]).not.toBe(seeds[1]);
});
