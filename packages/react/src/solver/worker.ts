/** The part of a `Worker` that the solver uses. */
export type SolverWorker = Pick<Worker, 'postMessage' | 'addEventListener' | 'terminate'>;

/** How long a worker may take to load and say something, before it counts as failed. */
export const patienceMs = 5000;

let lastId = 0;

/** One count for the page, since a host may hand the same worker to several hooks. */
export function nextRequestId(): number {
  return ++lastId;
}

/** Gives `undefined` if there is no `Worker` here, or the page's policy forbids this one. */
export function tryToStart(create: () => SolverWorker | undefined): SolverWorker | undefined {
  try {
    return create();
  } catch {
    return undefined;
  }
}

/** Fetches the search for this thread. Nothing else here may import more than types from it. */
export function loadSearch(): Promise<typeof import('./main-thread.js')> {
  return import('./main-thread.js');
}

export function asError(reason: unknown): Error {
  return reason instanceof Error ? reason : new Error(String(reason));
}
