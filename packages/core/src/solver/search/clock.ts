// A browser's clock may tick once a millisecond, or far less often, which is too coarse to time one
// search. So time is estimated from the work done, at the pace of recent searches, over which the
// ticks even out. One unit of work is about one new tile tried on 4×4.

declare const performance: { now(): number };

/** The pace is that of about this much recent work. */
const rememberedWork = 2e6;
/** A guess at the work in a millisecond, which real searches soon outweigh. */
const firstWorkPerMs = 8000;
/** The fastest pace that is believed. It ends a search even under a clock that stands still. */
const minMsPerWork = 3e-5;

/** The time on the wall, in milliseconds. */
export function wallTime(): number {
  return performance.now();
}

/** A source of milliseconds, and the pace of the searches that it has timed. */
export class Clock {
  readonly now: () => number;
  #recentMs = 1;
  #recentWork = firstWorkPerMs;

  constructor(now: () => number) {
    this.now = now;
  }

  msFor(work: number): number {
    return work * Math.max(this.#recentMs / this.#recentWork, minMsPerWork);
  }

  recordPace(work: number, ms: number): void {
    const kept = Math.exp(-work / rememberedWork);
    this.#recentMs = kept * this.#recentMs + ms;
    this.#recentWork = kept * this.#recentWork + work;
  }
}

const clocks = new WeakMap<() => number, Clock>();

/** The one clock that reads `now`, so that its pace carries over from call to call. */
export function clockFor(now: () => number): Clock {
  const clock = clocks.get(now) ?? new Clock(now);
  clocks.set(now, clock);
  return clock;
}
