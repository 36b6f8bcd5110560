import { runTask, type Task } from './task.js';

/** Runs rounds one at a time. However many are asked for meanwhile, one follows. */
export interface Scheduler {
  /** Asks for a round, after any delay that the last one set. */
  readonly request: () => void;
  /** Asks for a round, and cuts that delay short. */
  readonly hurry: () => void;
  readonly isIdle: () => boolean;
  /** Whether storage has ever answered with a promise. */
  readonly isAsync: () => boolean;
  /** Whether a request that timed out is still open, and so may yet take effect. */
  readonly hasLateRequests: () => boolean;
}

/** It doubles each time it runs out, so that a storage that is merely very slow gets through. */
const firstTimeoutMs = 8000;
const longestTimeoutMs = 64_000;

/** `round` handles its own errors, and gives the delay until the next one if it needs another. */
export function createScheduler(round: () => Task<number | undefined>): Scheduler {
  let state: 'idle' | 'running' | 'waiting' = 'idle';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRequested = false;
  let isAsync = false;
  let timeoutMs = firstTimeoutMs;
  let lateRequests = 0;

  function withTimeout(reply: Promise<unknown>): Promise<unknown> {
    isAsync = true;
    function arriveLate(): void {
      lateRequests -= 1;
      request();
    }
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => {
        reject(new Error(`The storage did not answer within ${timeoutMs / 1000} s.`));
        timeoutMs = Math.min(timeoutMs * 2, longestTimeoutMs);
        lateRequests += 1;
        reply.then(arriveLate, arriveLate);
      }, timeoutMs);
      reply.then(resolve, reject).finally(() => clearTimeout(timeout));
    });
  }

  function* run(): Task {
    let delayMs: number | undefined;
    do {
      isRequested = false;
      delayMs = yield* round();
    } while (delayMs === 0 || (delayMs === undefined && isRequested));
    state = delayMs ? 'waiting' : 'idle';
    if (delayMs) timer = setTimeout(hurry, delayMs);
  }

  function hurry(): void {
    isRequested = true;
    if (state === 'running') return;
    clearTimeout(timer);
    state = 'running';
    runTask(run(), withTimeout);
  }

  function request(): void {
    if (state !== 'waiting') hurry();
  }

  return {
    request,
    hurry,
    isIdle: () => state === 'idle',
    isAsync: () => isAsync,
    hasLateRequests: () => lateRequests > 0,
  };
}
