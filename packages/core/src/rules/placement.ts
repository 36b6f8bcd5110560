import { isCellValue } from './board.js';
import { checkDistinct, checkOnBoard } from './cell.js';
import { isRecord, refuse } from './errors.js';
import { checkFree } from './obstacles.js';
import type { Rules } from './rules.js';

/** A value for one cell. */
export interface Placement {
  /** From 0 at the top. */
  readonly row: number;
  /** From 0 at the left. */
  readonly column: number;
  /** A power of two from 2 to 2^52. In an edit, 0 empties the cell. */
  readonly value: number;
}

/** A copy with no other field, and no -0, which would not survive JSON. */
export function copyPlacement({ row, column, value }: Placement): Placement {
  return { row: row | 0, column: column | 0, value: value || 0 };
}

function checkCell(placement: Placement, name: string, rules: Rules): void {
  if (!isRecord(placement as unknown)) {
    refuse('invalid-board', name, placement, 'an object with a row, a column and a value');
  }
  checkOnBoard('invalid-board', name, placement, rules);
  checkFree(name, placement, rules);
}

/** Checks a move's scripted tile, as far as it can be known before the slide. */
export function checkNewTile(newTile: Placement, rules: Rules): void {
  checkCell(newTile, 'newTile', rules);
  if (newTile.value === 0 || !isCellValue(newTile.value)) {
    refuse('invalid-board', 'newTile.value', newTile.value, 'a power of two from 2 to 2^52');
  }
}

export function checkEdit(cells: readonly Placement[], rules: Rules): void {
  if (!Array.isArray(cells as unknown)) {
    refuse('invalid-board', 'cells', cells, 'an array of { row, column, value }');
  }
  for (const [index, placement] of cells.entries()) {
    const name = `cells[${index}]`;
    checkCell(placement, name, rules);
    const { value } = placement;
    if (!isCellValue(value)) {
      refuse('invalid-board', `${name}.value`, value, '0 or a power of two from 2 to 2^52');
    }
  }
  checkDistinct('invalid-board', 'cells', cells);
}
