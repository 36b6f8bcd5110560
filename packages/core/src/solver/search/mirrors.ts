// A board is as good as its mirror images and turns, with its obstacles mirrored too.
import type { Rules } from '../../rules/rules.js';
import { slideGrid, type Grid } from '../board/grid.js';
import type { Candidate } from './deepen.js';

// A symmetry is a sum of these. Only a square board can be transposed.
const flipsColumns = 1;
const flipsRows = 2;
const transposes = 4;

function reflect(grid: Grid, symmetry: number, { rows, columns }: Rules, image: Grid): Grid {
  for (let row = 0, cell = 0; row < rows; row++) {
    const down = symmetry & flipsRows ? rows - 1 - row : row;
    for (let column = 0; column < columns; column++) {
      const across = symmetry & flipsColumns ? columns - 1 - column : column;
      image[symmetry & transposes ? across * rows + down : down * columns + across] = grid[cell++]!;
    }
  }
  return image;
}

/**
 * Writes to `image` the mirror image whose tiles lean to the top left. Nearly all images of one
 * board give the same, so that a memo finds them under one key.
 */
export function leanToCorner(grid: Grid, rules: Rules, image: Grid): Grid {
  const { rows, columns } = rules;
  let rightward = 0;
  let downward = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const rank = grid[cell++]!;
      rightward += rank * rank * (2 * column + 1 - columns);
      downward += rank * rank * (2 * row + 1 - rows);
    }
  }
  const symmetry =
    (rightward > 0 ? flipsColumns : 0) |
    (downward > 0 ? flipsRows : 0) |
    (rows === columns && Math.abs(rightward) > Math.abs(downward) ? transposes : 0);
  return reflect(grid, symmetry, rules, image);
}

function isMirrorImage(one: Grid, other: Grid, rules: Rules): boolean {
  const image = one.slice();
  for (let symmetry = rules.rows === rules.columns ? 7 : 3; symmetry >= 0; symmetry--) {
    if (reflect(one, symmetry, rules, image).every((rank, cell) => rank === other[cell]))
      return true;
  }
  return false;
}

/**
 * What a search prunes or remembers depends on its order, so moves that leave mirror images may
 * differ a little. This gives each the risk of the best among them, and keeps them best first.
 */
export function equateMirrorImages(candidates: Candidate[], grid: Grid, rules: Rules): Candidate[] {
  const boards = candidates.map(({ direction }) => {
    const slid = grid.slice();
    slideGrid(slid, direction, rules);
    return slid;
  });
  return candidates
    .map(({ direction }, index) => {
      const best = boards.findIndex(
        (board, at) => at === index || isMirrorImage(board, boards[index]!, rules),
      );
      return { direction, risk: candidates[best]!.risk };
    })
    .sort((one, other) => one.risk - other.risk);
}
