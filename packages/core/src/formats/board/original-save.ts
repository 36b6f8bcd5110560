// What the original game keeps under `gameState` in localStorage. Its grid is stored by column.
import { isRecord } from '../../rules/errors.js';
import type { Result } from '../result.js';
import type { Grid, Reading } from './grid.js';
import { notABoard } from './refusals.js';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Also a part of one, whose columns must not be taken for rows. */
export function isOriginalSave(text: string): boolean {
  return /grid\\?"\s*:\s*\{|position\\?"\s*:\s*\{\s*\\?"x/.test(text);
}

function rowsOf(columns: unknown): Grid | undefined {
  if (!Array.isArray(columns) || columns.length === 0) return undefined;
  const rows: string[][] = [];
  for (const [x, column] of columns.entries()) {
    if (!Array.isArray(column) || column.length !== columns.length) return undefined;
    for (const [y, cell] of column.entries()) {
      const value = cell === null ? 0 : isRecord(cell) && cell.value;
      if (typeof value !== 'number') return undefined;
      (rows[y] ??= [])[x] = String(value);
    }
  }
  return rows;
}

export function readOriginalSave(text: string): Result<Reading> {
  // A browser's console shows the value in quotes, sometimes with the inner ones escaped.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/\\"/g, '"');
  const save = parseJson(json);
  const grid = rowsOf(isRecord(save) && isRecord(save.grid) && save.grid.cells);
  if (grid) return { ok: true, value: { grid } };
  const advice = 'Copy all of it, or write the rows, as in 2 0 0 4.';
  return notABoard('original-save', `The text is not a whole save of the original game. ${advice}`);
}
