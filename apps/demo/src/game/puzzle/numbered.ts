import { found } from './found.js';
import { readPuzzle, type Puzzle } from './notation.js';

/** Puzzle 1 comes first. */
export const puzzles: readonly Puzzle[] = found.map(readPuzzle);
