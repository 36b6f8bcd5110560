import { serveSolver } from '@2048/core/solver';

serveSolver(self);
