export { SolverGame as default } from '../../solver-game';
