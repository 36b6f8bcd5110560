import type { AsyncGameStorage } from './storage.js';
import { waitFor, type Task } from './task.js';

/** The best score's place in storage. Both methods throw what the storage throws. */
export interface BestScore {
  readonly read: () => Task<number>;
  /** Writes `score` if it beats the one that was last read. */
  readonly raise: (score: number) => Task;
}

export function createBestScore(key: string, storage: () => AsyncGameStorage): BestScore {
  // Nothing beats a score that could not be read.
  let stored = Infinity;
  return {
    *read() {
      const score = Number(yield* waitFor(storage().getItem(key)));
      stored = Number.isFinite(score) && score > 0 ? score : 0;
      return stored;
    },
    *raise(score) {
      if (score > stored) yield* waitFor(storage().setItem(key, String(score)));
    },
  };
}
