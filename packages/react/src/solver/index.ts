export { GameHint, type GameHintProps } from './hint.js';
export {
  usePuzzleSolver,
  type PuzzleSolver,
  type UsePuzzleSolverOptions,
} from './use-puzzle-solver.js';
export { useReview, type Review, type UseReviewOptions } from './use-review.js';
export { useSolver, type Solver, type UseSolverOptions } from './use-solver.js';
export type { SolverWorker } from './worker.js';
