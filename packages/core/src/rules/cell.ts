import { GameError, isWholeBetween, refuse, type GameErrorCode } from './errors.js';

/** A place on the board. */
export interface Cell {
  /** From 0 at the top. */
  readonly row: number;
  /** From 0 at the left. */
  readonly column: number;
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

const longestSide = 8;

export function isSide(value: unknown): value is number {
  return isWholeBetween(value, 2, longestSide);
}

export function inReadingOrder(one: Cell, other: Cell): number {
  return one.row - other.row || one.column - other.column;
}

export function describeCell({ row, column }: Cell): string {
  return `row ${row}, column ${column}`;
}

export function checkOnBoard(code: GameErrorCode, name: string, cell: Cell, size: Size): void {
  const { row, column } = cell;
  if (!isWholeBetween(row, 0, size.rows - 1)) {
    refuse(code, `${name}.row`, row, `a whole number from 0 to ${size.rows - 1}`);
  }
  if (!isWholeBetween(column, 0, size.columns - 1)) {
    refuse(code, `${name}.column`, column, `a whole number from 0 to ${size.columns - 1}`);
  }
}

/** Refuses a list, of cells that are on the board, if it has one of them twice. */
export function checkDistinct(code: GameErrorCode, name: string, cells: readonly Cell[]): void {
  const namedAt = new Map<number, number>();
  cells.forEach((cell, index) => {
    const key = cell.row * longestSide + cell.column;
    const first = namedAt.get(key);
    if (first !== undefined) {
      const problem = `${name}[${first}] and ${name}[${index}] are both ${describeCell(cell)}`;
      throw new GameError(code, `${name} must name a cell only once, but ${problem}.`);
    }
    namedAt.set(key, index);
  });
}
