import type { Store } from '../store/store.js';
import type { AsyncGameStorage } from './storage.js';
import { waitFor, type Task } from './task.js';

/** Keeps a store's best score and the stored one in step. Its tasks throw what the storage throws. */
export interface BestScore {
  readonly isUnsaved: () => boolean;
  readonly played: () => void;
  /** Reads the stored score, and then does as `write`. */
  readonly sync: () => Task;
  /** If the player has played, writes a score that beats the one that was last read. */
  readonly write: () => Task;
}

export function createBestScore(
  store: Store,
  key: string,
  storage: () => AsyncGameStorage,
): BestScore {
  /** A score that could not be read is never written over. */
  let stored: number | undefined;
  let isUnsaved = false;

  function* write(): Task {
    if (!isUnsaved || stored === undefined) return;
    const { best } = store.getSnapshot();
    if (best > stored) yield* waitFor(storage().setItem(key, String(best)));
    isUnsaved = store.getSnapshot().best > best;
  }

  return {
    isUnsaved: () => isUnsaved,
    played() {
      isUnsaved = true;
    },
    *sync() {
      const score = Number(yield* waitFor(storage().getItem(key)));
      stored = Number.isFinite(score) && score > 0 ? score : 0;
      store.raiseBest(stored);
      yield* write();
    },
    write,
  };
}
