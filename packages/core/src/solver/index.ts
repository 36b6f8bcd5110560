export { createSimulator, type Simulator } from './board/simulator.js';
export {
  evaluateMoves,
  suggestMove,
  type MoveValue,
  type SearchOptions,
} from './search/suggest.js';
export { serveSolver, type SolverRequest, type SolverResponse } from './worker.js';
