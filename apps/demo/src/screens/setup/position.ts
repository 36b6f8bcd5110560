import {
  createGame,
  deserialize,
  GameError,
  movesLeft,
  type Board,
  type GameState,
  type Result,
  type Rules,
  type Seed,
} from '@2048/core';
import { rulesOf, sizes } from '../../data/modes.js';
import { puzzles } from '../../game/puzzle/numbered.js';
import { cellsOf, obstacle, parseCells, tilesOf } from './cells.js';

/** The rules that the board does not show. One that is missing is as usual for the board's size. */
export type OwnRules = {
  readonly [Name in Exclude<keyof Rules, 'rows' | 'columns' | 'merge' | 'obstacles'>]?:
    Rules[Name] | undefined;
};

export interface Position {
  readonly merge: Rules['merge'];
  /** With its obstacles. */
  readonly board: Board;
  readonly rules: OwnRules;
  /** Of the game that it was taken from, if it was. */
  readonly seed?: Seed | undefined;
}

interface Level {
  readonly rules: Rules;
  readonly board: Board;
}

/** Why an edit is refused. */
export type LevelProblem = 'split' | 'cramped' | 'bad-number';

const fewestFreeCells = 3;

/** A pasted board may be a rectangle. It takes the target of the first square with as many cells. */
function usualRules(board: Board, merge: Rules['merge']): Rules {
  const size = sizes.find((side) => side * side >= board.flat().length) ?? 8;
  return { ...rulesOf({ merge, size }), rows: board.length, columns: board[0]?.length ?? 0 };
}

/** The position as the core takes it. */
export function levelOf({ board, merge, rules }: Position): Level {
  const obstacles = board.flatMap((cells, row) =>
    cells.flatMap((value, column) => (value === obstacle ? [{ row, column }] : [])),
  );
  const own = Object.entries(rules).filter(([, value]) => value !== undefined);
  return {
    rules: { ...usualRules(board, merge), ...Object.fromEntries(own), obstacles },
    board: tilesOf(board),
  };
}

/** The core says what is wrong only in English, and to a programmer. */
export function problemOf(position: Position): LevelProblem | undefined {
  const { board } = position;
  if (board.flat().filter((value) => value !== obstacle).length < fewestFreeCells) return 'cramped';
  if (isAllowed(position)) return undefined;
  return isAllowed({ ...position, rules: {} }) ? 'bad-number' : 'split';
}

function isAllowed(position: Position): boolean {
  try {
    createGame({ ...levelOf(position), seed: 0 });
    return true;
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

export function isSameBoard(one: Board, other: Board): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A game under way gives the moves and the points that remain. If none do, it gives them all. */
function positionOf(game: GameState): Position {
  const { merge, moveLimit, targetScore, newTiles } = game.rules;
  const board = cellsOf(game);
  const usual = usualRules(board, merge);
  const unusual = <Name extends keyof Rules>(name: Name): Rules[Name] | undefined =>
    game.rules[name] === usual[name] ? undefined : game.rules[name];
  const left = movesLeft(game) ?? 0;
  const pointsToGo = (targetScore ?? 0) - game.score;
  const rules = {
    target: unusual('target'),
    targetScore: pointsToGo > 0 ? pointsToGo : targetScore,
    moveLimit: left > 0 ? left : moveLimit,
    mergeScore: unusual('mergeScore'),
    fourChance: unusual('fourChance'),
    newTiles,
  };
  return { merge, board, rules, seed: game.seed };
}

/** What a text gives: a board, and from a save or a link also the rules and seed of its game. */
export function readPosition(
  text: string,
): Result<Partial<Position>> | { ok: false; error: 'no-puzzle' } {
  const saved = deserialize(text);
  if (saved.ok) return { ok: true, value: positionOf(saved.value.game) };
  if (saved.error.code !== 'not-a-save') return saved;
  const [, number] = /#\/puzzles\/([+-]?\d+)/.exec(text) ?? [];
  const puzzle = puzzles[Number(number) - 1];
  if (puzzle) return { ok: true, value: positionOf(createGame({ ...puzzle, seed: 0 })) };
  if (number) return { ok: false, error: 'no-puzzle' };
  const board = parseCells(text);
  return board.ok ? { ok: true, value: { board: board.value, seed: undefined } } : board;
}
