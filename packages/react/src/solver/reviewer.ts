import type { Session } from '@2048/core';
import type { ReviewRequest, ReviewResponse } from '@2048/core/solver';
import {
  asError,
  loadSearch,
  nextRequestId,
  patienceMs,
  tryToStart,
  type SolverWorker,
} from './worker.js';

export type Report = Exclude<ReviewResponse, { error: string }>;

interface Job {
  readonly session: Session;
  /** If the worker fails midway, the reports begin again, and `isFirst` is true once more. */
  readonly onReport: (report: Report, isFirst: boolean) => void;
  readonly onError: (error: Error) => void;
}

/** Has one game at a time reviewed by a worker, or on this thread if there is none or it fails. */
export class Reviewer {
  readonly #createWorker: () => SolverWorker | undefined;
  #worker: SolverWorker | undefined;
  /** Takes requests to the worker, or to its stand-in. */
  #send: ((request: ReviewRequest) => void) | undefined;
  #job: Job | undefined;
  #id = 0;
  #hasReported = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(createWorker: () => SolverWorker | undefined) {
    this.#createWorker = createWorker;
  }

  /** Reports later, until the review is done or the result is called. */
  start(job: Job): () => void {
    this.#job = job;
    if (!this.#send) this.#startWorker();
    if (this.#send) this.#request();
    else void this.#fallBack();
    return () => {
      if (this.#job === job) this.#cancel();
    };
  }

  close(): void {
    this.#cancel();
    this.#disconnect();
  }

  #startWorker(): void {
    const worker = tryToStart(this.#createWorker);
    if (!worker) return;
    this.#worker = worker;
    this.#send = (request) => worker.postMessage(request);
    worker.addEventListener('error', () => {
      if (worker === this.#worker) void this.#fallBack();
    });
    worker.addEventListener('message', ({ data }: MessageEvent<ReviewResponse | null>) => {
      if (data && worker === this.#worker) this.#receive(data);
    });
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#send = undefined;
  }

  #cancel(): void {
    if (this.#job) this.#send?.({ cancel: this.#id });
    this.#end();
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#job = undefined;
  }

  #request(): void {
    if (!this.#job) return;
    this.#hasReported = false;
    this.#watchWorker();
    this.#id = nextRequestId();
    this.#send?.({ id: this.#id, session: this.#job.session });
  }

  /** A reviewing worker reports several times a second, even when it has nothing new. */
  #watchWorker(): void {
    clearTimeout(this.#timer);
    if (this.#worker) this.#timer = setTimeout(() => void this.#fallBack(), patienceMs);
  }

  #receive(response: ReviewResponse): void {
    const job = this.#job;
    if (!job || response.id !== this.#id) return;
    if ('error' in response) {
      // A worker of release 1.0 refuses every review.
      if (this.#worker) void this.#fallBack();
      else this.#fail(new Error(response.error));
      return;
    }
    const isFirst = !this.#hasReported;
    this.#hasReported = true;
    if (response.progress === 1) this.#end();
    else this.#watchWorker();
    job.onReport(response, isFirst);
  }

  async #fallBack(): Promise<void> {
    this.#disconnect();
    const job = this.#job;
    if (!job) return;
    try {
      const { serveReviews } = await loadSearch();
      if (job !== this.#job) return;
      this.#send = serveReviews((response) => this.#receive(response));
      this.#request();
    } catch (error) {
      if (job === this.#job) this.#fail(asError(error));
    }
  }

  #fail(error: Error): void {
    const job = this.#job;
    this.#end();
    job?.onError(error);
  }
}
