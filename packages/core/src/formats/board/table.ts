// Cuts a block of lines down to its cells, leaving out padding, headers and margins.
import type { Result } from '../result.js';
import type { Block } from './block.js';
import { hasEmptyMarks, isBlank, isCounting, isPlainRow, readCell } from './cells.js';
import {
  flatSide,
  isClearSquare,
  isEven,
  isSquare,
  transposed,
  type Grid,
  type Reading,
} from './grid.js';
import { framed, gridOf, isShortRule, withText, type Line } from './lines.js';
import { ambiguous, failAt, twoBoards } from './refusals.js';
import { findDoubt, hasAlignedBlanks } from './shape.js';

type Rows = readonly Line[];

/** One line has a second separator between its rows, as in `2 0; 0 4`, or is a flat list. */
function splitOneLine(line: Line): Rows {
  for (const rowEnd of [';', '|', ',', ' ']) {
    const parts = line.text.split(rowEnd).filter((part) => part.trim());
    const rows = parts.map((part) => withText({ ...line, gap: 0 }, part));
    const areRows = rows.every(
      ({ cells }) => isPlainRow(cells) && (rowEnd !== ' ' || cells.every(Boolean)),
    );
    if (rows.length > 1 && areRows) return rows;
  }
  const hasSpareComma = line.cells.at(-1) === '' && flatSide(line.cells.length - 1);
  return [hasSpareComma ? { ...line, cells: line.cells.slice(0, -1) } : line];
}

/** Where every number is like 2,0 and something else is between them, the comma is a decimal point. */
function readDecimalCommas(rows: Rows): Rows {
  const text = rows.map((row) => row.text).join('\n');
  const isDecimal = /,0+[ \t;|]+\d/.test(text) && !/[^\s;|]/.test(text.replace(/\b\d+,00?\b/g, ''));
  return isDecimal ? rows.map((row) => withText(row, row.text.replaceAll(',', '.'))) : rows;
}

/** Where commas or tabs split the cells, a mark that only a space sets off is a list's bullet. */
function dropBullets(rows: Rows): Rows {
  const bare = rows.map((row) => withText(row, /^\s*[-•] (.*)/.exec(row.text)?.[1] ?? ''));
  const areSplit = bare.every(
    ({ text, cells }) => cells.length > 1 && !/\||[^\s,;] +[^\s,;]/.test(text),
  );
  return areSplit && bare.some(({ cells }) => cells[0]) ? bare : rows;
}

function groupsOf(rows: Rows, startsGroup: (row: Line) => boolean): Line[][] {
  const groups: Line[][] = [];
  for (const row of rows) {
    if (groups.length === 0 || startsGroup(row)) groups.push([]);
    groups.at(-1)!.push(row);
  }
  return groups;
}

/** Where rules divide the rows and only one line between two rules is filled, the rest is padding. */
function joinTallRows(rows: Rows): Rows {
  const bands = groupsOf(rows, (row) => row.isBelowRule);
  const filled = bands.map((band) => band.filter(({ cells }) => !isBlank(cells)));
  // Two bands of different heights are a header and the rest.
  const isRuled = bands.length > 2 || bands[0]!.length === bands[1]?.length;
  if (!isRuled || filled.some((band) => band.length > 1)) return rows;
  return bands.map(([top], index) => ({
    ...(filled[index]![0] ?? top!),
    gap: top!.gap,
    isBelowRule: top!.isBelowRule,
  }));
}

/** Markdown needs a header and a rule, so people put the first row there, or leave it blank. */
function readMarkdown(all: Rows): Result<Rows> {
  const unclear = (row: number, part: string): Result<never> =>
    failAt(
      { code: 'ambiguous', reason: 'unclear-row', row },
      `this may be a table's ${part} or an empty row. Remove it, or fill it with 0.`,
    );
  const others = all.filter((_, index) => index !== 1);
  const hasShortRule =
    all.length > 2 &&
    isShortRule(all[1]!.source) &&
    !all.some((row) => row.isBelowRule) &&
    !gridOf(others).flat().includes('-');
  if (hasShortRule && isSquare(gridOf(all))) {
    const isRow = !framed.test(all[1]!.source) && !hasEmptyMarks(gridOf(others));
    return isRow ? { ok: true, value: all } : unclear(1, 'rule');
  }
  const rows = hasShortRule && isSquare(gridOf(others.slice(-all[1]!.cells.length))) ? others : all;
  const hasHeader =
    rows === others || rows.every((row, index) => row.isBelowRule === (index === 1));
  const header = hasHeader && rows.length > 1 ? rows[0]!.cells : undefined;
  if (header && isBlank(header) && !hasEmptyMarks(gridOf(rows))) return unclear(0, 'header');
  const isDropped = header && (isBlank(header) || isCounting(header));
  return { ok: true, value: isDropped ? rows.slice(1) : rows };
}

