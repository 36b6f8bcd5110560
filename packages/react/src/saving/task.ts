// An async function always finishes later, but a game in localStorage must load before the first
// paint and be saved before the page closes. A task reads like one, with `yield*` for `await`, and
// only pauses where a storage really gives a promise.

export type Task<Result = void> = Generator<PromiseLike<unknown>, Result, unknown>;

function isPromise<Value>(reply: Value | PromiseLike<Value>): reply is PromiseLike<Value> {
  return typeof reply === 'object' && reply !== null && 'then' in reply;
}

export function* waitFor<Value>(reply: Value | PromiseLike<Value>): Task<Value> {
  // `runTask` resumes with what this very promise gave.
  return isPromise(reply) ? ((yield reply) as Value) : reply;
}

/** Runs a task that handles its own errors. `guard` may wrap each promise, as with a deadline. */
export function runTask(
  task: Task,
  guard: (reply: PromiseLike<unknown>) => PromiseLike<unknown> = (reply) => reply,
): void {
  function proceed(step: IteratorResult<PromiseLike<unknown>, void>): void {
    if (step.done) return;
    guard(step.value).then(
      (value) => proceed(task.next(value)),
      (error: unknown) => proceed(task.throw(error)),
    );
  }
  proceed(task.next());
}

/** Runs a task whose failure nobody needs to hear of, because it will be tried again if it can be. */
export function runUnheard(task: Task): void {
  function* unheard(): Task {
    try {
      yield* task;
    } catch {
      // The next round of the queue meets the same failure, and reports it.
    }
  }
  runTask(unheard());
}
