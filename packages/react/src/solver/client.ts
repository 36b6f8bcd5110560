import type { Direction, GameState } from '@2048/core';
import { suggestMove, type SolverRequest, type SolverResponse } from '@2048/core/solver';

/** The part of a `Worker` that the solver uses. */
export type SolverWorker = Pick<Worker, 'postMessage' | 'addEventListener' | 'terminate'>;

type Answer = (direction: Direction | null) => void;

/** Asks a worker for moves, and searches on this thread if there is none or it fails. */
export interface Client {
  /** Calls `answer` later, unless the result is called first. A new question replaces the last. */
  ask(state: GameState, timeMs: number, answer: Answer): () => void;
  close(): void;
}

/**
 * How long a worker may stay silent before it counts as failed. It may have to load, and to finish
 * a dropped search first, and each search may take five times its `timeMs`.
 */
function patienceMs(timeMs: number): number {
  return 5000 + 10 * timeMs;
}

/** Short enough to leave most of a frame to the page. */
const mainThreadMs = 5;

export function createClient(
  createWorker: () => SolverWorker | undefined,
  onFallback: () => void,
): Client {
  let worker: SolverWorker | undefined;
  let failed = false;
  let lastId = 0;
  let pending: { id: number; state: GameState; timeMs: number; answer: Answer } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(direction: Direction | null): void {
    const question = pending;
    drop();
    question?.answer(direction);
  }

  function drop(): void {
    clearTimeout(timer);
    pending = undefined;
  }

  function stopWorker(): void {
    worker?.terminate();
    worker = undefined;
  }

  function fallBack(): void {
    stopWorker();
    if (!failed) onFallback();
    failed = true;
    clearTimeout(timer);
    if (!pending) return;
    const { state, timeMs } = pending;
    timer = setTimeout(() =>
      finish(suggestMove(state, { timeMs: Math.min(timeMs, mainThreadMs) })),
    );
  }

  function startWorker(): SolverWorker | undefined {
    const started = createWorker();
    started?.addEventListener('error', fallBack);
    started?.addEventListener('message', ({ data }: MessageEvent<SolverResponse | null>) => {
      if (!data || !pending || data.id !== pending.id) return;
      if ('error' in data) fallBack();
      else finish(data.direction);
    });
    return started;
  }

  return {
    ask(state, timeMs, answer) {
      drop();
      const id = ++lastId;
      pending = { id, state, timeMs, answer };
      timer = setTimeout(fallBack, patienceMs(timeMs));
      try {
        if (!failed) worker ??= startWorker();
        const request: SolverRequest = { id, state, options: { timeMs } };
        if (worker) worker.postMessage(request);
        else fallBack();
      } catch {
        // There is no Worker here, or the page's policy forbids this one.
        fallBack();
      }
      return () => {
        if (pending?.id === id) drop();
      };
    },

    close() {
      drop();
      stopWorker();
    },
  };
}
