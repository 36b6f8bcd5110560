// Decides how deep a search goes in the time that it has.

declare const performance: { now(): number } | undefined;

/** The risk, from 0 to 1, of a legal move when looking `depth` moves ahead, that move included. */
export type Search = (direction: number, depth: number) => number;

/** A legal move, and its risk at the greatest depth that it was searched to. */
export interface Candidate {
  readonly direction: number;
  risk: number;
}

export const mostDepth = 12;

/** No search takes more than this many times its `timeMs`. */
const overtime = 5;
/** Reading the clock costs as much as a unit of work or two, so it is read this seldom. */
const workPerReading = 4000;

// A browser's clock may tick once a millisecond, or far less often, which is too coarse to time one
// search. So time is reckoned from work, at the pace of recent searches, where the ticks even out.
let recentMs = 1;
let recentWork = 8000;

function now(): number {
  return (typeof performance === 'undefined' ? Date : performance).now();
}

/** Counts a search's work, of which one unit is about one new tile tried on 4×4. */
export class Budget {
  isSpent = false;
  #work = 0;
  #nextReading = workPerReading;
  readonly #start = now();
  readonly #limitMs: number;

  constructor(timeMs: number) {
    this.#limitMs = overtime * timeMs;
  }

  /** Whether to give up. Once that is so, whatever the search returns is ignored. */
  spend(work: number): boolean {
    if ((this.#work += work) > this.#nextReading) {
      this.#nextReading += workPerReading;
      this.isSpent ||= Math.max(now() - this.#start, this.reckonMs()) > this.#limitMs;
    }
    return this.isSpent;
  }

  reckonMs(): number {
    // The floor ends a search even under a clock that stands still.
    return this.#work * Math.max(recentMs / recentWork, 1e-5);
  }

  recordPace(): void {
    const kept = Math.exp(-this.#work / 2e6);
    recentMs = kept * recentMs + Math.min(now() - this.#start, this.#limitMs + 100);
    recentWork = kept * recentWork + this.#work;
  }
}

function byRisk(a: Candidate, b: Candidate): number {
  return a.risk - b.risk;
}

/** Searches every candidate to one depth, and sorts them best first. */
export function searchToDepth(candidates: Candidate[], search: Search, depth: number): void {
  for (const candidate of candidates) candidate.risk = search(candidate.direction, depth);
  candidates.sort(byRisk);
}

/** Searches one move deeper at a time, and leaves the candidates sorted best first. */
export function deepen(
  candidates: Candidate[],
  search: Search,
  budget: Budget,
  timeMs: number,
): void {
  searchToDepth(candidates, search, 1);
  for (let depth = 2; depth <= mostDepth; depth++) {
    const risks = candidates.map(({ direction }) => search(direction, depth));
    if (budget.isSpent) break;
    candidates.forEach((candidate, index) => (candidate.risk = risks[index]!));
    candidates.sort(byRisk);
    if (budget.reckonMs() > 0.45 * timeMs) break;
  }
  budget.recordPace();
}
