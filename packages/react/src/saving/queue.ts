import { runTask, type Task } from './task.js';

export interface QueueOptions {
  /** One exchange with storage. It gives how long to rest afterwards, in milliseconds. */
  readonly round: () => Task<number>;
  /** Told how each round ended. */
  readonly onSuccess: () => void;
  /** Says whether to try again, after this many failures in a row. */
  readonly onFailure: (cause: unknown, failures: number) => boolean;
  /** Told when a run of rounds ends. */
  readonly onIdle: () => void;
}

/** Runs rounds one at a time. However many are asked for meanwhile, one follows. */
export interface Queue {
  /** Asks for a round, after the present one and its rest. */
  readonly request: () => void;
  /** Asks for a round, and cuts a rest short. */
  readonly hurry: () => void;
  /** Forgets a round that is waiting for its turn. */
  readonly cancel: () => void;
  readonly state: () => 'idle' | 'running' | 'resting';
  /** Whether storage has ever answered with a promise. */
  readonly isAsync: () => boolean;
}

const firstRetryMs = 500;
const longestRetryMs = 15_000;

/** It doubles each time it runs out, so that a storage that is merely very slow gets through. */
const firstPatienceMs = 8000;
const longestPatienceMs = 64_000;

export function createQueue({ round, onSuccess, onFailure, onIdle }: QueueOptions): Queue {
  let state: ReturnType<Queue['state']> = 'idle';
  let isWanted = false;
  let isAsync = false;
  let failures = 0;
  let patienceMs = firstPatienceMs;
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  function withDeadline(reply: PromiseLike<unknown>): Promise<unknown> {
    isAsync = true;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`The storage did not answer within ${patienceMs / 1000} s.`));
        patienceMs = Math.min(patienceMs * 2, longestPatienceMs);
        // A write that was given up on may still land, on top of a later one.
        reply.then(request, request);
      }, patienceMs);
      Promise.resolve(reply)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  function* roundAndRest(): Task {
    let restMs: number;
    try {
      restMs = yield* round();
      failures = 0;
      onSuccess();
    } catch (cause) {
      restMs = Math.min(firstRetryMs * 2 ** failures, longestRetryMs);
      failures += 1;
      isWanted = onFailure(cause, failures);
      if (!isWanted) restMs = 0;
    }
    state = 'resting';
    if (restMs > 0) restTimer = setTimeout(takeNext, restMs);
    else takeNext();
  }

  /** Ends any rest, and runs the round that is wanted, if one is. */
  function takeNext(): void {
    clearTimeout(restTimer);
    state = isWanted ? 'running' : 'idle';
    if (!isWanted) return onIdle();
    isWanted = false;
    runTask(roundAndRest(), withDeadline);
  }

  function request(): void {
    isWanted = true;
    if (state === 'idle') takeNext();
  }

  return {
    request,
    hurry() {
      isWanted = true;
      if (state !== 'running') takeNext();
    },
    cancel() {
      isWanted = false;
      if (state === 'resting') takeNext();
    },
    state: () => state,
    isAsync: () => isAsync,
  };
}
