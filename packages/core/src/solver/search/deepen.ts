// Decides how deep a search goes, and for which moves, in the time that it has.
import type { Budget } from './budget.js';

/** The risk, from 0 to 1, of a legal move when looking `depth` moves ahead, that move included. */
export type Search = (direction: number, depth: number) => number;

/** A legal move, and its risk at the greatest depth that it was searched to. */
export interface Candidate {
  readonly direction: number;
  readonly risk: number;
}

/** The greatest `depth` that can be asked for. */
export const maxDepth = 12;

/** How a timed search spends its time, which depends on how far its shallow values can be trusted. */
export interface Pacing {
  readonly maxDepth: number;
  /** A move this many times as risky as the best is not searched any deeper. */
  readonly hopeless: number;
  /**
   * How many times `timeMs` a choice between these risks deserves. Searches stop short of it, so
   * that over a game the time used comes to about `timeMs` a move.
   */
  readonly urgency: (bestRisk: number, nextRisk: number) => number;
}

function bestFirst(candidates: Candidate[]): Candidate[] {
  return candidates.sort((a, b) => a.risk - b.risk);
}

/** Searches every move to one depth, and gives them best first. */
export function searchToDepth(moves: number[], search: Search, depth: number): Candidate[] {
  return bestFirst(moves.map((direction) => ({ direction, risk: search(direction, depth) })));
}

/** Searches one move deeper at a time, and gives the moves best first. */
export function deepen(
  moves: number[],
  search: Search,
  budget: Budget,
  timeMs: number,
  pacing: Pacing,
): Candidate[] {
  let candidates = searchToDepth(moves, search, 1);
  for (let depth = 2; depth <= pacing.maxDepth; depth++) {
    const workBefore = budget.work;
    let least = 1;
    const deeper = candidates.map(({ direction, risk }) => {
      if (depth === 2 || risk <= pacing.hopeless * least) risk = search(direction, depth);
      least = Math.min(least, risk);
      return { direction, risk };
    });
    if (budget.isSpent) break;
    candidates = bestFirst(deeper);
    // The next depth should multiply the work by as much as this one did.
    const expectedMs = (budget.estimateMs() * budget.work) / workBefore;
    const [best, next] = candidates;
    if (!next || !(expectedMs < timeMs * pacing.urgency(best!.risk, next.risk))) break;
  }
  budget.recordPace();
  return candidates;
}
