// Version 2 adds edits and scripted tiles. Its steps are a row of entries, each led by a tag.
import { toBoard } from '../../game/queries.js';
import { isWon } from '../../game/status.js';
import { directions } from '../../rules/direction.js';
import type { Placement } from '../../rules/placement.js';
import type { Rules } from '../../rules/rules.js';
import { allActions, type History, type StepAction } from '../../session/history.js';
import type { Version } from './body.js';
import {
  boardOf,
  exponentOf,
  packMoves,
  readDigit,
  unpackMoves,
  valueOf,
  writeDigit,
} from './digits.js';
import { progressOf, resume } from './fold.js';
import { version1 } from './version-1.js';

// The tag of a scripted move is its direction, from 0 to 3.
const movesTag = 'm';
const editTag = 'e';

/** The most plain moves in one entry. They fill 21 digits exactly. */
const longestRun = 63;

function writePlacement({ row, column, value }: Placement, { columns }: Rules): string {
  return writeDigit(row * columns + column) + writeDigit(exponentOf(value));
}

function writeRuns(moves: string): string {
  let text = '';
  for (let start = 0; start < moves.length; start += longestRun) {
    const run = moves.slice(start, start + longestRun);
    text += movesTag + writeDigit(run.length - 1) + packMoves(run);
  }
  return text;
}

function writeCustom(action: StepAction, rules: Rules): string {
  if (action.type === 'move') {
    return directions.indexOf(action.direction) + writePlacement(action.newTile!, rules);
  }
  const cells = action.cells.map((cell) => writePlacement(cell, rules));
  return editTag + writeDigit(cells.length - 1) + cells.join('');
}

function writeSteps(history: History, rules: Rules): string {
  let text = '';
  let plainMoves = '';
  for (const action of allActions(history)) {
    if (action.type === 'move' && !action.newTile) {
      plainMoves += directions.indexOf(action.direction);
    } else {
      text += writeRuns(plainMoves) + writeCustom(action, rules);
      plainMoves = '';
    }
  }
  return text + writeRuns(plainMoves);
}

function* readSteps(field: string, length: number, { columns }: Rules): Generator<StepAction> {
  let index = 0;
  const take = (count: number): string => field.slice(index, (index += count));
  const takeDigit = (): number => readDigit(field, index++);
  const takePlacement = (): Placement => {
    const cell = takeDigit();
    return { row: Math.floor(cell / columns), column: cell % columns, value: valueOf(takeDigit()) };
  };

  let steps = 0;
  while (steps < length && index < field.length) {
    const tag = take(1);
    if (tag === movesTag) {
      const count = takeDigit() + 1;
      yield* unpackMoves(take(Math.ceil(count / 3)), count);
      steps += count;
    } else if (tag === editTag) {
      yield { type: 'edit', cells: Array.from({ length: takeDigit() + 1 }, takePlacement) };
      steps++;
    } else {
      yield { type: 'move', direction: directions[Number(tag)]!, newTile: takePlacement() };
      steps++;
    }
  }
}

export const version2: Version = {
  number: 2,
  ruleNames: version1.ruleNames,

  writeFold(game) {
    const exponents = toBoard(game).flat().map(exponentOf);
    return [Number(isWon(game)), ...exponents, ...progressOf(game)].join();
  },

  readFold(field, start) {
    const { rows, columns } = start.rules;
    const [won, ...numbers] = field.split(',').map(Number);
    // No game reaches 2^128, and a forged tile must stay finite.
    const board = boardOf(start.rules, (cell) => (numbers[cell] ?? 0) & 127);
    return resume(start, { board, progress: numbers.slice(rows * columns), won: won === 1 });
  },

  writeSteps,
  readSteps,
};
