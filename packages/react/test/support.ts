import { createSession, deserialize, legalMoves, sessionReducer, type Session } from '@2048/core';
import { act, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { vi } from 'vitest';
import { useGame, type Game, type GameStorage, type UseGameOptions } from '../src/index.js';

export const nearWin = [
  [1024, 1024],
  [0, 0],
];

/** Where `storageKey: 'k'` keeps a game under the default rules. */
export const gameKey = 'k:4,4,chain,4,2048,0.1:game1';
export const bestKey = 'k:4,4,chain,4,2048,0.1:best';

export const mount = (options: UseGameOptions) =>
  renderHook(useGame, { initialProps: options, wrapper: StrictMode });

export const wait = (ms: number) => act(() => vi.advanceTimersByTimeAsync(ms));

export function play(result: { current: Game }, moves: number) {
  for (let turn = 0; turn < moves; turn++) {
    act(() => void result.current.move(legalMoves(result.current.state).at(-(turn % 2))!));
  }
}

export function played(seed: number, moves: number): Session {
  let session = createSession({ seed });
  while (session.length < moves) {
    session = sessionReducer(session, { type: 'move', direction: legalMoves(session.game)[0]! });
  }
  return session;
}

export function lengthOf(text: string | undefined) {
  const result = deserialize(text ?? '');
  return result.ok ? result.value.length : undefined;
}

/** An `onDiscard`, and what it heard: each game's reason and length. */
export function noteDiscards() {
  const heard: string[] = [];
  const onDiscard: UseGameOptions['onDiscard'] = ({ reason, session }) =>
    heard.push(`${reason} ${session.length}`);
  return { heard, onDiscard };
}

export function memoryStorage() {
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

export function slowStorage() {
  const items = new Map<string, string>();
  const server = { items, readMs: 50, writeMs: 50, isDown: false };
  const reach = async (ms: number) => {
    const { isDown } = server;
    await new Promise((resolve) => setTimeout(resolve, ms));
    if (isDown) throw new Error('Down');
  };
  const storage = {
    getItem: (key: string) => reach(server.readMs).then(() => items.get(key)),
    setItem: (key: string, text: string) => reach(server.writeMs).then(() => items.set(key, text)),
  };
  return { server, items, options: { storageKey: 'k', storage } };
}
