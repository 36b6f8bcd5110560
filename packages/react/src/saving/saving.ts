import type { Session, SessionAction } from '@2048/core';
import { callAside, createListeners } from '../store/listeners.js';
import type { Store } from '../store/store.js';
import type { Keys } from './keys.js';
import { tellNeighbours, watchPage } from './page.js';
import { createSaver } from './saver.js';
import type { AsyncGameStorage, StorageError, StorageErrorCode } from './storage.js';

interface SavingOptions {
  readonly store: Store;
  readonly keys: Keys;
  readonly start: () => Session;
  /** Gives the host's latest options. */
  readonly options: () => {
    readonly storage?: AsyncGameStorage | undefined;
    readonly onStorageError?: ((error: StorageError) => void) | undefined;
  };
}

/** A saver on a page, and what its host is told. */
export interface Saving {
  /** Loads the game, and follows other tabs until the result is called. */
  readonly connect: () => () => void;
  /** Takes in news that were missed, and says whether `action` still makes sense after them. */
  readonly admits: (action: SessionAction) => boolean;
  readonly errorCode: () => StorageErrorCode | null;
  readonly onErrorChange: (listener: () => void) => () => void;
}

export function createSaving({ store, keys, start, options }: SavingOptions): Saving {
  const errorChanges = createListeners();
  let errorCode: StorageErrorCode | null = null;

  const saver = createSaver({
    store,
    keys,
    start,
    // Merely naming localStorage throws where it is blocked.
    storage: () => options().storage ?? localStorage,
    onSaved: () => tellNeighbours(keys),
    onProblem(problem) {
      if ((problem?.code ?? null) === errorCode) return;
      errorCode = problem?.code ?? null;
      errorChanges.tell();
      if (problem) callAside(() => options().onStorageError?.(problem));
    },
  });

  return {
    connect() {
      const startSeed = start().game.seed;
      const unwatch = watchPage({ keys, saver, startSeed });
      const unsubscribe = options().storage?.subscribe?.(saver.sync);
      saver.load();
      return () => {
        unwatch();
        unsubscribe?.();
        saver.close();
      };
    },

    admits({ type }) {
      const seen = store.getSnapshot();
      saver.catchUp();
      const { session } = store.getSnapshot();
      if (!seen.ready || session === seen.session) return true;
      // The player has not seen this position. A move in the same game can be undone; giving the
      // game up, editing it or marking it as assisted was meant for another.
      return type === 'move' && session.game.seed === seen.session.game.seed;
    },

    errorCode: () => errorCode,
    onErrorChange: errorChanges.add,
  };
}
