// Whether lines of text leave any doubt about how many rows and columns they have.
import type { Block } from './block.js';
import { emptyMarks, hasEmptyMarks, isTabbed } from './cells.js';
import { isClearSquare, transposed, type Grid } from './grid.js';
import { gridOf, isShortRule, type Line } from './lines.js';
import { quoted } from './refusals.js';

/** Whether only spaces split the cells, and some run of them is as wide as a cell. */
function hasRoomForBlank(rows: readonly Line[]): boolean {
  const texts = rows.map(({ text }) => text);
  if (texts.some((text) => /[,;|/\t]/.test(text)) || rows.some(({ gap }) => gap === 0))
    return false;
  const indents = new Set(texts.map((text) => text.search(/\S/)));
  if (indents.size === 1 && !texts.some((text) => text.trimStart().includes('  '))) return false;
  const narrowest = (cell: RegExp): number =>
    Math.min(...texts.flatMap((text) => text.trim().match(cell) ?? []).map(({ length }) => length));
  // Cells are padded on the left, or on the right.
  const cellWidth = Math.max(narrowest(/ +\S+/g), narrowest(/\S+ +/g));
  return texts.some((text) => text.match(/ +/g)?.some(({ length }) => length >= cellWidth));
}

/** Whether a reader sees more columns than a row has cells, so that even a square is in doubt. */
export function hasAlignedBlanks(rows: readonly Line[]): boolean {
  const isPadded = rows.some(({ text }) => /\S {2,}\S/.test(text));
  if (!isPadded || hasEmptyMarks(gridOf(rows)) || !hasRoomForBlank(rows)) return false;
  const overlaid = transposed(rows.map(({ text }) => [...text.padEnd(200)]))
    .map((characters) => (characters.join('').trim() ? '#' : ' '))
    .join('');
  return overlaid.trim().split(/ +/).length > rows[0]!.cells.length;
}

/** The one mark that fills the chosen strips, if it is nowhere else or they leave a square. */
function layoutMark(strips: Grid, isChosen: (index: number) => boolean): string | undefined {
  const [mark, ...others] = new Set(strips.filter((_, index) => isChosen(index)).flat());
  const rest = strips.filter((_, index) => !isChosen(index));
  const isLayout = isClearSquare(rest) || (!!mark && !rest.flat().includes(mark));
  return others.length === 0 && isLayout ? mark : undefined;
}

/** Why the shape of a block is not certain, or `undefined` if it is. */
export function findDoubt({ rows, isBox, extra }: Block): string | undefined {
  const grid = gridOf(rows);
  const columns = transposed(grid);
  const marks = emptyMarks(grid);
  const hasBlanks = grid.flat().includes('');
  const gaps = rows.flatMap(({ text }) => text.trim().match(/[\s,;|/]+/g) ?? []);
  const separators = new Set(gaps.map((gap) => gap.trim().charAt(0)));
  const between = (strips: Grid): string | undefined =>
    strips.length % 2 === 1 ? layoutMark(strips, (index) => index % 2 === 1) : undefined;
  const separator = separators.has('') ? between(columns) : undefined;
  const bullet = separators.has('') ? layoutMark(columns, (index) => index === 0) : undefined;

  if (extra !== undefined && !isBox) return `the text also holds ${quoted(extra)}`;
  if (new Set(rows.slice(1).map(({ gap }) => gap)).size > 1) return 'there is a gap among its rows';
  if (separator && /^\D$/.test(separator)) return `"${separator}" may only separate the cells`;
  if (bullet === '-' || bullet === '•') return `"${bullet}" may be a list's bullet`;
  if (!isBox && isShortRule(rows[1]!.source)) return "its second row may be a table's rule";
  if (marks.length > 1) return `both "${marks[0]}" and "${marks[1]}" would be empty cells`;
  const mayBeSpacing = marks.length > 0 || between(grid) === '' || between(columns) === '';
  if (hasBlanks && (!isBox || mayBeSpacing)) return 'some cells are left blank';
  if (separators.size > 1) return 'its cells are separated in different ways';
  // Trimming a copy from a spreadsheet takes off an empty outer row or column without a trace.
  const isLarge = Math.max(rows.length, columns.length) >= 4;
  if (isLarge && marks.length === 0 && rows.every(({ text }) => isTabbed(text))) {
    return 'an empty row or column may have been trimmed off';
  }
  // Wide spaces may be blank cells, or the gutter between two boards.
  const mayHideCells = marks.length === 0 || columns.length === 2 * rows.length;
  return mayHideCells && hasRoomForBlank(rows) ? 'its spaces leave room for more' : undefined;
}
