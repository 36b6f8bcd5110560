import type { Session } from '@2048/core';
import type { StorageError } from '../store/events.js';
import { callAside } from '../store/listeners.js';
import { createScheduler } from './scheduler.js';
import { createSync, type SyncOptions, type Write } from './sync.js';
import { waitFor, type Task } from './task.js';

export interface SaverOptions extends SyncOptions {
  /** Told when a problem with storage begins. */
  readonly onError: (error: StorageError) => void;
  readonly onWrite: () => void;
}

/** Keeps a store and its storage in step: it reads, writes what differs, and reads again. */
export interface Saver {
  /** Opens the store with the stored game. After `close`, it takes up its work again. */
  readonly open: () => void;
  /** Reads and writes: at once, unless that is costly. */
  readonly sync: () => void;
  /** The same, at once in any case. */
  readonly syncNow: () => void;
  /** The game is no longer shown. What is unsaved is still written, or else goes to `onDiscard`. */
  readonly close: () => void;
  /** The same, as the page is about to go, when no answer will be heard. */
  readonly closePage: () => void;
  readonly isAsync: () => boolean;
}

/** Writing a game takes time in proportion to its moves. Below this, that is not noticed. */
const longGame = 1000;
const longGameIntervalMs = 500;
const asyncIntervalMs = 1000;
const firstRetryMs = 500;
const longestRetryMs = 15_000;
/** How often in a row a server may fail before a closed game stops trying. */
const lastRetries = 8;

export function createSaver(options: SaverOptions): Saver {
  const { store, storage, start, onError, onWrite } = options;
  const { pull, isDirty, hasChanges, partingWrite } = createSync(options);
  const scheduler = createScheduler(round);
  const { isAsync } = scheduler;
  const isLong = (): boolean => store.getSnapshot().session.length >= longGame;

  let isClosed = false;
  let hasLoaded = false;
  let failures = 0;
  /** The last writes, and how many reads in a row have not shown them. */
  let unconfirmed: readonly Write[] = [];
  let misses = 0;
  let abandoned: Session | undefined;

  function report(error: StorageError | undefined): void {
    const { storageError: before, loadFailed } = store.getSnapshot();
    const storageError = error?.code ?? null;
    if (storageError === before && loadFailed === !hasLoaded) return;
    store.update({ storageError, loadFailed: !hasLoaded });
    if (error && storageError !== before) callAside(() => onError(error));
  }

  /** Only the host can still keep the game. */
  function abandon(): void {
    const { session } = store.getSnapshot();
    if (!isDirty() || session === abandoned) return;
    abandoned = session;
    store.discard(session);
  }

  function* push(writes: readonly Write[]): Task {
    const errors: unknown[] = [];
    for (const write of writes) {
      try {
        yield* waitFor(storage().setItem(write.key, write.text));
        unconfirmed = [...unconfirmed, write];
        write.done?.();
      } catch (error) {
        // A storage that is too full for the game may have room for the score. A server is retried.
        errors.push(error);
        if (isAsync()) break;
      }
    }
    if (errors.length > 0) throw errors[0];
    onWrite();
  }

  function* exchange(): Task<number | undefined> {
    const { writes, isMissing, problem } = yield* pull(scheduler.hasLateRequests());
    hasLoaded = true;
    misses = writes.length > 0 && unconfirmed.some(isMissing) ? misses + 1 : 0;
    unconfirmed = [];
    if (writes.length > 0) yield* push(writes);
    // A storage may be slow to show a write, so it gets a second chance.
    if (misses > 1) throw new Error('The storage did not keep what was written to it.');
    failures = 0;
    report(problem);

    if (writes.length === 0) return undefined;
    if (misses > 0) return firstRetryMs;
    // After a backup, the game follows before another device can write again.
    if (isClosed || !writes.some(({ key }) => options.keys.games.includes(key))) return 0;
    return isAsync() ? asyncIntervalMs : isLong() ? longGameIntervalMs : 0;
  }

  function* round(): Task<number | undefined> {
    try {
      return yield* exchange();
    } catch (cause) {
      // The player gets a game all the same. Each write has a read before it, so the stored one is safe.
      if (!store.getSnapshot().ready) store.replace(start());
      report({ code: 'unavailable', cause });
      failures += 1;
      const retries = isClosed
        ? isAsync() && hasChanges() && failures < lastRetries
        : isAsync() || hasChanges();
      if (retries) return Math.min(firstRetryMs * 2 ** (failures - 1), longestRetryMs);
      if (isClosed) abandon();
      return undefined;
    }
  }

  function sync(): void {
    if (isAsync() || isLong() || misses > 0) scheduler.request();
    else scheduler.hurry();
  }

  function close(): void {
    if (!isClosed) failures = Math.min(failures, 1);
    isClosed = true;
    if (!scheduler.isIdle()) scheduler.hurry();
  }

  let seen = store.getSnapshot();
  store.onSnapshot(() => {
    const before = seen;
    seen = store.getSnapshot();
    const isNews = seen.session !== before.session || seen.backups.length < before.backups.length;
    if (isNews && hasChanges()) sync();
  });

  return {
    open() {
      isClosed = false;
      scheduler.hurry();
    },
    sync,
    syncNow: scheduler.hurry,
    close,
    closePage() {
      close();
      if (!isAsync() || !isDirty()) return;
      const { key, text } = partingWrite();
      if (failures > 0) abandon();
      new Promise((resolve) => resolve(storage().setItem(key, text))).catch(abandon);
    },
    isAsync,
  };
}
