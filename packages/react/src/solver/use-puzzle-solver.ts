'use client';

import type { Direction, GameState, Placement } from '@2048/core';
import type { ForcedWin, ForcedWinOptions } from '@2048/core/solver';
import { useMemo } from 'react';
import type { Answer, Connection, Job } from './connection.js';
import { useConnection } from './use-connection.js';
import type { SolverWorker } from './worker.js';

/** The options of {@link usePuzzleSolver}. */
export interface UsePuzzleSolverOptions {
  /**
   * Starts a worker whose file calls `serveSolver(self)`. Without it, searches run on the main
   * thread, in short turns.
   */
  worker?: (() => SolverWorker) | undefined;
}

/**
 * What {@link usePuzzleSolver} gives: the core's functions of the same names, as promises. They
 * reject with what those throw, or with the reason of an aborted `signal`. They are answered in
 * order, and never after unmounting.
 */
export interface PuzzleSolver {
  readonly findForcedWin: (
    state: GameState,
    options?: ForcedWinOptions & { readonly signal?: AbortSignal | undefined },
  ) => Promise<ForcedWin | null>;
  readonly worstTile: (
    state: GameState,
    direction: Direction,
    options?: { readonly signal?: AbortSignal | undefined },
  ) => Promise<Placement>;
}

/** The core gives up on a position after about this much work. */
const longestSearchMs = 1000;

function ask(
  connection: Connection,
  request: Job['request'],
  signal?: AbortSignal,
): Promise<Answer> {
  let abort = (): void => undefined;
  const answer = new Promise<Answer>((onAnswer, onError) => {
    signal?.throwIfAborted();
    connection.retry();
    const cancel = connection.start({ request, timeMs: longestSearchMs, onAnswer, onError });
    abort = () => {
      cancel();
      onError(signal?.reason);
    };
    signal?.addEventListener('abort', abort);
  });
  // A signal may outlive many calls, and would hold on to the position of each.
  return answer.finally(() => signal?.removeEventListener('abort', abort));
}

function refuseAnswer(): never {
  throw new Error('The worker must call serveSolver from the same release of @2048/core.');
}

/** `findForcedWin` and `worstTile` that block no frame. The result keeps its identity. */
export function usePuzzleSolver(options: UsePuzzleSolverOptions = {}): PuzzleSolver {
  const connection = useConnection(options.worker);
  return useMemo(
    () => ({
      async findForcedWin(state, { maxMoves, signal } = {}) {
        const answer = await ask(
          connection,
          (id) => ({ id, state, findForcedWin: { maxMoves } }),
          signal,
        );
        return 'win' in answer ? answer.win : refuseAnswer();
      },
      async worstTile(state, direction, { signal } = {}) {
        const answer = await ask(connection, (id) => ({ id, state, worstTile: direction }), signal);
        return 'tile' in answer ? answer.tile : refuseAnswer();
      },
    }),
    [connection],
  );
}
