'use client';

import { useMemo, useReducer, useRef, useState, useSyncExternalStore } from 'react';
import { firstOnOffer, isDisplaced } from '../store/backups.js';
import { fairScore } from '../store/store.js';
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
  const { store, control, actions, interruptions, assist } = game;
  const snapshot = useSyncExternalStore(
    store.onSnapshot,
    store.getSnapshot,
    () => game.firstSnapshot,
  );
  const { watchStorage = true } = options;

  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  useBeforePaint(() => game.update(options));
  useBeforePaint(() => {
    const disconnect = game.connect();
    // React subscribes only after the paint, which would show an empty board for one frame.
    if (game.store.getSnapshot() !== game.firstSnapshot) renderAgain();
    return watchStorage ? disconnect : disconnect?.();
  }, [game, watchStorage]);

  const { ready, storageError, loadFailed } = snapshot;
  const session = options.session ?? snapshot.session;
  const change = control?.changeTo(session) ?? snapshot.change;
  const fixedStart = options.fixedStart ?? !!options.board;
  const best = Math.max(options.best ?? snapshot.best, fairScore(session));
  const offer = useMemo(() => firstOnOffer(snapshot.backups, session), [snapshot.backups, session]);
  return useMemo(() => {
    const state = session.game;
    const internal: GameInternal = { state, change, interruptions, assist };
    return {
      ...actions,
      ready,
      state,
      session,
      best,
      canUndo: session.cursor > 0,
      canRedo: session.cursor < session.length,
      canRestore: !!offer,
      backup: offer && isDisplaced(offer) ? offer.session : null,
      fixedStart,
      storageError,
      loadFailed,
      internal,
    };
  }, [
    actions,
    interruptions,
    assist,
    ready,
    session,
    change,
    best,
    offer,
    fixedStart,
    storageError,
    loadFailed,
  ]);
}
