// What stands along a board's edge and is no part of it: the numbers of its rows and columns, the
// bullets of a list, or a separator after every cell.
import type { Result } from '../../result.js';
import { hasEmptyMarks, isBlank, isCounting, resemblesCell, splitCells } from '../cells.js';
import { gridOf, type Line } from '../find/lines.js';
import {
  columnOf,
  isClearSquare,
  isEven,
  standsApart,
  transposed,
  withoutFirstColumn,
  type Grid,
} from '../grid.js';
import { blankColumn, blankRow, unclearBullets } from '../refusals.js';

/** A line of a list, and what follows its bullet. */
const bulleted = /^\s*[-•] (.*)/;

/** Exponents or a slip can count up by chance, so numbers alone must leave a square. */
function isHeading(cells: readonly string[], rest: Grid): boolean {
  const areNames = cells.every((cell) => /^\p{L}+\d$/u.test(cell));
  return isCounting(cells) && (areNames || isClearSquare(rest));
}

function withoutHeadings(lines: readonly Line[]): Grid | undefined {
  const grid = gridOf(lines);
  const [top = [], ...body] = grid;
  if (body.length === 0) return undefined;

  const width = body[0]!.length - 1;
  const names = /^\d/.test(top[0]!) || top.length === width ? top : top.slice(1);
  const hasBoth = names.length === width && isCounting(names) && isCounting(columnOf(body, 0));
  if (hasBoth) return withoutFirstColumn(body);
  const isRuledOff = lines.slice(1).every((line, index) => line.isBelowRule === (index === 0));
  if (isHeading(top, body) || (isRuledOff && isCounting(top))) return body;
  const rest = withoutFirstColumn(grid);
  return isHeading(columnOf(grid, 0), rest) ? rest : undefined;
}

/** Where commas or tabs split the cells, a mark that only a space sets off is a list's bullet. */
export function dropSureBullets(lines: readonly Line[]): readonly Line[] {
  const bare = lines.map((line) => {
    const text = bulleted.exec(line.text)?.[1] ?? '';
    return { ...line, text, cells: splitCells(text) };
  });
  const isSplitOtherwise = bare.every(
    ({ text, cells }) => cells.length > 1 && !/\||[^\s,;] +[^\s,;]/.test(text),
  );
  return isSplitOtherwise && bare.some(({ cells }) => cells[0]) ? bare : lines;
}

/** A bullet or a name before every row of a square. */
function withoutPrefix(lines: readonly Line[]): Result<Grid> | undefined {
  const grid = gridOf(lines);
  const rest = withoutFirstColumn(grid);
  if (!isClearSquare(rest) || !standsApart(columnOf(grid, 0), rest)) return undefined;
  const prefix = grid[0]![0]!;
  const isBullet = lines.every((line) => bulleted.test(line.text));
  if (!isBullet && (resemblesCell(prefix) || !prefix)) return undefined;
  // Beside a full board, it may be how the empty cells are written.
  if (hasEmptyMarks(rest)) return { ok: true, value: rest };
  return isBullet ? unclearBullets() : undefined;
}

/** Blank outer rows or columns around a square, as a spreadsheet or a loop of prints leaves them. */
function withoutBlankEdges(grid: Grid): Result<Grid> | undefined {
  const isWide = grid[0]!.length > grid.length;
  const strips = isWide ? transposed(grid) : grid;
  const side = strips[0]!.length;
  const filled = strips.flatMap((cells, index) => (isBlank(cells) ? [] : [index]));
  const [first = 0] = filled;
  const inner = strips.slice(first, (filled.at(-1) ?? 0) + 1);
  if (!isEven(grid) || side < 3 || strips.length === side || inner.length > side) return undefined;
  if (inner.length === side && hasEmptyMarks(grid)) {
    return { ok: true, value: isWide ? transposed(inner) : inner };
  }
  const edge = first > 0 ? 0 : strips.length - 1;
  return isWide ? blankColumn(edge) : blankRow(edge);
}

/** The cells without their margins, or `undefined` if they have none. */
export function dropMargins(lines: readonly Line[]): Result<Grid> | undefined {
  const headless = withoutHeadings(lines);
  if (headless) return { ok: true, value: headless };
  // Bars are drawn around cells, so what they enclose is one.
  if (lines.some((line) => line.text.includes('|'))) return undefined;
  return withoutPrefix(lines) ?? withoutBlankEdges(gridOf(lines));
}
