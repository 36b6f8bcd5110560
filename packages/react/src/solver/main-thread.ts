// Stands in for a worker that is missing or has failed. It is loaded only then.
import { evaluateMoves, serveSolver, type SolverRequest } from '@2048/core/solver';
import type { Request, Response } from './worker.js';

/** Short enough to leave most of a frame to the page. */
const longestSearchMs = 5;

/** A worker would go on to solve a small game, which takes too much of a page's time and memory. */
function searchBriefly({ id, state, options }: SolverRequest): Response {
  const timeMs = Math.min(options?.timeMs ?? Infinity, longestSearchMs);
  const values = evaluateMoves(state, { timeMs });
  return { id, direction: values[0]?.direction ?? null, values, exact: false };
}

/** Serves on this thread, in short turns. It gives the function that takes the requests. */
export function serveHere(respond: (response: Response) => void): (request: Request) => void {
  let receive: ((event: object) => void) | undefined;
  serveSolver({ addEventListener: (_, listener) => (receive = listener), postMessage: respond });
  return (request) => {
    if ('options' in request) respond(searchBriefly(request));
    else receive?.({ data: request });
  };
}
