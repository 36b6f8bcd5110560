'use client';

import { createGame } from '@2048/core';
import { useMemo, useReducer, useState, useSyncExternalStore } from 'react';
import { createStore, fairScore } from './store.js';
import type { Game, UseGameOptions } from './types.js';
import { useBeforePaint } from './use-before-paint.js';

/** Equal for options that mean the same game, however they are spelled. */
function identify({ session, rules, seed, board, storageKey }: UseGameOptions): string {
  if (session) return JSON.stringify(session.game.rules);
  const game = createGame({ rules, board, seed: seed === undefined ? 0 : seed });
  return JSON.stringify([game.rules, seed === undefined ? null : game.seed, board, storageKey]);
}

/**
 * Runs a game, for `<Game2048 game={…}/>`, for the parts, or for a view of your own.
 * @throws `GameError` if the rules, the seed or the board are not allowed.
 */
export function useGame(options: UseGameOptions = {}): Game {
  const identity = identify(options);
  const [kept, keep] = useState(() => ({ identity, store: createStore(options) }));
  // React runs this function again at once, so nothing of the old game is rendered.
  if (kept.identity !== identity) keep({ identity, store: createStore(options) });
  const { store } = kept;

  const snapshot = useSyncExternalStore(
    store.onSnapshot,
    store.getSnapshot,
    store.getServerSnapshot,
  );
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useBeforePaint(() => store.update(options));
  useBeforePaint(() => {
    const disconnect = store.connect();
    // The subscription above starts only after the first paint, which would show an empty board.
    if (!store.getServerSnapshot().ready) renderAgain();
    return disconnect;
  }, [store]);

  const session = options.session ?? snapshot.session;
  const prepared = !!options.board;
  return useMemo(
    () => ({
      ...store.actions,
      ...snapshot,
      session,
      state: session.game,
      best: Math.max(snapshot.best, fairScore(session)),
      canUndo: session.cursor > 0,
      canRedo: session.cursor < session.length,
      prepared,
    }),
    [store, snapshot, session, prepared],
  );
}
