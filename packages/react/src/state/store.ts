import {
  createSession,
  sessionReducer,
  toBoard,
  type Session,
  type SessionAction,
} from '@2048/core';
import { createAutosave, type Progress } from './autosave.js';
import { openSave } from './save.js';
import type { ActionEvent, Game, GameActions, UseGameOptions } from '../hooks/types.js';

export type Snapshot = Pick<Game, 'ready' | 'session' | 'best' | 'storageError'>;

/** One game outside React, so that every action builds on the last, rendered or not. */
export interface Store {
  readonly actions: GameActions;

  /** Takes the latest callbacks, and the host's session if it owns the game. */
  readonly update: (options: UseGameOptions) => void;
  /** Opens the saved game if there is one, then shows and saves it until the result is called. */
  readonly connect: (show: (snapshot: Snapshot) => void) => () => void;
}

/** The score that a session may set as the best. */
function fairScore(session: Session): number {
  return session.assisted ? 0 : session.game.score;
}

function emptied({ game }: Session): Session {
  return createSession({ board: toBoard({ ...game, tiles: [] }), rules: game.rules, seed: 0 });
}

/** Gives the store, and what to render until it is connected. */
export function createStore(initial: UseGameOptions): [Store, Snapshot] {
  let options = initial;
  const start = initial.session ?? createSession(initial);
  const progress: Progress = { session: start, best: 0 };
  let show: ((snapshot: Snapshot) => void) | undefined;
  const listeners = new Set<(event: ActionEvent) => void>();

  const autosave =
    initial.session || typeof initial.storageKey !== 'string'
      ? undefined
      : createAutosave(
          openSave(initial, start.game.rules),
          progress,
          () => options.storage,
          publish,
        );

  // A server can only send the position if the browser is sure to begin with the same one.
  const ready = !autosave && (initial.session ?? initial.board ?? initial.seed) !== undefined;
  let snapshot: Snapshot = {
    ready,
    session: ready ? start : emptied(start),
    best: fairScore(start),
    storageError: null,
  };

  function publish(): void {
    const { session, error } = progress;
    // A move that a controlling host has not taken yet sets no best score.
    const best = (progress.best = Math.max(progress.best, fairScore(options.session ?? session)));
    const storageError = error?.code ?? null;
    const isNewError = storageError !== snapshot.storageError;
    if (session === snapshot.session && best === snapshot.best && !isNewError) return;
    snapshot = { ready: true, session, best, storageError };
    show?.(snapshot);
    if (error && isNewError) options.onStorageError?.(error);
  }

  function report(action: SessionAction, session: Session): void {
    const { onSessionChange, onMove, onWin, onLose } = options;
    const { game: state } = session;
    const { events, status } = state;
    onSessionChange?.(session);
    if (!events || (action.type !== 'move' && action.type !== 'continue')) return;
    const event = { direction: events.direction, events, state, session };
    if (action.type === 'move') onMove?.(event);
    if (status === 'won') onWin?.(event);
    if (status === 'lost') onLose?.(event);
  }

  function dispatch(action: SessionAction): boolean {
    const seen = progress.session;
    autosave?.refresh();
    const before = progress.session;
    // A tab that was behind must not throw away a game that its player has not seen.
    const isBlind = before !== seen && (action.type === 'restart' || action.type === 'retry');
    // A restart leaves the host's board, and a retry comes back to it.
    const returns = action.type === 'retry' && before.origin !== start.origin && initial.board;
    const after = isBlind ? before : returns ? start : sessionReducer(before, action);
    const changed = after !== before;
    if (changed) {
      progress.session = after;
      publish();
      autosave?.changed();
      report(action, after);
    }
    for (const listener of listeners) listener({ action, changed });
    return changed;
  }

  const command = (type: 'restart' | 'retry' | 'continue' | 'undo' | 'redo') => () =>
    void dispatch({ type });

  const store: Store = {
    actions: {
      move: (direction) => dispatch({ type: 'move', direction }),
      dispatch: (action) => void dispatch(action),
      restart: command('restart'),
      retry: command('retry'),
      keepPlaying: command('continue'),
      undo: command('undo'),
      redo: command('redo'),
      subscribe(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    },

    update(latest) {
      options = latest;
      if (!latest.session) return;
      // This also drops a change that the host did not take.
      progress.session = latest.session;
      if (fairScore(latest.session) > snapshot.best) publish();
    },

    connect(listener) {
      autosave?.refresh();
      publish();
      show = listener;
      show(snapshot);
      const unwatch = autosave?.watch();
      return () => {
        show = undefined;
        unwatch?.();
      };
    },
  };
  return [store, snapshot];
}
