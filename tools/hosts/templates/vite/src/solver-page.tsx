import { mount } from './mount.js';
import { SolverGame } from './solver-game.js';

mount(<SolverGame />);
