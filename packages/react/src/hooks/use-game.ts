'use client';

import { createGame } from '@2048/core';
import { useMemo, useState } from 'react';
import { createStore, type Snapshot, type Store } from '../state/store.js';
import type { Game, UseGameOptions } from './types.js';
import { useBeforePaint } from './use-before-paint.js';

/** Equal for options that mean the same game, however they are spelled. */
function identify({ session, rules, seed, board, storageKey }: UseGameOptions): string {
  const game = session?.game ?? createGame({ rules, board, seed: seed === undefined ? 0 : seed });
  return JSON.stringify([!session, game.rules, seed === undefined || game.seed, board, storageKey]);
}

/**
 * Runs a game, for `<Game2048 game={…}/>`, for the parts, or for a view of your own.
 * @throws `GameError` if the rules, the seed or the board are not allowed.
 */
export function useGame(options: UseGameOptions = {}): Game {
  const identity = identify(options);
  const open = (): [string, Store, Snapshot] => [identity, ...createStore(options)];
  const [[keptIdentity, store, snapshot], keep] = useState(open);
  // React runs this function again at once, so nothing of the old game is rendered.
  if (keptIdentity !== identity) keep(open());

  useBeforePaint(() => store.update(options));
  useBeforePaint(() => store.connect((next) => keep([identity, store, next])), [identity, store]);

  const session = options.session ?? snapshot.session;
  const fixedStart = !!options.board;
  return useMemo(
    () => ({
      ...store.actions,
      ...snapshot,
      session,
      state: session.game,

      canUndo: session.cursor > 0,
      canRedo: session.cursor < session.length,
      fixedStart,
    }),
    [store, snapshot, session, fixedStart],
  );
}
