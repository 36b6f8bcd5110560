import type { Session } from '@2048/core';
import type { Save } from './save.js';
import type { GameStorage, StorageError } from '../hooks/types.js';

/** What a game and its storage keep in step. */
export interface Progress {
  session: Session;
  best: number;
  error?: StorageError | undefined;
}

export interface Autosave {
  /** Takes in what another tab saved, unless this one is in the midst of playing. */
  refresh(): void;
  /** Saves the session, now or shortly. */
  changed(): void;
  /** Follows other tabs, and saves when the page goes away, until the result is called. */
  watch(): () => void;
}

/**
 * Writing a save takes time in proportion to its moves. Up to this many, that is too little to
 * notice, and every move is saved at once. A longer game is saved shortly after its moves.
 */
const longGame = 1000;
const longGameDelayMs = 500;

/** Keeps `progress` in step with storage, and calls `publish` when it may have changed it. */
export function createAutosave(
  save: Save,
  progress: Progress,
  customStorage: () => GameStorage | undefined,
  publish: () => void,
): Autosave {
  let unsaved = true;
  let syncing = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function sync(): void {
    // A custom storage may notify us of our own write, from within setItem.
    if (syncing) return;
    syncing = true;
    clearTimeout(timer);
    timer = undefined;
    try {
      // Merely naming localStorage throws where it is blocked.
      const storage = customStorage() ?? localStorage;
      const newer = save.pull(storage);
      if (newer) progress.session = newer;
      progress.best = save.raiseBest(storage, progress.best);
      if (unsaved && !newer) save.push(storage, progress.session);
      unsaved = false;
      progress.error = save.problem;
    } catch (cause) {
      progress.error = { code: 'unavailable', cause };
    }
    syncing = false;
    publish();
  }

  return {
    refresh() {
      if (!timer) sync();
    },

    changed() {
      unsaved = true;
      if (progress.session.length < longGame) sync();
      else timer ??= setTimeout(sync, longGameDelayMs);
    },

    watch() {
      const types = ['pagehide', 'visibilitychange', 'storage'];
      const unsubscribe = customStorage()?.subscribe?.(sync);
      for (const type of types) addEventListener(type, sync);
      return () => {
        for (const type of types) removeEventListener(type, sync);
        unsubscribe?.();
        if (timer) sync();
      };
    },
  };
}
