export { createSimulator, type Simulator } from './simulator.js';
export { evaluateMoves, suggestMove, type MoveValue, type SearchOptions } from './suggest.js';
export { serveSolver, type SolverRequest, type SolverResponse } from './worker.js';
