import { serveSolver } from '@2048/core/solver';
import { act } from '@testing-library/react';
import { vi } from 'vitest';

/** A worker on this thread. Unless it is `served`, the test answers for it. */
export class TestWorker extends EventTarget {
  requests: { id?: number }[] = [];
  terminate = vi.fn();
  #inside = new EventTarget();
  constructor(served: boolean) {
    super();
    if (!served) return;
    serveSolver({
      addEventListener: (type, listener) => this.#inside.addEventListener(type, listener),
      postMessage: (data) => this.say(data),
    });
  }
  postMessage = (data: object) => {
    this.requests.push(data);
    this.#inside.dispatchEvent(new MessageEvent('message', { data }));
  };
  say(data: object) {
    this.dispatchEvent(new MessageEvent('message', { data }));
  }
  answer(data: object) {
    act(() => this.say({ id: this.requests.at(-1)!.id, ...data }));
  }
}
