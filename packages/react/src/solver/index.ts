export type { SolverWorker } from './client.js';
export { GameHint, type GameHintProps } from './hint.js';
export { useSolver, type Solver, type UseSolverOptions } from './use-solver.js';
