/** Rows of cells as they are written. A blank cell is ''. */
export type Grid = readonly (readonly string[])[];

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

export function columnOf(grid: Grid, index: number): string[] {
  return grid.map((cells) => cells[index] ?? '');
}

export function transposed(grid: Grid): Grid {
  return grid[0]!.map((_, column) => columnOf(grid, column));
}

export function withoutFirstColumn(grid: Grid): Grid {
  return grid.map((cells) => cells.slice(1));
}

/** Whether an edge is one thing throughout, which the rest of the grid never holds. */
export function standsApart(edge: readonly string[], rest: Grid): boolean {
  return edge.every((cell) => cell === edge[0]) && !rest.flat().includes(edge[0]!);
}

/** The side of the square that a flat list of this many cells fills. Four cells are one row. */
export function flatSide(count: number): number | undefined {
  const side = Math.sqrt(count);
  return Number.isInteger(side) && side >= 3 && side <= 8 ? side : undefined;
}
