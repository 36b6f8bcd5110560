import { isRecord } from '../rules/errors.js';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The rows of cells in what the original game keeps under `gameState` in localStorage, or `null`
 * if the text is something else. That grid is stored by column.
 */
export function originalSaveRows(text: string): string[][] | null {
  // A browser's console shows the value in quotes, sometimes with the inner ones escaped.
  const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/\\"/g, '"');
  const save = parseJson(json);
  const columns = isRecord(save) && isRecord(save.grid) && save.grid.cells;
  if (!Array.isArray(columns)) return null;

  const rows: string[][] = [];
  for (const [x, column] of columns.entries()) {
    if (!Array.isArray(column) || column.length !== columns.length) return null;
    for (const [y, cell] of column.entries()) {
      const value = cell === null ? 0 : isRecord(cell) && cell.value;
      if (typeof value !== 'number') return null;
      (rows[y] ??= [])[x] = String(value);
    }
  }
  return rows;
}
