/** Rows of cells as they are written. A blank cell is ''. */
export type Grid = readonly (readonly string[])[];

/** The cells that were found in a text. */
export interface Reading {
  readonly grid: Grid;
  /** Why its shape is not certain, as a clause. A square is given in spite of it. */
  readonly doubt?: string | undefined;
}

export function isEven(grid: Grid): boolean {
  return grid.every((cells) => cells.length === grid[0]!.length);
}

export function isSquare(grid: Grid): boolean {
  return grid.every((cells) => cells.length === grid.length);
}

/** Whether its shape alone shows that a grid is the whole board. Two by two is too often chance. */
export function isClearSquare(grid: Grid): boolean {
  return grid.length > 2 && isSquare(grid);
}

export function transposed(grid: Grid): Grid {
  return grid[0]!.map((_, column) => grid.map((cells) => cells[column] ?? ''));
}

/** The side of the square that a flat list of this many cells fills. Four cells are one row. */
export function flatSide(count: number): number | undefined {
  return [3, 4, 5, 6, 7, 8].find((side) => side * side === count);
}
