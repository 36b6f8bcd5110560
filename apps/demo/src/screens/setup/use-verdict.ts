import { GameError, isWon, legalMoves, type GameState } from '@2048/core';
import type { ForcedWin } from '@2048/core/solver';
import { usePuzzleSolver } from '@2048/react/solver';
import { useEffect, useState } from 'react';
import { startSolverWorker } from '../../game/solver/start-worker.js';

/** Why a position makes no puzzle, or may not be searched. */
type Hindrance = 'empty' | 'stuck' | 'no-goal' | 'met' | 'withheld';

type Finding =
  | ({ readonly kind: 'win' } & ForcedWin)
  /** A limit above the moves that were searched leaves a longer win possible. */
  | { readonly kind: 'none' | 'none-yet'; readonly moves: number }
  | { readonly kind: 'searching' | 'too-open' | 'failed' };

export type Verdict = (Finding & { isPuzzle: true }) | { kind: Hindrance; isPuzzle: false };

/** As far as `findForcedWin` looks. */
const mostMoves = 6;

function hindranceOf(state: GameState): Hindrance | undefined {
  const { target, targetScore } = state.rules;
  if (state.tiles.length === 0) return 'empty';
  if (target === null && targetScore === undefined) return 'no-goal';
  if (isWon(state)) return 'met';
  return legalMoves(state).length === 0 ? 'stuck' : undefined;
}

/** Whether the position has a forced win. A worker searches, and stops when the position changes. */
export function useVerdict(state: GameState, isWithheld: boolean): Verdict {
  const { findForcedWin } = usePuzzleSolver({ worker: startSolverWorker });
  const [found, setFound] = useState<{ about: GameState; finding: Finding }>();
  const hindrance = hindranceOf(state) ?? (isWithheld ? 'withheld' : undefined);

  useEffect(() => {
    if (hindrance) return undefined;
    const search = new AbortController();
    const { signal } = search;
    const { moveLimit = Infinity } = state.rules;
    const moves = Math.min(moveLimit, mostMoves);
    function report(finding: Finding): void {
      if (!signal.aborted) setFound({ about: state, finding });
    }
    findForcedWin(state, { maxMoves: moves, signal }).then(
      (win) =>
        report(
          win ? { kind: 'win', ...win } : { kind: moves < moveLimit ? 'none-yet' : 'none', moves },
        ),
      (error: unknown) => {
        const isTooOpen = error instanceof GameError && error.code === 'search-limit';
        report({ kind: isTooOpen ? 'too-open' : 'failed' });
      },
    );
    return () => search.abort();
  }, [findForcedWin, state, hindrance]);

  if (hindrance) return { kind: hindrance, isPuzzle: false };
  return { ...(found?.about === state ? found.finding : { kind: 'searching' }), isPuzzle: true };
}
