// Decides how deep a search goes, and for which moves, in the time that it has.
import type { Budget } from './budget.js';

/** The risk, from 0 to 1, of a legal move when looking `depth` moves ahead, that move included. */
export type Search = (direction: number, depth: number) => number;

/** A legal move, and its risk at the greatest depth that it was searched to. */
export interface Candidate {
  readonly direction: number;
  readonly risk: number;
}

export const mostDepth = 12;

/** A move this many times as risky as the best is not searched any deeper. */
const hopeless = 1.12;

/** A close choice gets from `calmUrgency` to `mostUrgency` times `timeMs`, by its risk. */
const calmUrgency = 1.3;
const urgencyPerRisk = 15.5;
const mostUrgency = 4;
/** A best move gets half the time if the next one's risk is this much greater, as a logarithm. */
const halvingLead = 0.06;

/**
 * How many times `timeMs` a position deserves: more in danger, and less if one move is well ahead.
 * Searches stop short of it, so that over a game the time used comes to about `timeMs` a move.
 */
function urgency([best, second]: readonly Candidate[]): number {
  const lead = second ? Math.log(second.risk / best!.risk) : Infinity;
  const danger = Math.max(calmUrgency, urgencyPerRisk * best!.risk);
  return Math.min(mostUrgency, danger / (1 + (lead / halvingLead) ** 2));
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
): Candidate[] {
  let candidates = searchToDepth(moves, search, 1);
  for (let depth = 2; depth <= mostDepth; depth++) {
    const workBefore = budget.work;
    let least = 1;
    const deeper = candidates.map(({ direction, risk }) => {
      if (depth === 2 || risk <= hopeless * least) risk = search(direction, depth);
      least = Math.min(least, risk);
      return { direction, risk };
    });
    if (budget.isSpent) break;
    candidates = bestFirst(deeper);
    // The next depth should multiply the work by as much as this one did.
    const expectedMs = (budget.reckonMs() * budget.work) / workBefore;
    if (!(expectedMs < timeMs * urgency(candidates))) break;
  }
  budget.recordPace();
  return candidates;
}
