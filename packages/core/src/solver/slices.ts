import { wallTime } from './search/clock.js';

/** Long work that pauses every millisecond or so, and in the end gives a `Result`. */
export type Sliced<Result> = Generator<undefined, Result>;

export function finish<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Does one slice, and more until `ms` have passed or the work is done. */
export function workFor<Result>(
  ms: number,
  work: Sliced<Result>,
): IteratorResult<undefined, Result> {
  const end = wallTime() + ms;
  for (;;) {
    const step = work.next();
    if (step.done || wallTime() >= end) return step;
  }
}
