// Stands in for a worker that is missing or has failed. It is loaded only then.
import type { GameState } from '@2048/core';
import {
  evaluateMoves,
  serveSolver,
  type MoveValue,
  type ReviewRequest,
  type ReviewResponse,
  type SolverResponse,
} from '@2048/core/solver';

/** Short enough to leave most of a frame to the page. */
const longestSearchMs = 5;

export function searchBriefly(state: GameState, timeMs: number): MoveValue[] {
  return evaluateMoves(state, { timeMs: Math.min(timeMs, longestSearchMs) });
}

/** Reviews in short turns on this thread. It gives the function that takes the requests. */
export function serveReviews(
  onResponse: (response: ReviewResponse) => void,
): (request: ReviewRequest) => void {
  let receive: ((event: object) => void) | undefined;
  serveSolver({
    addEventListener: (_, listener) => (receive = listener),
    postMessage(response: SolverResponse | ReviewResponse) {
      if (!('direction' in response)) onResponse(response);
    },
  });
  return (request) => receive?.({ data: request });
}
