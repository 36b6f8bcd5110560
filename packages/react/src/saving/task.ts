// An async function always finishes later, but a game in localStorage must load before the first
// paint and be saved before the page closes. A task reads like one, with `yield*` for `await`, and
// only pauses where a storage really gives a promise.

export type Task<Result = void> = Generator<Promise<unknown>, Result, unknown>;

function isPromise(reply: unknown): boolean {
  return typeof reply === 'object' && reply !== null && 'then' in reply;
}

/** Like `await Promise.all(replies)`. */
export function* waitFor(...replies: unknown[]): Task<unknown[]> {
  // `runTask` resumes with what this very promise gave.
  return replies.some(isPromise) ? ((yield Promise.all(replies)) as unknown[]) : replies;
}

/** Runs a task that handles its own errors. `guard` wraps each promise, as with a timeout. */
export function runTask(task: Task, guard: (reply: Promise<unknown>) => Promise<unknown>): void {
  function proceed(step: IteratorResult<Promise<unknown>, void>): void {
    if (step.done) return;
    guard(step.value).then(
      (value) => proceed(task.next(value)),
      (error: unknown) => proceed(task.throw(error)),
    );
  }
  proceed(task.next());
}
