// A bar at the end of a row is either its frame, or stands beside a blank first or last cell.
import type { Result } from '../../result.js';
import { hasEmptyMarks, isBlank, splitUnframed } from '../cells.js';
import { isEven, transposed, type Grid } from '../grid.js';
import { gridOf, type Line } from '../find/lines.js';
import { unclearBlanks } from '../refusals.js';

/** Boxes of their own, or padding lines, leave every second column or row blank. */
function findSpacer(lines: Grid, across: number): number | undefined {
  const first = [0, 1].find((start) =>
    lines.every((cells, index) => isBlank(cells) === (index % 2 === start)),
  );
  const filled = lines.filter((cells) => !isBlank(cells)).length;
  const leavesSquare = filled === across && lines.length > across;
  return leavesSquare && (across > 2 || hasEmptyMarks(lines)) ? first : undefined;
}

/** Refuses a table of bars whose blank rows or columns may only space out the others. */
export function checkSpacers(grid: Grid): Result<never> | undefined {
  if (!isEven(grid)) return undefined;
  const columns = transposed(grid);
  const advice = 'is blank, which may be only spacing. Remove them, or fill them with 0.';
  const row = findSpacer(grid, columns.length);
  if (row !== undefined) return unclearBlanks(row, 0, `every second row ${advice}`);
  const column = findSpacer(columns, grid.length);
  if (column !== undefined) return unclearBlanks(0, column, `every second column ${advice}`);
  return undefined;
}

/** Gives the lines back, cut anew if their bars stand only between cells. */
export function cutAtBars(lines: readonly Line[]): Result<readonly Line[]> {
  const framed = { ok: true, value: lines } as const;
  const grid = gridOf(lines);
  if (!lines.every((line) => line.text.includes('|')) || hasEmptyMarks(grid)) return framed;
  const open = lines.map((line) => ({ ...line, cells: splitUnframed(line.text) }));
  if (!isEven(gridOf(open))) return framed;

  const hasLeft = lines.every((line) => line.text.trimStart().startsWith('|'));
  const hasRight = lines.every((line) => line.text.trimEnd().endsWith('|'));
  if (!hasLeft && !hasRight) return { ok: true, value: open };

  // Every row has a bar at one end or at both. Blank cells out there would take up room.
  const roomLeft = hasLeft && lines.some((line) => /^\s/.test(line.text));
  const roomRight = hasRight && lines.some((line) => line.text.endsWith('  '));
  const width = open[0]!.cells.length;
  const isOpenSquare = width === lines.length;
  if (hasLeft && hasRight) {
    return roomLeft && (roomRight || isOpenSquare) ? unclearEdge(0) : framed;
  }
  const hasRoom = roomLeft || roomRight;
  if (hasRoom && isOpenSquare) return { ok: true, value: open };
  const isFramedSquare = width - 1 === lines.length && isEven(grid);
  const hasBlanks = grid.some((cells) => cells.includes('')) || !isEven(grid);
  const isUnclear = hasRoom || isOpenSquare || (hasBlanks && !isFramedSquare);
  return isUnclear ? unclearEdge(hasLeft ? 0 : width - 1) : framed;
}

function unclearEdge(column: number): Result<never> {
  const problem = 'the outer bar may be a frame, or stand beside a blank column.';
  return unclearBlanks(0, column, `${problem} Write 0 for each empty cell.`);
}
