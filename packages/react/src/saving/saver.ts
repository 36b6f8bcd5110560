import type { Session } from '@2048/core';
import type { Store } from '../store/store.js';
import { createBestScore } from './best.js';
import type { Keys } from './keys.js';
import { createQueue } from './queue.js';
import { createSlots, type Finding } from './slots.js';
import type { AsyncGameStorage, StorageError } from './storage.js';
import { runTask, type Task } from './task.js';
import { weigh, type Verdict } from './weigh.js';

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
  /** The page is about to go, and no answer will be heard. */
  readonly abandon: () => void;
  /** The game is no longer shown. What is unsaved is still written. */
  readonly close: () => void;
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
  const bestScore = createBestScore(keys.best, storage);
  const queue = createQueue({ round, onSuccess, onFailure });
  const inHand = (): Session => store.getSnapshot().session;

  let hasPlayed = false;
  let isUnsaved = false;
  let isBestUnsaved = false;
  let wasStored = false;
  /** Somebody else's stored game that was not taken, and what it is to the one in hand. */
  let rival: { session: Session; verdict: Verdict } | undefined;
  /** Whether storage was read in the present run of rounds, so that a write would not be blind. */
  let hasLooked = false;
  let isClosed = false;

  function meet(stored: Session): void {
    const hand = inHand();
    const { ready } = store.getSnapshot();
    // Until it is played, the game that we started with only stands in for a stored one.
    const isStandIn = !ready || (!hasPlayed && hand === start());
    const verdict = isStandIn ? 'take' : weigh(hand, stored, { isUnsaved, wasStored });
    wasStored = verdict === 'take' || verdict === 'given-up';
    rival = wasStored ? undefined : { session: stored, verdict };
    if (rival) return;

    isUnsaved = false;
    if (ready) store.replace(stored);
    else store.open(stored);
    if (verdict === 'given-up') store.discard(hand);
  }

  function* look(): Task<Finding['kind']> {
    const finding = yield* slots.read();
    hasLooked = true;
    if (finding.kind === 'other') {
      meet(finding.session);
    } else if (finding.kind === 'cleared') {
      rival = undefined;
      wasStored = false;
    } else {
      if (finding.kind === 'behind') isUnsaved = true;
      // What the player has done since may have settled the matter.
      if (rival && isUnsaved) meet(rival.session);
    }
    return finding.kind;
  }

  function* write(): Task {
    const answer = slots.write(inHand());
    const displaced = rival?.verdict === 'conflict' ? rival.session : undefined;
    rival = undefined;
    isUnsaved = wasStored = false;
    if (displaced) store.discard(displaced);
    try {
      yield* answer;
    } catch (cause) {
      isUnsaved = true;
      throw cause;
    }
  }

  function* syncBest(): Task {
    store.raiseBest(yield* bestScore.read());
    if (!isBestUnsaved) return;
    const { best } = store.getSnapshot();
    yield* bestScore.raise(best);
    isBestUnsaved = store.getSnapshot().best > best;
  }

  function* round(): Task<number> {
    const before = yield* look();
    if (!isUnsaved) {
      yield* syncBest();
      return 0;
    }

    yield* write();
    // Only reading it back shows a write that was dropped in silence.
    const after = yield* look();
    if (after === 'same') wasStored = true;
    yield* syncBest();
    if (after === 'same') onSaved();
    if (after !== 'behind') return restAfterWrite();
    if (before === 'behind') throw new Error('The storage did not keep what was written to it.');
    queue.request();
    return lagMs;
  }

  function restAfterWrite(): number {
    if (isClosed) return 0;
    if (queue.isAsync()) return asyncRestMs;
    return inHand().length < longGame ? 0 : longGameRestMs;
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
    finishRound({ code: 'unavailable', cause });
    return !isClosed || (isUnsaved && queue.isAsync() && failures < lastTries);
  }

  function sync(): void {
    if (queue.state() === 'idle') hasLooked = false;
    if (queue.isAsync() || inHand().length >= longGame) queue.request();
    else queue.hurry();
  }

  function syncNow(): void {
    if (queue.state() === 'idle') hasLooked = false;
    queue.hurry();
  }

  /** A game in hand that has lost its place in storage must not end unheard of. */
  function settleRival(): void {
    if (!rival || isUnsaved) return;
    if (rival.verdict === 'keep' && hasPlayed) isUnsaved = true;
    else store.discard(inHand());
  }

  function* unheard(task: Task): Task {
    try {
      yield* task;
    } catch {
      // If the page comes back, the queue tries again.
    }
  }

  store.onPlay(() => {
    hasPlayed = isUnsaved = isBestUnsaved = true;
    sync();
  });

  return {
    load() {
      isClosed = false;
      if (queue.state() !== 'running') syncNow();
    },
    sync,
    syncNow,
    catchUp() {
      if (!queue.isAsync() && queue.state() === 'idle') sync();
    },
    abandon() {
      settleRival();
      if (!isUnsaved) return;
      syncNow();
      // There is no time to wait for our turn. At worst, an earlier write lands after this one.
      if (!queue.isAsync() || !hasLooked || !isUnsaved) return;
      runTask(unheard(write()));
      runTask(unheard(bestScore.raise(store.getSnapshot().best)));
    },
    close() {
      isClosed = true;
      settleRival();
      if (isUnsaved || isBestUnsaved) syncNow();
      else queue.cancel();
    },
  };
}
