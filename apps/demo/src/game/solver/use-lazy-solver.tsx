import type { Game } from '@2048/react';
import type { Solver } from '@2048/react/solver';
import { useState, type ReactNode } from 'react';
import { deferred } from '../../ui/deferred.js';
import type { SolverCommand } from './running-solver.js';

const RunningSolver = deferred(() => import('./running-solver.js'));

interface LazySolver {
  /** Missing until the first command has loaded it. */
  readonly solver: Solver | undefined;
  readonly run: (command: SolverCommand) => void;
  /** Must be rendered over the board. */
  readonly view: ReactNode;
}

/** The solver, fetched when it is first asked for something. */
export function useLazySolver(game: Game): LazySolver {
  const [solver, setSolver] = useState<Solver>();
  const [first, setFirst] = useState<{ command: SolverCommand; about: Game['state'] }>();
  // If the player moves on while the solver loads, the request lapses.
  const command = first?.about === game.state ? first.command : 'stopAutoplay';
  return {
    solver,
    run: (next) => (solver ? solver[next]() : setFirst({ command: next, about: game.state })),
    view: first && <RunningSolver game={game} first={command} onChange={setSolver} />,
  };
}
