import { GameError } from '@2048/core';
import { loadSearch, type Request, type Response, type SolverWorker } from './worker.js';

export type Answer = Exclude<Response, { error: string }>;

export interface Job {
  /** If the worker fails midway, the job is sent again with another id. */
  readonly request: (id: number) => Request;
  /** How long the worker should need before it answers. */
  readonly timeMs: number;
  /** Whether the worker reads no message until it is done, so that the job cannot be cancelled. */
  readonly blocks?: boolean;
  readonly onAnswer: (answer: Answer) => void;
  /** The request was refused, or neither the worker nor this thread could take it. */
  readonly onError: (error: Error) => void;
}

/** How long a worker may take to load and say something, before it counts as failed. */
const timeoutMs = 5000;
/** A search may take five times its `timeMs`, and a busy machine twice that. */
const timeoutPerTimeMs = 10;
/** How long a job waits for a cancelled one that blocks, before the worker is replaced to end it. */
const graceMs = 250;

/** One count for the page, since a host may hand the same worker to several hooks. */
let lastId = 0;

/**
 * Sends jobs to a worker, one at a time, and runs them on this thread if there is no worker or it
 * fails. It starts nothing until the first job, and can be used again after it is closed.
 */
export class Connection {
  readonly #onThread: (isMain: boolean) => void;
  #createWorker: (() => SolverWorker) | undefined;
  #worker: SolverWorker | undefined;
  /** A silent worker is not worth trying again while this thread can answer: it costs seconds. */
  #failure: 'broken' | 'silent' | undefined;
  /** The jobs that are neither done nor cancelled, oldest first. */
  readonly #jobs = new Set<Job>();
  /** The job that was sent last and is still being worked on. It may have been cancelled. */
  #running: { id: number; job: Job; post?: (request: Request) => void } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(createWorker: (() => SolverWorker) | undefined, onThread: (isMain: boolean) => void) {
    this.#createWorker = createWorker;
    this.#onThread = onThread;
  }

  setWorkerFactory(createWorker: (() => SolverWorker) | undefined): void {
    this.#createWorker = createWorker;
  }

  /** Answers later, until the job is done or the result is called. */
  start(job: Job): () => void {
    this.#jobs.add(job);
    this.#advance();
    return () => this.#cancel(job);
  }

  /** Gives a broken worker another try with the next job. */
  retry(): void {
    if (this.#failure === 'broken') this.#failure = undefined;
  }

  close(): void {
    for (const job of [...this.#jobs].reverse()) this.#cancel(job);
    this.#stopWorker();
  }

  #cancel(job: Job): void {
    if (!this.#jobs.delete(job)) return;
    const running = this.#running;
    if (running?.job === job && !(job.blocks && this.#worker)) {
      running.post?.({ cancel: running.id });
      this.#running = undefined;
    }
    this.#advance();
  }

  /** Sends the oldest job, unless that is under way or must wait. */
  #advance(): void {
    const [job] = this.#jobs;
    const running = this.#running;
    if (job && job === running?.job) return;
    clearTimeout(this.#timer);
    if (!job) return;
    if (running) this.#wait(graceMs, () => this.#replaceWorker(running.job));
    else if (this.#failure) this.#runHere(job);
    else this.#send(job);
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #expectAnswer({ timeMs }: Job): void {
    this.#wait(timeoutMs + timeoutPerTimeMs * timeMs, () => this.#fallBack('silent'));
  }

  /** Gives `undefined` if there is no `Worker` here, or the page's policy forbids this one. */
  #tryToCreate(): SolverWorker | undefined {
    try {
      return this.#createWorker?.();
    } catch {
      return undefined;
    }
  }

  #listenTo(worker: SolverWorker | undefined): void {
    this.#worker = worker;
    worker?.addEventListener('error', () => {
      if (worker === this.#worker) this.#fallBack('broken');
    });
    worker?.addEventListener('message', this.#onMessage);
  }

  /** One function, so that a worker which the host hands over again is not heard twice. */
  readonly #onMessage = ({ data }: MessageEvent<Response | null>): void => {
    if (data) this.#receive(data);
  };

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#running = undefined;
  }

  #replaceWorker(busyWith: Job): void {
    const next = this.#tryToCreate();
    // A host may hand over its one worker every time, and that must not be ended.
    if (!next || next === this.#worker) return this.#expectAnswer(busyWith);
    this.#stopWorker();
    this.#listenTo(next);
    this.#advance();
  }

  #send(job: Job): void {
    if (!this.#worker) this.#listenTo(this.#tryToCreate());
    const worker = this.#worker;
    if (!worker) return this.#fallBack('broken');
    const id = ++lastId;
    this.#running = { id, job, post: (request) => worker.postMessage(request) };
    this.#expectAnswer(job);
    try {
      worker.postMessage(job.request(id));
    } catch {
      this.#fallBack('broken');
    }
  }

  #fallBack(failure: 'broken' | 'silent'): void {
    this.#stopWorker();
    this.#failure = failure;
    this.#onThread(true);
    this.#advance();
  }

  #runHere(job: Job): void {
    const id = ++lastId;
    this.#running = { id, job };
    // A timer lets the page paint between the moves of autoplay, as a promise would not.
    this.#wait(0, () => void this.#loadAndPost(id, job));
  }

  async #loadAndPost(id: number, job: Job): Promise<void> {
    try {
      const { serveHere } = await loadSearch();
      if (this.#running?.id !== id) return;
      // Answers come later, so that what a callback throws is not taken for a failure to search.
      const post = serveHere((response) => queueMicrotask(() => this.#receive(response)));
      this.#running.post = post;
      post(job.request(id));
    } catch (error) {
      this.#failure &&= 'broken';
      if (this.#running?.id !== id) return;
      this.#finish(job);
      job.onError(error instanceof Error ? error : new Error(String(error)));
    }
  }

  #receive(response: Response): void {
    // A host's worker may also post messages of its own, which have no id.
    if (!this.#running || response.id !== this.#running.id) return;
    const { job } = this.#running;
    if (!this.#jobs.has(job)) return this.#finish(job);
    if (this.#worker) this.#onThread(false);
    // A review reports several times a second, even when it has nothing new.
    if (!('progress' in response && response.progress < 1)) this.#finish(job);
    else if (this.#worker) this.#expectAnswer(job);

    if (!('error' in response)) return job.onAnswer(response);
    const { error, code } = response;
    job.onError(code ? new GameError(code, error) : new Error(error));
  }

  #finish(job: Job): void {
    this.#jobs.delete(job);
    this.#running = undefined;
    this.#advance();
  }
}
