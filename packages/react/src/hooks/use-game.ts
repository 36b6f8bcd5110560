'use client';

import { useMemo, useReducer, useRef, useState, useSyncExternalStore } from 'react';
import type { GameInternal } from './inside.js';
import { openGame, type OpenGame } from './open-game.js';
import { identify } from './options.js';
import type { Game, UseGameOptions } from './types.js';
import { useBeforePaint } from './use-before-paint.js';

/** The same game for as long as the options mean the same one. */
function useOpenGame(options: UseGameOptions): OpenGame {
  const identity = identify(options);
  const [kept, keep] = useState(() => ({ identity, game: openGame(options) }));
  const game = kept.identity === identity ? kept.game : openGame(options);
  if (game !== kept.game) keep({ identity, game });

  // An effect's clean-up would not do: it also runs when the game is merely hidden.
  const shown = useRef(game);
  useBeforePaint(() => {
    if (shown.current !== game) shown.current.retire();
    shown.current = game;
  }, [game]);
  return game;
}

/**
 * Runs a game, for `<Game2048 game={…}/>`, for the parts, or for a view of your own.
 * @throws `GameError` if the rules, the seed or the board are not allowed.
 */
export function useGame(options: UseGameOptions = {}): Game {
  const game = useOpenGame(options);
  const { store, control, actions } = game;
  const snapshot = useSyncExternalStore(
    store.onSnapshot,
    store.getSnapshot,
    () => game.firstSnapshot,
  );
  const storageError = useSyncExternalStore(game.onStorageChange, game.getStorageError, () => null);

  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useBeforePaint(() => game.update(options));
  useBeforePaint(() => {
    const disconnect = game.connect();
    // React subscribes only after the paint, which would show an empty board for one frame.
    if (game.store.getSnapshot() !== game.firstSnapshot) renderAgain();
    return disconnect;
  }, [game]);

  const { ready, best, discarded } = snapshot;
  const session = options.session ?? snapshot.session;
  const change = control?.changeTo(session) ?? snapshot.change;
  const fixedStart = options.fixedStart ?? !!options.board;
  return useMemo(() => {
    const state = session.game;
    const internal: GameInternal = { state, change, store };
    return {
      ...actions,
      ready,
      state,
      session,
      best,
      canUndo: session.cursor > 0,
      canRedo: session.cursor < session.length,
      canRestore: !!discarded && discarded !== session,
      fixedStart,
      storageError,
      internal,
    };
  }, [store, actions, ready, session, change, best, discarded, fixedStart, storageError]);
}
