// Wires a store to its options, and to storage or a controlling host.
import { createSession, sessionReducer, type Session, type SessionAction } from '@2048/core';
import { keysOf } from '../saving/keys.js';
import { announceWrite, watch } from '../saving/page.js';
import { createSaver } from '../saving/saver.js';
import { createControl, type Control } from '../store/controlled.js';
import type { ActionEvent } from '../store/events.js';
import { createListeners, type Listeners } from '../store/listeners.js';
import { createStore, type Snapshot, type Store } from '../store/store.js';
import { rulesOf } from './options.js';
import type { GameActions, UseGameOptions } from './types.js';

/** A game as React holds it. Making one draws no random number and touches no storage. */
export interface OpenGame {
  readonly store: Store;
  /** What a server renders. */
  readonly firstSnapshot: Snapshot;
  readonly control: Control | undefined;
  readonly actions: GameActions;
  /** Told when whatever plays by itself is to stop. */
  readonly interruptions: Listeners;
  /** Marks the game as helped, and says whether the host allowed that. */
  readonly assist: () => boolean;
  /** Takes the latest callbacks, and the host's session if it owns the game. */
  readonly update: (options: UseGameOptions) => void;
  /** Deals or loads the game, and keeps it saved until the result is called. */
  readonly connect: () => (() => void) | undefined;
  /** Other options have brought another game. This one goes to the host, unless it is kept anyway. */
  readonly retire: () => void;
}

function actionsOf(dispatch: Store['dispatch'], store: Store): GameActions {
  const command = (type: 'restart' | 'retry' | 'continue' | 'undo' | 'redo') => () =>
    void dispatch({ type });
  return {
    move: (direction) => dispatch({ type: 'move', direction })?.changed ?? false,
    dispatch: (action) => void dispatch(action),
    restart: command('restart'),
    retry: command('retry'),
    keepPlaying: command('continue'),
    undo: command('undo'),
    redo: command('redo'),
    restore: store.restore,
    dismissBackup: store.dismissBackup,
    subscribe: store.onAction,
  };
}

export function openGame(initial: UseGameOptions): OpenGame {
  let options = initial;
  const { session, defaultSession, seed, board, storageKey } = initial;
  const rules = rulesOf(initial);
  const isSaved = !session && typeof storageKey === 'string';
  const keys = isSaved ? keysOf({ storageKey, rules, board, seed }) : undefined;

  let first = session ?? defaultSession;
  const start = (): Session => (first ??= createSession({ rules, board, seed }));

  function reduce(before: Session, action: SessionAction): Session {
    const after = sessionReducer(before, action);
    if (action.type !== 'retry') return after;
    if (defaultSession && options.fixedStart) return defaultSession;
    // A restart leaves the host's board, and a retry comes back to it.
    return board && after.origin === 'seed' ? start() : after;
  }

  // A server can only send tiles if the browser is sure to begin with the same ones.
  const ready = !isSaved && (first ?? board ?? seed) !== undefined;
  const emptyBoard = Array.from({ length: rules.rows }, () => Array<number>(rules.columns).fill(0));
  const placeholder = createSession({ rules, board: (ready && board) || emptyBoard, seed: 0 });
  let isDealt = !isSaved && (first ?? seed) !== undefined;
  const store = createStore({
    session: isDealt ? start() : placeholder,
    ready,
    controlled: !!session,
    reduce,
    callbacks: () => options,
  });
  const control = session && createControl(store);
  const saver =
    keys &&
    createSaver({
      store,
      keys,
      start,
      // Merely naming localStorage throws where it is blocked.
      storage: () => options.storage ?? localStorage,
      onError: (error) => options.onStorageError?.(error),
      onWrite: () => announceWrite(keys.best, store),
    });
  const interruptions = createListeners();
  store.onAction(({ action }) => {
    if (action.type === 'replace') interruptions.calls().forEach((call) => call());
  });

  /** A child's effect may act before our own has run, so every action begins with this too. */
  function deal(): void {
    if (isDealt || saver) return;
    isDealt = true;
    store.replace(start());
  }

  function dispatch(action: SessionAction): ActionEvent | undefined {
    deal();
    return store.dispatch(action);
  }

  return {
    store,
    firstSnapshot: store.getSnapshot(),
    control,
    actions: actionsOf(dispatch, store),
    interruptions,
    assist: () => dispatch({ type: 'assist' })?.action.type === 'assist',
    update(latest) {
      options = latest;
      if (latest.session) control?.follow(latest.session);
    },
    connect() {
      deal();
      if (!saver) return undefined;
      const unwatch = watch({ saver, store, key: keys.best, storage: options.storage });
      saver.open();
      return () => {
        unwatch();
        saver.close();
      };
    },
    retire() {
      if (!control && !saver) store.discard(store.getSnapshot().session);
    },
  };
}
