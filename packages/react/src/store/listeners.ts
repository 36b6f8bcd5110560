/** Makes every call even if some throw, and then throws what they threw. */
export function callAll(calls: readonly (() => void)[]): void {
  const errors: unknown[] = [];
  for (const call of calls) {
    try {
      call();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 1) throw new AggregateError(errors, 'Several callbacks of the game threw.');
  if (errors.length === 1) throw errors[0];
}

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
  readonly tell: (event: Event) => void;
}

export function createListeners<Event = void>(): Listeners<Event> {
  const listeners = new Set<(event: Event) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    tell(event) {
      // An earlier listener may remove a later one.
      callAll([...listeners].map((listener) => () => listeners.has(listener) && listener(event)));
    },
  };
}
