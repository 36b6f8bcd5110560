import type { Session } from '@2048/core';
import type { Store } from '../store/store.js';
import { createBestScore } from './best.js';
import type { Keys } from './keys.js';
import { createLedger } from './ledger.js';
import { createQueue } from './queue.js';
import { createSlots, type Finding } from './slots.js';
import type { AsyncGameStorage, StorageError } from './storage.js';
import { runUnheard, type Task } from './task.js';

export interface SaverOptions {
  readonly store: Store;
  readonly keys: Keys;
  /** Gives the host's latest storage. It may throw. */
  readonly storage: () => AsyncGameStorage;
  /** Gives the game to open if none is stored. */
  readonly start: () => Session;
  /** Told after every exchange with storage what is wrong with it, if anything. */
  readonly onProblem: (problem: StorageError | undefined) => void;
  /** Told when storage is seen to hold a game that was just written. */
  readonly onSaved: () => void;
}

/** Keeps a store and its storage in step. It writes only because the player has played. */
export interface Saver {
  /** Opens the store with the stored game. After `close`, it takes up its work again. */
  readonly load: () => void;
  /** Looks for news, and saves what is unsaved: at once, unless that is costly. */
  readonly sync: () => void;
  /** The same, without waiting for a rest to end. */
  readonly syncNow: () => void;
  /** Looks for news only if they are to be had on the spot. */
  readonly catchUp: () => void;
  /** The game is no longer shown. What is unsaved is still written, or else handed to the host. */
  readonly close: () => void;
  /** The same, as the page is about to go, when no answer will be heard. */
  readonly abandon: () => void;
}

/** Writing a game takes time in proportion to its moves. Below this, that is not noticed. */
const longGame = 1000;
const longGameRestMs = 500;
const asyncRestMs = 1000;
/** How long a storage gets to show a write that it has accepted. */
const lagMs = 500;
/** How often in a row a server may fail before a closed game stops trying. */
const lastTries = 8;

export function createSaver(options: SaverOptions): Saver {
  const { store, keys, storage, start, onProblem, onSaved } = options;
  const slots = createSlots(keys.slots, storage);
  const ledger = createLedger(store, start);
  const best = createBestScore(store, keys.best, storage);
  const queue = createQueue({ round, onSuccess, onFailure, onIdle: () => (hasLooked = false) });
  const isLong = (): boolean => store.getSnapshot().session.length >= longGame;

  /** Whether storage was read in the present run of rounds, so that a write would not be blind. */
  let hasLooked = false;
  let isClosed = false;

  function* look(): Task<Finding['kind']> {
    const finding = yield* slots.read();
    hasLooked = true;
    ledger.found(finding);
    if (isClosed) ledger.left();
    return finding.kind;
  }

  function* write(): Task {
    const answer = slots.write(store.getSnapshot().session);
    ledger.sent();
    try {
      yield* answer;
    } catch (cause) {
      ledger.refused();
      throw cause;
    }
  }

  function* round(): Task<number> {
    const before = yield* look();
    if (!ledger.isUnsaved()) {
      yield* best.sync();
      return 0;
    }

    yield* write();
    // Only reading it back shows a write that was dropped in silence.
    const after = yield* look();
    yield* best.sync();
    if (after === 'same') onSaved();
    if (after === 'behind' && before === 'behind') {
      throw new Error('The storage did not keep what was written to it.');
    }
    if (ledger.isUnsaved()) queue.request();
    return after === 'behind' ? lagMs : restAfterWrite();
  }

  function restAfterWrite(): number {
    if (isClosed) return 0;
    if (queue.isAsync()) return asyncRestMs;
    return isLong() ? longGameRestMs : 0;
  }

  function finishRound(problem: StorageError | undefined): void {
    // After a failed load the player gets a game too. Every write begins with a read, so what
    // could not be read is safe.
    if (!store.getSnapshot().ready) store.open(start());
    onProblem(problem);
  }

  function onSuccess(): void {
    finishRound(slots.problem());
  }

  function onFailure(cause: unknown, failures: number): boolean {
    hasLooked = false;
    // A storage that is too full for the game may still have room for the score.
    if (!queue.isAsync()) runUnheard(best.sync());
    finishRound({ code: 'unavailable', cause });
    if (!isClosed) return true;
    if (!ledger.isUnsaved()) return false;
    const triesAgain = queue.isAsync() && failures < lastTries;
    if (!triesAgain) ledger.handOver();
    return triesAgain;
  }

  function sync(): void {
    if (queue.isAsync() || isLong()) queue.request();
    else queue.hurry();
  }

  function close(): void {
    isClosed = true;
    ledger.left();
    if (ledger.isUnsaved() || best.isUnsaved()) queue.hurry();
    else queue.cancel();
  }

  function abandon(): void {
    close();
    if (!queue.isAsync() || !ledger.isUnsaved()) return;
    if (!hasLooked) return ledger.handOver();
    // There is no time to wait for our turn. At worst, an earlier write lands after this one.
    runUnheard(write());
    runUnheard(best.write());
  }

  store.onPlay(() => {
    ledger.played();
    best.played();
    sync();
  });

  return {
    load() {
      isClosed = false;
      if (queue.state() !== 'running') queue.hurry();
    },
    sync,
    syncNow: queue.hurry,
    catchUp() {
      if (!queue.isAsync() && queue.state() === 'idle') sync();
    },
    close,
    abandon,
  };
}
