import type { Direction, GameState } from '@2048/core';
import type { MoveValue, SolverRequest, SolverResponse } from '@2048/core/solver';
import {
  asError,
  loadSearch,
  nextRequestId,
  patienceMs,
  tryToStart,
  type SolverWorker,
} from './worker.js';

export interface Advice {
  readonly direction: Direction | null;
  readonly values: readonly MoveValue[];
  readonly exact: boolean;
}

interface Question {
  readonly state: GameState;
  readonly timeMs: number;
  readonly onAdvice: (advice: Advice) => void;
}

interface ClientOptions {
  readonly createWorker: () => SolverWorker | undefined;
  /** Told where searches run, whenever that may have changed. */
  readonly onThread: (isMain: boolean) => void;
  /** Neither the worker nor this thread could answer. The question is dropped. */
  readonly onError: (error: Error) => void;
}

/** How long a question waits for an abandoned search, before the worker is replaced to end it. */
const graceMs = 250;
/** A search may take five times its `timeMs`, and a busy machine twice that. */
const patiencePerTimeMs = 10;

/**
 * Asks a worker for moves, and searches on this thread if there is none or it fails. The worker is
 * sent one request at a time, so abandoned ones never queue up in it.
 */
export class Client {
  readonly #options: ClientOptions;
  #worker: SolverWorker | undefined;
  /** A silent worker is not worth trying again while this thread can answer: it costs seconds. */
  #failure: 'broken' | 'silent' | undefined;
  /** The request that the worker is busy with, and the question, perhaps abandoned, behind it. */
  #sent: { id: number; question: Question } | undefined;
  #question: Question | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  /** Calls `onAdvice` later, unless the result is called first. A question replaces the last. */
  ask(question: Question): () => void {
    this.#question = question;
    if (this.#failure) this.#searchHere();
    else if (this.#sent) this.#wait(graceMs, () => this.#replaceWorker());
    else this.#send();
    return () => {
      if (this.#question === question) this.#drop();
    };
  }

  /** Gives a broken worker another try with the next question. */
  retry(): void {
    if (this.#failure === 'broken') this.#failure = undefined;
  }

  close(): void {
    this.#drop();
    this.#stopWorker();
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    this.#question = undefined;
  }

  #adopt(worker: SolverWorker | undefined): void {
    this.#worker = worker;
    worker?.addEventListener('error', () => {
      if (worker === this.#worker) this.#fallBack('broken');
    });
    worker?.addEventListener('message', ({ data }: MessageEvent<SolverResponse | null>) => {
      if (data) this.#receive(data);
    });
  }

  #stopWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sent = undefined;
  }

  #replaceWorker(): void {
    const next = tryToStart(this.#options.createWorker);
    // A host may hand over its one worker every time, and that must not be ended.
    if (next && next !== this.#worker) {
      this.#stopWorker();
      this.#adopt(next);
      this.#send();
    } else {
      const busyMs = this.#sent?.question.timeMs ?? 0;
      this.#wait(patienceMs + patiencePerTimeMs * busyMs, () => this.#fallBack('silent'));
    }
  }

  #send(): void {
    const question = this.#question;
    if (!question) return;
    if (!this.#worker) this.#adopt(tryToStart(this.#options.createWorker));
    if (!this.#worker) return this.#fallBack('broken');
    const { state, timeMs } = question;
    const id = nextRequestId();
    this.#sent = { id, question };
    this.#wait(patienceMs + patiencePerTimeMs * timeMs, () => this.#fallBack('silent'));
    const request: SolverRequest = { id, state, options: { timeMs }, withValues: true };
    try {
      this.#worker.postMessage(request);
    } catch {
      this.#fallBack('broken');
    }
  }

  #receive(response: SolverResponse): void {
    if (!this.#sent || response.id !== this.#sent.id) return;
    const { question } = this.#sent;
    this.#sent = undefined;
    if (question !== this.#question) return this.#send();
    if ('error' in response) return this.#fallBack('broken');
    const { direction, values = [], exact = false } = response;
    this.#options.onThread(false);
    this.#drop();
    question.onAdvice({ direction, values, exact });
  }

  #fallBack(failure: 'broken' | 'silent'): void {
    this.#stopWorker();
    this.#failure = failure;
    this.#options.onThread(true);
    this.#searchHere();
  }

  #searchHere(): void {
    const question = this.#question;
    if (!question) return;
    // A timer lets the page paint between the moves of autoplay, as a promise would not.
    this.#wait(0, () => void this.#answerHere(question));
  }

  async #answerHere(question: Question): Promise<void> {
    let values: MoveValue[];
    try {
      const { searchBriefly } = await loadSearch();
      if (question !== this.#question) return;
      values = searchBriefly(question.state, question.timeMs);
    } catch (error) {
      this.#failure &&= 'broken';
      if (question !== this.#question) return;
      this.#drop();
      return this.#options.onError(asError(error));
    }
    this.#drop();
    question.onAdvice({ direction: values[0]?.direction ?? null, values, exact: false });
  }
}
