export { createSimulator, type Simulator } from './board/simulator.js';
export { createExactSolver, type ExactSolver } from './exact/exact-solver.js';
export {
  findForcedWin,
  worstTile,
  type ForcedWin,
  type ForcedWinOptions,
} from './puzzle/forced-win.js';
export { canJudge, reviewGame, type MoveReview } from './review/review.js';
export {
  evaluateMoves,
  suggestMove,
  type MoveValue,
  type SearchOptions,
} from './search/suggest.js';
export type {
  PuzzleRequest,
  PuzzleResponse,
  ReviewRequest,
  ReviewResponse,
  SolverRequest,
  SolverResponse,
} from './worker/protocol.js';
export { serveSolver } from './worker/serve.js';
