/** Calls a host where no caller of its own could catch an error, which is left to the page. */
export function callAside(call: () => void): void {
  try {
    call();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

export interface Listeners<Event = void> {
  /** Adds a listener until the result is called. */
  readonly add: (listener: (event: Event) => void) => () => void;
  /** A call for each listener, which does nothing if that one has been removed by then. */
  readonly calls: (event: Event) => (() => void)[];
}

export function createListeners<Event = void>(): Listeners<Event> {
  const listeners = new Set<(event: Event) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    calls: (event) => [...listeners].map((each) => () => listeners.has(each) && each(event)),
  };
}

/**
 * Gives a function that makes calls in order. Those that come from within one wait their turn, so
 * all listeners hear one story. A call that throws stops no other: its error is thrown at the end.
 */
export function createCallQueue(): (...calls: (() => void)[]) => void {
  const queue: (() => void)[] = [];
  return (...calls) => {
    const isFlushing = queue.length > 0;
    queue.push(...calls);
    if (isFlushing) return;

    const errors: unknown[] = [];
    for (const call of queue) {
      try {
        call();
      } catch (error) {
        errors.push(error);
      }
    }
    queue.length = 0;
    if (errors.length > 1) throw new AggregateError(errors, 'Several callbacks of the game threw.');
    if (errors.length === 1) throw errors[0];
  };
}
