// Reads a grid's cells as tiles, and checks its shape.
import { isSide } from '../../rules/cell.js';
import { fail, type Result, type TextError } from '../result.js';
import { readCell } from './cells.js';
import { formatBoard } from './format.js';
import { flatSide, isSquare, type Grid, type Reading } from './grid.js';
import { ambiguous, failAt, quoted } from './refusals.js';

/** One row of 9, 16 or 25 cells, and so on, is a square. */
function foldFlatList(grid: Grid): Grid {
  const cells = grid[0]!;
  const side = grid.length === 1 ? flatSide(cells.length) : undefined;
  if (!side) return grid;
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** Small numbers only, and more wrong with them than one slip of the finger. */
function looksLikeExponents(cells: readonly string[]): boolean {
  const wrong = cells.filter((cell) => readCell(cell) === undefined);
  const isSmall = (cell: string): boolean =>
    readCell(cell) === 0 || /^([01]?\d(\.0?)?|[a-f])$/i.test(cell);
  const hasNumber = wrong.some((cell) => /\d/.test(cell));
  return cells.every(isSmall) && hasNumber && (wrong.length > 1 || wrong[0] === '1');
}

function findBadCell(grid: Grid): Result<never> | undefined {
  for (const [row, cells] of grid.entries()) {
    const column = cells.findIndex((cell) => readCell(cell) === undefined);
    if (column < 0) continue;
    const fault = { code: 'bad-cell', row, column } as const;
    const problem = `${quoted(cells[column]!)} is not a tile.`;
    if (grid.length > 1 && looksLikeExponents(grid.flat())) {
      const advice = 'These look like exponents. Write the values: 2 for 1, 4 for 2, 8 for 3.';
      return failAt({ ...fault, reason: 'exponents' }, `${problem} ${advice}`);
    }
    return failAt(fault, `${problem} Write 2, 4, 8 and so on, or 0 for an empty cell.`);
  }
  return undefined;
}

function count(amount: number, thing: string): string {
  return `${amount} ${thing}${amount === 1 ? '' : 's'}`;
}

function sizeOf(grid: Grid): string {
  return `${count(grid.length, 'row')} of ${count(grid[0]!.length, 'cell')}`;
}

function findBadShape(grid: Grid): Result<never> | undefined {
  const width = grid[0]!.length;
  const row = grid.findIndex((cells) => cells.length !== width);
  if (row >= 0) {
    const { length } = grid[row]!;
    const problem = `this row has ${count(length, 'cell')}, but row 1 has ${width}.`;
    const fault = { code: 'ragged', row, column: Math.min(length, width) } as const;
    return failAt(fault, `${problem} Write 0 for an empty cell.`);
  }
  if (isSide(grid.length) && isSide(width)) return undefined;
  const advice = grid.length === 1 ? ' Put each row on a line of its own.' : '';
  return fail(
    'bad-size',
    `A board has 2 to 8 rows of 2 to 8 cells, but this has ${sizeOf(grid)}.${advice}`,
  );
}

export function readBoard({ grid: written, doubt }: Reading, text: string): Result<number[][]> {
  const grid = foldFlatList(written);
  const fault = findBadCell(grid) ?? findBadShape(grid);
  if (fault) return fault;
  const board = grid.map((cells) => cells.map((cell) => readCell(cell)!));
  if (!doubt || isSquare(grid) || text.trim() === formatBoard(board).trim()) {
    return { ok: true, value: board };
  }
  const advice =
    'Write only the rows, with 0 in each empty cell, or lists such as [[2, 0, 0], [0, 4, 8]].';
  return ambiguous(`This would be ${sizeOf(grid)}, but ${doubt}. ${advice}`);
}

/** Solvers pack a board into 16 digits, each an exponent, whole or in groups of four. */
const hexCode = /\b(?:0x)?((?:[\da-f]{4}[\s_/-]?){3}[\da-f]{4})(?:u?l{0,2}|n)\b/i;

/** Names a hexadecimal code as the cause, where the text failed for want of anything better. */
export function nameHexCode(error: TextError, text: string): TextError {
  const code = hexCode.exec(text)?.[1];
  const isTile = (group: string): boolean => /^[1-9]/.test(group) && !!readCell(group);
  if (!code || error.reason || error.row || code.split(/\W/).every(isTile)) return error;
  const message =
    'This looks like a hexadecimal code, and programs disagree on the order of its cells. ' +
    'Write the rows of tiles, as in 2 0 0 4.';
  return { ...error, reason: 'hex-code', message };
}
