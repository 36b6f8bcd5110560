// @vitest-environment node
// As in Ink or React Native: another renderer, and no window, document or localStorage.
import { legalMoves } from '@2048/core';
import { act, createElement } from 'react';
import { create } from 'react-test-renderer';
import { expect, test, vi } from 'vitest';
import { useGame, type Game } from '../index.js';

vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
// Without it, the renderer warns that it is no longer meant for the web.
vi.stubGlobal('IS_REACT_NATIVE_TEST_ENVIRONMENT', true);

test.each(['at once', 'later'])(
  'a game is saved and loaded by a storage that answers %s',
  async (when) => {
    expect([typeof document, typeof addEventListener]).toEqual(['undefined', 'undefined']);
    const items = new Map<string, string>();
    const answer = <Value>(value: Value) => (when === 'later' ? Promise.resolve(value) : value);
    const storage = {
      getItem: (key: string) => answer(items.get(key)),
      setItem: (key: string, text: string) => answer(items.set(key, text)),
    };
    const games: Game[] = [];
    function Player() {
      games.push(useGame({ storageKey: 'k', storage }));
      return null;
    }

    const first = await act(async () => create(createElement(Player)));
    const { move, state } = games.at(-1)!;
    await act(async () => move(legalMoves(state)[0]!));
    const { session } = games.at(-1)!;
    await act(async () => first.unmount());
    await act(async () => create(createElement(Player)));
    expect(games.at(-1)).toMatchObject({
      session: { length: 1, game: session.game },
      storageError: null,
    });
  },
);
