import type { GameState } from '@2048/core';
import type { Game } from '@2048/react';
import { useSolver, type Solver } from '@2048/react/solver';
import { useState } from 'react';
import { storedSettings, type Speed } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';
import { useDialogOpening } from '../../ui/dialog.js';
import { useWindowEvent } from '../../ui/use-window-event.js';
import { startSolverWorker } from './start-worker.js';

const intervalsMs: Record<Speed, number> = { slow: 800, normal: 300, fast: 80, fastest: 0 };

export interface SiteSolver extends Solver {
  /** Autoplay is running, or was stopped at this very position. */
  readonly hasTheBoard: boolean;
}

/** The solver at the visitor's speed. Its search is fetched when it is first asked for something. */
export function useSiteSolver(game: Game): SiteSolver {
  const { speed } = useStored(storedSettings);
  const solver = useSolver(game, {
    worker: startSolverWorker,
    timeMs: 100,
    intervalMs: intervalsMs[speed],
  });
  useDialogOpening(solver.stopAutoplay);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && solver.stopAutoplay());

  const [playedAt, setPlayedAt] = useState<GameState>();
  if (solver.autoplaying && playedAt !== game.state) setPlayedAt(game.state);
  return { ...solver, hasTheBoard: playedAt === game.state };
}
