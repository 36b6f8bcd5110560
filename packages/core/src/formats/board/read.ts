// Reads a grid's cells as tiles, and checks its shape.
import { isSide } from '../../rules/cell.js';
import { fail, type Result, type TextError } from '../result.js';
import { hasEmptyMarks, isBlank, isCounting, readCell } from './cells.js';
import { columnOf, flatSide, standsApart, withoutFirstColumn, type Grid } from './grid.js';
import { blankColumn, blankRow, failAt, unclearBullets, unclearRow } from './refusals.js';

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

/** Whether all that is wrong is a first row or column that counts up. */
function isNumbered(grid: Grid): boolean {
  const isBeside = (edge: readonly string[], rest: Grid): boolean =>
    edge.length > 2 &&
    isCounting(edge) &&
    rest.flat().every((cell) => readCell(cell) !== undefined);
  return isBeside(grid[0]!, grid.slice(1)) || isBeside(columnOf(grid, 0), withoutFirstColumn(grid));
}

function findBadCell(grid: Grid): Result<never> | undefined {
  for (const [row, cells] of grid.entries()) {
    const column = cells.findIndex((cell) => readCell(cell) === undefined);
    if (column < 0) continue;
    const fault = { code: 'bad-cell', row, column } as const;
    const problem = `"${cells[column]!.slice(0, 20)}" is not a tile.`;
    if (isNumbered(grid)) {
      const advice = 'If the numbers that count up name the rows or columns, remove them.';
      return failAt(fault, `${problem} ${advice} Write tiles as 2, 4, 8, and not as exponents.`);
    }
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
  const size = `${count(grid.length, 'row')} of ${count(width, 'cell')}`;
  const advice = grid.length === 1 ? ' Put each row on a line of its own.' : '';
  return fail(
    'bad-size',
    `A board has 2 to 8 rows of 2 to 8 cells, but this has ${size}.${advice}`,
  );
}

/** A blank edge, where other empty cells are written out, is as likely to be stray separators. */
function findBlankEdge(grid: Grid): Result<never> | undefined {
  if (!hasEmptyMarks(grid)) return undefined;
  const row = [0, grid.length - 1].find((index) => isBlank(grid[index]!));
  if (row !== undefined) return blankRow(row);
  const column = [0, grid[0]!.length - 1].find((index) => isBlank(columnOf(grid, index)));
  return column === undefined ? undefined : blankColumn(column);
}

/** Dashes or dots along an edge may be drawn, where the other empty cells are written otherwise. */
function isDrawn(edge: readonly string[], rest: Grid): boolean {
  return /^[-•.]$/.test(edge[0]!) && standsApart(edge, rest) && hasEmptyMarks(rest);
}

function findDrawnEdge(grid: Grid): Result<never> | undefined {
  if (isDrawn(columnOf(grid, 0), withoutFirstColumn(grid))) return unclearBullets();
  if (!isDrawn([...grid[0]!, ...grid.at(-1)!], grid.slice(1, -1))) return undefined;
  return unclearRow(
    0,
    "this row and the last may be a table's rules. Remove them, or fill them with 0.",
  );
}

export function readGrid(written: Grid): Result<number[][]> {
  const grid = foldFlatList(written);
  const fault =
    findBadCell(grid) ?? findBadShape(grid) ?? findBlankEdge(grid) ?? findDrawnEdge(grid);
  return fault ?? { ok: true, value: grid.map((cells) => cells.map((cell) => readCell(cell)!)) };
}

/** Solvers pack a board into 16 digits, each an exponent, whole or in groups of four. */
const hexCode = /\b(?:0x)?((?:[\da-f]{4}[\s_/-]?){3}[\da-f]{4})(?:u?l{0,2}|n)\b/i;

/** Names a hexadecimal code as the cause, where the text failed for want of anything better. */
export function nameHexCode(error: TextError, text: string): TextError {
  const code = hexCode.exec(text)?.[1];
  if (!code || error.reason || error.row || !/0|[a-f]/i.test(code)) return error;
  const groups = code.split(/\W/);
  if (groups.length > 1 && groups.every((group) => /^[1-9]/.test(group) && readCell(group))) {
    return error;
  }
  const message =
    'This looks like a hexadecimal code, and programs disagree on the order of its cells. ' +
    'Write the rows of tiles, as in 2 0 0 4.';
  return { ...error, reason: 'hex-code', message };
}
