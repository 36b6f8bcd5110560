// Keeps time for a search. A browser's clock may tick once a millisecond, or far less often, which
// is too coarse to time one search. So time is reckoned from the work done, at the pace of recent
// searches, over which the ticks even out. One unit of work is about one new tile tried on 4×4.

declare const performance: { now(): number };

/** A search is cut off at this many times its `timeMs`. */
const overtime = 5;
const workPerReading = 1000;
/** The pace is that of about this much work. */
const remembered = 2e6;
/** In milliseconds a unit. It ends a search even under a clock that stands still. */
const fastestPace = 3e-5;
/** The coarsest tick. Anything further past the limit was a pause, and says nothing of the pace. */
const longestTick = 100;

let recentMs = 1;
let recentWork = 8000;

export class Budget {
  work = 0;
  isSpent = false;
  #nextReading = workPerReading;
  readonly #start = performance.now();
  readonly #limitMs: number;

  constructor(timeMs: number) {
    this.#limitMs = overtime * timeMs;
  }

  /** Whether to give up. Once that is so, whatever the search returns is ignored. */
  spend(work: number): boolean {
    if ((this.work += work) > this.#nextReading) {
      this.#nextReading += workPerReading;
      this.isSpent ||= Math.max(performance.now() - this.#start, this.reckonMs()) > this.#limitMs;
    }
    return this.isSpent;
  }

  reckonMs(): number {
    return this.work * Math.max(recentMs / recentWork, fastestPace);
  }

  recordPace(): void {
    const kept = Math.exp(-this.work / remembered);
    const elapsed = Math.min(performance.now() - this.#start, this.#limitMs + longestTick);
    recentMs = kept * recentMs + elapsed;
    recentWork = kept * recentWork + this.work;
  }
}
