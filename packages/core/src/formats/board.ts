import { isCellValue, measureBoard, type Board } from '../rules/board.js';
import { isSide } from '../rules/rules.js';
import {
  boardLines,
  bracketedRows,
  isBorder,
  marksEmpty,
  normalize,
  splitCells,
} from './board-rows.js';
import { originalSaveRows } from './original-save.js';
import { fail, refuseIfTooLong, type Result, type TextErrorCode } from './result.js';

type Rows = readonly (readonly string[])[];

function failAt(code: TextErrorCode, row: number, column: number, problem: string): Result<never> {
  const message = `Row ${row + 1}, column ${column + 1}: ${problem}`;
  return { ok: false, error: { code, message, row, column } };
}

function findRows(text: string): Result<Rows> {
  if (/\{\s*\\?"/.test(text)) {
    const rows = originalSaveRows(text);
    if (rows) return { ok: true, value: rows };
    return fail('not-a-board', "The text is not a whole save of the original game's board.");
  }
  const lines = boardLines(text);
  if (lines.some((line) => /[[\]]/.test(line))) {
    const rows = bracketedRows(lines.join('\n'));
    if (rows) return { ok: true, value: rows.map(splitCells) };
    return fail('not-a-board', 'The brackets do not match. Write rows like [[2, 0], [0, 4]].');
  }
  const rows = lines.filter((line) => !isBorder(line)).map(splitCells);
  const borders = lines.filter(isBorder);
  if (borders.length === 1 && borders[0] === lines[1] && !rows[0]?.some(Boolean)) {
    const problem = "this may be a table's header or an empty row. Remove it, or fill it with 0.";
    return failAt('ambiguous', 0, 0, problem);
  }
  return { ok: true, value: rows };
}

/**
 * Where empty cells are written out, a wholly blank first or last row or column is as likely to be
 * a stray separator as part of the board.
 */
function findStrayEdge(rows: Rows): Result<never> | undefined {
  if (!rows.flat().some(marksEmpty)) return undefined;
  const advice = 'is all blank, which may be stray separators. Remove them, or fill it with 0.';
  for (const row of [0, rows.length - 1]) {
    if (rows[row]!.every((cell) => !cell)) return failAt('ambiguous', row, 0, `this row ${advice}`);
  }
  for (const column of [0, rows[0]!.length - 1]) {
    if (rows.every((cells) => !cells[column])) {
      return failAt('ambiguous', 0, column, `this column ${advice}`);
    }
  }
  return undefined;
}

function findBadShape(rows: Rows): Result<never> | undefined {
  const width = rows[0]!.length;
  const row = rows.findIndex((cells) => cells.length !== width);
  if (row >= 0) {
    const { length } = rows[row]!;
    const problem = `this row has ${length} cells, but row 1 has ${width}. Write 0 for an empty cell.`;
    return failAt('ragged', row, Math.min(length, width), problem);
  }
  if (isSide(rows.length) && isSide(width)) return undefined;
  const size = `${rows.length} and ${width}`;
  return fail('bad-size', `A board has 2 to 8 rows and 2 to 8 columns, but this one has ${size}.`);
}

function readCell(cell: string): number | undefined {
  if (!cell || marksEmpty(cell)) return 0;
  return /^\d+(\.0{1,2})?$/.test(cell) && isCellValue(Number(cell)) ? Number(cell) : undefined;
}

/**
 * Reads a position as people type or copy it: rows on lines or split by `/`; cells split by spaces,
 * commas, semicolons, tabs or `|`; `0`, `.`, `-`, `_` or an empty field for an empty cell; nested
 * arrays; or the original game's saved JSON. It never throws.
 */
export function parseBoard(text: string): Result<number[][]> {
  const source = typeof text === 'string' ? text : '';
  const found = refuseIfTooLong(source) ?? findRows(normalize(source));
  if (!found.ok) return found;
  const rows = found.value;
  if (rows.length === 0) return fail('not-a-board', 'The text holds no rows of tiles.');

  const board: number[][] = [];
  for (const [row, cells] of rows.entries()) {
    const values: number[] = [];
    for (const [column, cell] of cells.entries()) {
      const value = readCell(cell);
      if (value === undefined) {
        const problem = `"${cell.slice(0, 20)}" is not a tile. Write 2, 4, 8 and so on, or 0 for an empty cell.`;
        return failAt('bad-cell', row, column, problem);
      }
      values.push(value);
    }
    board.push(values);
  }
  return findBadShape(rows) ?? findStrayEdge(rows) ?? { ok: true, value: board };
}

/**
 * Draws a board as aligned text that {@link parseBoard} reads back.
 * @throws {@link GameError} if it is not a board.
 */
export function formatBoard(board: Board): string {
  measureBoard(board);
  const width = String(Math.max(...board.flat())).length;
  return board
    .map((cells) => cells.map((value) => String(value || '.').padStart(width)).join(' '))
    .join('\n');
}
