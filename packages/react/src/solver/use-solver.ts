'use client';

import { GameError, legalMoves, type Direction, type GameState } from '@2048/core';
import type { MoveValue } from '@2048/core/solver';
import { useCallback, useMemo, useRef, useState } from 'react';
import { assistOf, interruptionsOf } from '../hooks/inside.js';
import type { Game } from '../hooks/types.js';
import { useBeforePaint } from '../hooks/use-before-paint.js';
import type { Job } from './connection.js';
import { useConnection } from './use-connection.js';
import type { SolverWorker } from './worker.js';

/** The options of {@link useSolver}. */
export interface UseSolverOptions {
  /**
   * Starts a worker whose file calls `serveSolver(self)`. It is called when the first search is
   * needed. Without it, searches are short and run on the main thread.
   */
  worker?: (() => SolverWorker) | undefined;
  /** The mean time for a search: 50 by default. */
  timeMs?: number | undefined;
  /** The time from one move of autoplay to the next: 250 by default, and 0 for as fast as it can. */
  intervalMs?: number | undefined;
}

/** What {@link useSolver} gives. */
export interface Solver {
  /** The suggested move, for as long as the position stays the one that it was asked for. */
  readonly hint: Direction | null;
  /** Every legal move with its value, best first, for as long as `hint` stands. Else it is empty. */
  readonly values: readonly MoveValue[];
  /** Whether the values are true chances of winning. */
  readonly exact: boolean;
  /** Whether a hint was asked for and has not come yet. */
  readonly thinking: boolean;
  readonly autoplaying: boolean;
  /** Whether the worker failed or is missing, so that searches are short ones on the main thread. */
  readonly onMainThread: boolean;
  /** Why neither the worker nor the main thread could search. The next request tries both again. */
  readonly error: Error | null;
  readonly requestHint: () => void;
  /** Plays until the game is won or lost, anything else changes it, or New game asks. */
  readonly startAutoplay: () => void;
  readonly stopAutoplay: () => void;
}

type Hint = Pick<Solver, 'hint' | 'values' | 'exact'>;

const noHint: Hint = { hint: null, values: [], exact: false };

function checkMs(name: string, value: number): void {
  if (value >= 0 && value <= 60_000) return;
  throw new GameError(
    'invalid-option',
    `${name} must be a number from 0 to 60000, but it is ${value}.`,
  );
}

/** Without values the search may drop hopeless moves, and so plays better. */
function searchOf(
  state: GameState,
  timeMs: number,
  withValues: boolean,
): Omit<Job, 'onAnswer' | 'onError'> {
  return {
    request: (id) => ({ id, state, options: { timeMs }, withValues }),
    timeMs,
    blocks: true,
  };
}

/** Hints and autoplay for a game. Either marks it as assisted, so that it sets no best score. */
export function useSolver(game: Game, options: UseSolverOptions = {}): Solver {
  const { worker, timeMs = 50, intervalMs = 250 } = options;
  checkMs('timeMs', timeMs);
  checkMs('intervalMs', intervalMs);
  const { state, dispatch, move, subscribe } = game;
  const onInterrupt = interruptionsOf(game);
  const askHost = assistOf(game);
  /** Marks the game as assisted, and gives `false` if the host refuses. */
  const assist = useCallback(() => {
    if (askHost) return askHost();
    dispatch({ type: 'assist' });
    return true;
  }, [askHost, dispatch]);
  const [onMainThread, setOnMainThread] = useState(false);
  const connection = useConnection(worker, setOnMainThread);

  const [question, setQuestion] = useState<{ about: GameState; answer?: Hint }>();
  // Autoplay belongs to one game's `move`, so it ends when the options bring another game.
  const [autoplay, setAutoplay] = useState<{ with: Game['move'] }>();
  const [error, setError] = useState<Error | null>(null);
  const canPlay = legalMoves(state).length > 0;
  if (autoplay && (autoplay.with !== move || (game.ready && !canPlay))) setAutoplay(undefined);
  const autoplaying = !!autoplay && canPlay;
  const asked = question?.about === state ? question : undefined;
  const thinking = !!asked && asked.answer === undefined && canPlay && !autoplaying;

  const isOwnAction = useRef(false);
  const stopTurn = useRef<() => void>(undefined);
  const onError = useCallback((reason: Error) => {
    setError(reason);
    setQuestion(undefined);
    setAutoplay(undefined);
  }, []);

  // Each effect's clean-up runs as the position changes, which drops an answer that is out of date.
  useBeforePaint(() => {
    if (!thinking) return undefined;
    return connection.start({
      ...searchOf(state, timeMs, true),
      onAnswer(response) {
        if (!('direction' in response && response.values)) return;
        const answer = {
          hint: response.direction,
          values: response.values,
          exact: !!response.exact,
        };
        setQuestion(assist() ? { about: state, answer } : undefined);
      },
      onError,
    });
  }, [connection, thinking, state, timeMs, assist, onError]);

  useBeforePaint(() => {
    if (!autoplaying) return undefined;
    const due = performance.now() + intervalMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    function play(direction: Direction): void {
      isOwnAction.current = true;
      try {
        // This may bring news from another tab, and the host may refuse either action.
        if (!assist() || isStopped || !move(direction)) stop();
      } finally {
        isOwnAction.current = false;
      }
    }
    // The search runs during the wait, and is no longer than it.
    const searchMs = Math.min(timeMs, Math.max(1, intervalMs));
    const cancel = connection.start({
      ...searchOf(state, searchMs, false),
      onAnswer(response) {
        const direction = 'direction' in response && response.direction;
        const wait = due - performance.now();
        if (!direction) setAutoplay(undefined);
        else if (wait > 0) timer = setTimeout(play, wait, direction);
        else play(direction);
      },
      onError,
    });
    function abandon(): void {
      cancel();
      clearTimeout(timer);
    }
    function stop(): void {
      isStopped = true;
      abandon();
      setAutoplay(undefined);
    }
    const unsubscribe = subscribe(({ action }) => {
      if (!isOwnAction.current && action.type !== 'assist') stop();
    });
    stopTurn.current = stop;
    return () => {
      abandon();
      unsubscribe();
    };
  }, [connection, autoplaying, state, timeMs, intervalMs, assist, move, subscribe, onError]);

  // Apart from the turn, since a controlling host's change comes between two turns.
  useBeforePaint(() => onInterrupt?.(() => stopTurn.current?.()), [onInterrupt]);

  const hint = asked?.answer ?? noHint;
  return useMemo(() => {
    function startAfresh(): void {
      connection.retry();
      setError(null);
    }
    return {
      ...hint,
      thinking,
      autoplaying,
      onMainThread,
      error,
      requestHint() {
        startAfresh();
        setQuestion({ about: state });
      },
      startAutoplay() {
        startAfresh();
        setAutoplay({ with: move });
      },
      stopAutoplay: () => setAutoplay(undefined),
    };
  }, [connection, hint, thinking, autoplaying, onMainThread, error, state, move]);
}
