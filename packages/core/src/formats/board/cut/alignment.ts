// Where only spaces divide the cells, their places on the line can show what the numbers do not:
// cells that are left blank, or a second board alongside.
import type { Result } from '../../result.js';
import { hasEmptyMarks, readCell } from '../cells.js';
import { gridOf, type Line } from '../find/lines.js';
import { twoBoards, unclearBlanks } from '../refusals.js';
import { checkSpacers } from './bars.js';

interface Span {
  readonly start: number;
  readonly end: number;
}

function spansOf(text: string): Span[] {
  return [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
}

/** The columns that a reader sees: words that stand above each other make one. */
function columnsOf(rows: readonly Span[][]): Span[] {
  const columns: Span[] = [];
  for (const span of rows.flat().sort((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (!last || span.start >= last.end) columns.push(span);
    else columns[columns.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
  }
  return columns;
}

function stepsBetween(
  columns: readonly Span[],
  step: (left: Span, right: Span) => number,
): number[] {
  return columns.slice(1).map((right, index) => step(columns[index]!, right));
}

/** The index of the column after a gutter that is wide enough to hold another. */
function findWideGutter(columns: readonly Span[]): number | undefined {
  const isRegular = (edge: keyof Span): boolean =>
    new Set(stepsBetween(columns, (left, right) => right[edge] - left[edge])).size === 1;
  if (isRegular('start') || isRegular('end')) return undefined;
  const gutters = stepsBetween(columns, (left, right) => right.start - left.end);
  const widest = Math.max(...gutters);
  return widest > 2 * Math.min(...gutters) ? gutters.indexOf(widest) + 1 : undefined;
}

/** Whether a padded board has room for another column beside its own, or between its only two. */
function hasSpareRoom(texts: readonly string[], columns: readonly Span[]): boolean {
  const pitch = Math.min(...stepsBetween(columns, (left, right) => right.end - left.end));
  const widest = Math.max(...columns.map(({ start, end }) => end - start));
  const length = Math.min(...texts.map((text) => text.length));
  const margin = Math.max(columns[0]!.start, length - columns.at(-1)!.end);
  return margin >= pitch || (columns.length === 2 && pitch > 2 * widest + 4);
}

/** Rows that start together and have the same gap throughout were never aligned. */
function isPadded(rows: readonly Span[][]): boolean {
  const gaps = rows.flatMap((row) => stepsBetween(row, (left, right) => right.start - left.end));
  return new Set(gaps).size > 1 || new Set(rows.map((row) => row[0]!.start)).size > 1;
}

/** A paste often loses the indent of its first line, and five digits overflow a field of four. */
function keepsItsPlace(row: readonly Span[], index: number): boolean {
  return (index > 0 || row[0]!.start > 0) && row.every(({ start, end }) => end - start < 5);
}

function blankAt(row: number, column: number): Result<never> {
  return unclearBlanks(
    row,
    column,
    'the spacing suggests a blank cell. Write 0 for each empty cell.',
  );
}

/** Refuses rows of equal length whose spacing says that they are not the whole story. */
export function checkSpacing(lines: readonly Line[]): Result<never> | undefined {
  const grid = gridOf(lines);
  const texts = lines.map((line) => line.text.replace(/^\s*\|(.*)\|\s*$/, '$1'));
  if (texts.every((text) => text.includes('|'))) return checkSpacers(grid);
  const width = grid[0]!.length;
  const isReadable = grid.every(
    (cells) => cells.length === width && cells.every((cell) => readCell(cell) !== undefined),
  );
  const isOnePerLine = lines.every((line) => line.gap > 0);
  if (!isReadable || width < 2 || width > 16 || lines.length > 8 || !isOnePerLine) return undefined;
  if (texts.some((text) => /[,;|\t]/.test(text)) || !texts.some((text) => text.includes('  '))) {
    return undefined;
  }

  const rows = texts.map(spansOf);
  const columns = columnsOf(rows);
  const gutter = columns.length === width && isPadded(rows) ? findWideGutter(columns) : undefined;
  if (gutter === lines.length && width === 2 * gutter) return twoBoards();
  if (hasEmptyMarks(grid)) return undefined;

  const isSquare = width === lines.length;
  const isPushed = isSquare && columnsOf(rows.filter(keepsItsPlace)).length <= width;
  if (columns.length > width && !isPushed && isPadded(rows)) {
    const hole = columns.findIndex(
      (column, index) => (rows[0]![index]?.start ?? Infinity) >= column.end,
    );
    return blankAt(0, Math.max(hole, 0));
  }
  if (isSquare || columns.length !== width) return undefined;
  if (gutter !== undefined) return blankAt(0, gutter);
  if (lines.length > width && hasSpareRoom(texts, columns)) {
    return unclearBlanks(
      0,
      0,
      'the spacing leaves room for a blank column. Write 0 for each empty cell, or remove the spare spaces.',
    );
  }
  return undefined;
}
