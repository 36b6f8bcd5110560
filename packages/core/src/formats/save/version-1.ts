// Version 1 holds plain moves only.
import { holdsTarget, isWon } from '../../game/status.js';
import { allMoves, hasCustomSteps, positionAt, type History } from '../../session/history.js';
import type { Version } from './body.js';
import {
  exponentOf,
  largestDigit,
  packBoard,
  packMoves,
  unpackBoard,
  unpackMoves,
} from './digits.js';
import { progressOf, resume } from './fold.js';

export const version1: Version = {
  number: 1,
  ruleNames: ['rows', 'columns', 'merge', 'mergeScore', 'target', 'fourChance'],

  writeFold: (game) => [packBoard(game), ...progressOf(game)].join(),

  readFold(field, start) {
    const [packed = '', ...progress] = field.split(',');
    const board = unpackBoard(packed, start.rules);
    return resume(start, { board, progress: progress.map(Number), won: false });
  },

  writeSteps: (history) => packMoves(allMoves(history)),

  readSteps: unpackMoves,
};

export function fitsVersion1(history: History): boolean {
  if (hasCustomSteps(history)) return false;
  // Edits that were folded away can leave a position that moves alone never do.
  const first = positionAt(history, 0);
  const { tiles, rules } = first;
  return (
    isWon(first) === holdsTarget(tiles, rules) &&
    tiles.every(({ value }) => exponentOf(value) <= largestDigit)
  );
}
