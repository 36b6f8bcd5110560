import { workFor, type Sliced } from '../slices.js';

declare function setTimeout(run: () => void): unknown;

/** The longest that a message waits for work in the background. */
const turnMs = 8;

/** Runs long work in turns, between which the thread reads its messages. */
export class Background<Name> {
  /** In the order of their next turns. */
  readonly #tasks = new Map<Name, Sliced<unknown>>();
  #isScheduled = false;

  /** It takes the place of any task of the same name. */
  start(name: Name, task: Sliced<unknown>): void {
    this.#tasks.set(name, task);
    this.#schedule();
  }

  stop(name: Name): void {
    this.#tasks.delete(name);
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setTimeout(() => this.#takeTurn());
  }

  #takeTurn(): void {
    this.#isScheduled = false;
    const [next] = this.#tasks;
    if (!next) return;
    const [name, task] = next;
    this.#tasks.delete(name);
    // Set before the work, so that the least delay which browsers give a timer passes during it.
    this.start(name, task);
    if (workFor(turnMs, task).done && this.#tasks.get(name) === task) this.stop(name);
  }
}
