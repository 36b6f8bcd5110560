import type {
  PuzzleRequest,
  PuzzleResponse,
  ReviewRequest,
  ReviewResponse,
  SolverRequest,
  SolverResponse,
} from '@2048/core/solver';

/** The part of a `Worker` that the solver uses. */
export type SolverWorker = Pick<Worker, 'postMessage' | 'addEventListener' | 'terminate'>;

export type Request = SolverRequest | ReviewRequest | PuzzleRequest;
export type Response = SolverResponse | ReviewResponse | PuzzleResponse;

/** Fetches the search for this thread. Nothing else here may import more than types from it. */
export function loadSearch(): Promise<typeof import('./main-thread.js')> {
  return import('./main-thread.js');
}
