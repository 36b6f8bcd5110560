'use client';

import { continues, type Session } from '@2048/core';
import type { MoveReview } from '@2048/core/solver';
import { useMemo, useState } from 'react';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import { useConnection } from './use-connection.js';
import type { SolverWorker } from './worker.js';

/** The options of {@link useReview}. */
export interface UseReviewOptions {
  /**
   * Starts a worker whose file calls `serveSolver(self)`. Without it, the review runs on the main
   * thread, in short turns.
   */
  worker?: (() => SolverWorker) | undefined;
}

/** What {@link useReview} gives. */
export interface Review {
  /** The moves reviewed so far, in order. Edits are left out, so find a move by its `move`. */
  readonly moves: readonly MoveReview[];
  /** From 0 to 1, and 1 only when the review is whole. */
  readonly progress: number;
  /**
   * Whether mistakes can be told under this game's rules, or `null` until the review has begun.
   * If it is false, a review with no mistakes is no praise.
   */
  readonly judged: boolean | null;
  /** Why the review stopped, if neither the worker nor the main thread could do it. */
  readonly error: Error | null;
  /** Starts the review again, as after an `error`. */
  readonly retry: () => void;
}

type Findings = Omit<Review, 'retry'>;

const nothingYet: Findings = { moves: [], progress: 0, judged: null, error: null };

/** Whether both are `null`, or have the same start and steps, wherever their cursors are. */
function haveSameSteps(one: Session | null, other: Session | null): boolean {
  if (one === null || other === null) return one === other;
  return continues(one, other) && one.length === other.length;
}

/**
 * Reviews every recorded move of a session. Other moves, `null` or unmounting cancel the review; an
 * undo or a seek changes nothing.
 * @throws {@link GameError} if `session` is neither a session nor `null`.
 */
export function useReview(session: Session | null, options: UseReviewOptions = {}): Review {
  const connection = useConnection(options.worker);
  // Each new subject starts a review. A host may make the same session anew in each render.
  const [subject, setSubject] = useState({ session });
  const isCurrent = haveSameSteps(session, subject.session);
  if (!isCurrent) setSubject({ session });
  const [result, setResult] = useState<{ subject: object; findings: Findings }>();

  useBeforePaint(() => {
    const { session } = subject;
    if (!session) return undefined;
    let findings = nothingYet;
    function show(changes: Partial<Findings>): void {
      findings = { ...findings, ...changes };
      setResult({ subject, findings });
    }
    let lastId: number | undefined;
    connection.retry();
    const cancel = connection.start({
      request: (id) => ({ id, session }),
      timeMs: 0,
      onAnswer(answer) {
        if (!('progress' in answer)) return;
        const { id, moves, progress, judged } = answer;
        // After a worker fails, the reports begin again under another id.
        const earlier = id === lastId ? findings.moves : [];
        lastId = id;
        show({ moves: moves.length > 0 ? earlier.concat(moves) : earlier, progress, judged });
      },
      onError: (error) => show({ error }),
    });
    return () => {
      cancel();
      setResult(undefined);
    };
  }, [connection, subject]);

  const findings = isCurrent && result?.subject === subject ? result.findings : nothingYet;
  return useMemo(
    () => ({ ...findings, retry: () => setSubject((last) => ({ ...last })) }),
    [findings],
  );
}
