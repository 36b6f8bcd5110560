// A process of its own, so that its CPU time is its own too.
import { playGame, type Assignment } from './game.js';

process.on('message', (assignment: Assignment) => process.send?.(playGame(assignment)));
