import type { Game } from '@2048/react';
import { GameHint, useSolver, type Solver } from '@2048/react/solver';
import { useEffectEvent, useLayoutEffect, type ReactElement } from 'react';
import { storedSettings, type Speed } from '../../data/settings.js';
import { useStored } from '../../data/storage/use-stored.js';

export type SolverCommand = 'requestHint' | 'startAutoplay' | 'stopAutoplay';

interface RunningSolverProps {
  game: Game;
  /** The command that caused the solver to be loaded. */
  first: SolverCommand;
  onChange: (solver: Solver) => void;
}

const intervalsMs: Record<Speed, number> = { slow: 800, normal: 300, fast: 80, fastest: 0 };

function worker(): Worker {
  return new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
}

/** Runs `useSolver` for a parent that cannot import it, and shows its hint over the board. */
export default function RunningSolver({ game, first, onChange }: RunningSolverProps): ReactElement {
  const { speed } = useStored(storedSettings);
  const solver = useSolver(game, { worker, timeMs: 100, intervalMs: intervalsMs[speed] });
  const start = useEffectEvent(() => solver[first]());
  useLayoutEffect(() => start(), []);
  useLayoutEffect(() => onChange(solver), [solver, onChange]);
  return <GameHint direction={solver.hint} />;
}
