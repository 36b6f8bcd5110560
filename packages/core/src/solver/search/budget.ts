import type { Clock } from './clock.js';

/** A search is cut off at this many times its `timeMs`. */
const overtime = 5;
const workPerReading = 1000;
/** The coarsest tick. Anything further past the limit was a pause, and says nothing of the pace. */
const longestTickMs = 100;

/** Counts the work of one search, and tells it when to give up. */
export class Budget {
  work = 0;
  isSpent = false;
  #nextReading = workPerReading;
  readonly #clock: Clock;
  readonly #start: number;
  readonly #limitMs: number;

  constructor(timeMs: number, clock: Clock) {
    this.#clock = clock;
    this.#start = clock.now();
    this.#limitMs = overtime * timeMs;
  }

  /** Whether to give up. Once that is so, whatever the search returns is ignored. */
  spend(work: number): boolean {
    this.work += work;
    if (this.work > this.#nextReading) {
      this.#nextReading += workPerReading;
      this.isSpent ||= Math.max(this.#elapsedMs(), this.estimateMs()) > this.#limitMs;
    }
    return this.isSpent;
  }

  /** The time that the work so far should have taken. */
  estimateMs(): number {
    return this.#clock.msFor(this.work);
  }

  recordPace(): void {
    this.#clock.recordPace(this.work, Math.min(this.#elapsedMs(), this.#limitMs + longestTickMs));
  }

  #elapsedMs(): number {
    return this.#clock.now() - this.#start;
  }
}
