import {
  checkDistinct,
  checkOnBoard,
  describeCell,
  inReadingOrder,
  type Cell,
  type Size,
} from './cell.js';
import { GameError, isRecord, refuse } from './errors.js';
import type { Rules } from './rules.js';

/** The two opening tiles need a third cell to move to. */
const minFreeCells = 3;

export function isObstacle({ obstacles }: Rules, row: number, column: number): boolean {
  return !!obstacles?.some((cell) => cell.row === row && cell.column === column);
}

/** How many tiles the board can hold. */
export function countFreeCells({ rows, columns, obstacles }: Rules): number {
  return rows * columns - (obstacles?.length ?? 0);
}

function freeCells(obstacles: readonly Cell[], { rows, columns }: Size): Cell[] {
  const blocked = new Set(obstacles.map(({ row, column }) => row * columns + column));
  const cells: Cell[] = [];
  for (let index = 0; index < rows * columns; index++) {
    if (!blocked.has(index)) cells.push({ row: (index / columns) | 0, column: index % columns });
  }
  return cells;
}

/** The first cell that no path along the sides of `cells` leads to from `start`. */
function findCutOff(start: Cell, cells: readonly Cell[]): Cell | undefined {
  const reached = new Set([start]);
  // A set's iterator also visits what is added on the way.
  for (const { row, column } of reached) {
    for (const cell of cells) {
      if (Math.abs(cell.row - row) + Math.abs(cell.column - column) === 1) reached.add(cell);
    }
  }
  return cells.find((cell) => !reached.has(cell));
}

/** On one connected board, having no move still means being full with no merge. */
function checkRoom(obstacles: readonly Cell[], size: Size): void {
  const free = freeCells(obstacles, size);
  if (free.length < minFreeCells) {
    const wanted = `leave at least ${minFreeCells} cells free`;
    throw new GameError(
      'invalid-rules',
      `rules.obstacles must ${wanted}, but leave ${free.length}.`,
    );
  }
  const cutOff = findCutOff(free[0]!, free);
  if (cutOff) {
    const problem = `${describeCell(cutOff)} is cut off from ${describeCell(free[0]!)}`;
    throw new GameError(
      'invalid-rules',
      `rules.obstacles must not split the board, but ${problem}.`,
    );
  }
}

/** Checks obstacles, and gives their one spelling: plain cells in reading order. */
export function resolveObstacles(given: readonly Cell[], size: Size): Cell[] {
  for (const [index, cell] of given.entries()) {
    const name = `rules.obstacles[${index}]`;
    if (!isRecord(cell as unknown)) {
      refuse('invalid-rules', name, cell, 'an object with a row and a column');
    }
    checkOnBoard('invalid-rules', name, cell, size);
  }
  checkDistinct('invalid-rules', 'rules.obstacles', given);
  checkRoom(given, size);
  // `| 0` turns -0, which would not survive JSON, into 0.
  return given
    .map(({ row, column }) => ({ row: row | 0, column: column | 0 }))
    .sort(inReadingOrder);
}

/** Refuses a tile, or a change to a cell, on an obstacle. */
export function checkFree(name: string, cell: Cell, rules: Rules): void {
  if (isObstacle(rules, cell.row, cell.column)) {
    const problem = `${describeCell(cell)} is an obstacle`;
    throw new GameError('invalid-board', `${name} must be on a free cell, but ${problem}.`);
  }
}