function holdsTwoBoards(rows: Rows): boolean {
  const usual = Math.min(...rows.slice(1).map(({ gap }) => gap));
  const groups = groupsOf(rows, ({ gap, cells }) => gap > usual || !isPlainRow(cells));
  const grids = groups.map((group) => gridOf(group).filter(isPlainRow));
  return (
    !isSquare(gridOf(rows)) && grids.filter((grid) => grid.length > 1 && isSquare(grid)).length > 1
  );
}

/** Leaves out the numbers of the columns and of the rows. Exponents can count up by chance. */
function withoutNumbers(grid: Grid): Grid | undefined {
  const hasTop = isCounting(grid[0]!.slice(/^\d/.test(grid[0]![0]!) ? 0 : 1));
  const body = grid.slice(hasTop ? 1 : 0);
  const hasSide = isCounting(body.map((cells) => cells[0]!));
  const rest = body.map((cells) => cells.slice(hasSide ? 1 : 0));
  const areTiles = rest.flat().every((cell) => readCell(cell) !== undefined);
  const isSure = (hasTop && hasSide) || isClearSquare(rest) || (areTiles && grid.flat().length > 9);
  return (hasTop || hasSide) && isSure ? rest : undefined;
}

/** Where empty cells are written out, blank outer rows and columns, and bullets, are only margins. */
function withoutMargins(grid: Grid): Grid {
  if (!hasEmptyMarks(grid)) return grid;
  const trimmed = (strips: Grid): Grid => {
    const blank = strips.map(isBlank);
    return strips.slice(blank.indexOf(false), blank.lastIndexOf(false) + 1);
  };
  const [first, ...rest] = trimmed(transposed(trimmed(grid)));
  const areBullets =
    /^(-+|•+)$/.test(first!.join('')) && !rest.flat().includes(first![0]!) && hasEmptyMarks(rest);
  return transposed(areBullets ? rest : [first!, ...rest]);
}

function found(grid: Grid, doubt?: string): Result<Reading> {
  return { ok: true, value: { grid, doubt } };
}

export function cutTable(block: Block): Result<Reading> {
  const lines =
    block.rows.length === 1 ? splitOneLine(block.rows[0]!) : readDecimalCommas(block.rows);
  const bare = dropBullets(lines);
  const table = readMarkdown(joinTallRows(bare));
  if (!table.ok) return table;
  const rows = table.value;
  const grid = gridOf(rows);
  if (rows.length === 1) return found(grid);
  if (holdsTwoBoards(rows)) return twoBoards();

  const unnumbered = withoutNumbers(grid);
  if (unnumbered) return found(unnumbered, 'the numbers along its edge were left out');
  if (!isEven(grid)) return found(grid);
  const inner = withoutMargins(grid);
  if (!isSquare(grid)) {
    const extra = block.extra ?? (bare === lines ? undefined : lines[0]!.text.trim()[0]);
    return isClearSquare(inner) ? found(inner) : found(grid, findDoubt({ ...block, rows, extra }));
  }
  if (inner.flat().length < grid.flat().length) {
    const problem = `An outer row or column of these ${grid.length}×${grid.length} cells`;
    return ambiguous(`${problem} may be only a margin. Remove it, or fill it with 0.`);
  }
  const problem = 'The spacing suggests blank cells. Write 0 for each empty cell.';
  return hasAlignedBlanks(rows) ? ambiguous(problem, 'unclear-blanks') : found(grid);
}
