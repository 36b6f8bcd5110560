// The evaluator knows boards one way up: with the largest tiles at the top left, along the top row.
// So each of its weights belongs to one place, and knows where the corner is.
import type { Grid } from '../board/grid.js';

const mirrorsColumns = 1;
const mirrorsRows = 2;
const transposes = 4;

/** Where one of the 4×4 board's symmetries, numbered from 0, puts a cell. */
function reflect(cell: number, symmetry: number): number {
  const column = symmetry & mirrorsColumns ? 3 - (cell & 3) : cell & 3;
  const row = symmetry & mirrorsRows ? 3 - (cell >> 2) : cell >> 2;
  return symmetry & transposes ? 4 * column + row : 4 * row + column;
}

/** The symmetry that puts the board's centre of mass at the top left, and nearer to the top. */
function uprightSymmetry(grid: Grid): number {
  let rightward = 0;
  let downward = 0;
  for (let cell = 0; cell < 16; cell++) {
    // The square of a tile's value, so that it outweighs all smaller tiles together.
    const mass = 1 << (2 * grid[cell]!);
    rightward += mass * ((cell & 3) - 1.5);
    downward += mass * ((cell >> 2) - 1.5);
  }
  return (
    (rightward > 0 ? mirrorsColumns : 0) |
    (downward > 0 ? mirrorsRows : 0) |
    (Math.abs(rightward) > Math.abs(downward) ? transposes : 0)
  );
}

/** Turns or mirrors a board whose ranks fit in nibbles. */
export function upright(grid: Grid): Grid {
  const symmetry = uprightSymmetry(grid);
  const turned = new Uint8Array(16);
  for (let cell = 0; cell < 16; cell++) turned[reflect(cell, symmetry)] = grid[cell]!;
  return turned;
}
