// Finds the one run of lines that are a board's rows.
import { fail, type Result } from '../result.js';
import {
  hasEmptyMarks,
  isBlank,
  isCounting,
  isPlainRow,
  readCell,
  resemblesCell,
  resemblesRow,
} from './cells.js';
import { framed, gridOf, isRule, toLines, withText, type Line } from './lines.js';
import { ambiguous } from './refusals.js';

export interface Block {
  readonly rows: readonly Line[];
  /** Whether rules and a frame of bars enclose the rows. */
  readonly isBox: boolean;
  /** The first thing in the text that is no row, if there is any. */
  readonly extra: string | undefined;
}

/** Lines that are about a board, though they may have as many numbers as a row. */
const aboutBoard =
  /\b(score|best|points|turns?|moves?|steps?|level|size)\b|分|步|^\s*#+ \p{L}|\p{L}{2}.{0,20}\b\d ?[x×] ?\d\b/iu;

/** Words for the first row, the second, and so on. */
const ordinals = [
  'top|first|one|^a$|row a|一|顶|^最?上',
  'second|two|二',
  'third|three|三',
  'four|四',
  'fi[fv]|五',
  'six|六',
  'seven|七',
  'eight|八',
].map((words) => new RegExp(words, 'i'));

/** The number in a row's name, in digits or in words, or `NaN`. */
function numberIn(name: string): number {
  return Number(/\d+/.exec(name) ?? (ordinals.findIndex((word) => word.test(name)) + 1 || NaN));
}

/** Whether names are all the same, or count rows from the top. Numbers in quotes are pandas' columns. */
function areRowNames(names: readonly string[]): boolean {
  if (names.some((name) => /\bcol(umn)?(\b|[\d_])|列|^["']\d["']/i.test(name))) return false;
  if (names.every((name) => name === names[0])) return true;
  const first = numberIn(names[0]!);
  const fits = (name: string, index: number): boolean =>
    /bottom|last|底|^最?下|最后/i.test(name)
      ? index === names.length - 1
      : [NaN, first + index].includes(numberIn(name));
  return first <= 1 && names.every(fits);
}

/** Takes a first cell that is a word for the line's label. */
function withName(line: Line): Line {
  const [first = '', ...cells] = line.cells;
  const isName = !line.label && first && cells.length > 0 && !resemblesCell(first);
  return isName ? { ...line, label: first, cells } : line;
}

/** The widest of the rows that have a name before them. */
function namedRows(lines: readonly Line[]): Line[] {
  const named = lines.filter(
    ({ label, cells }) =>
      label && isPlainRow(cells) && (cells.length > 8 || !aboutBoard.test(label)),
  );
  // A spreadsheet's title looks like the name of an empty row.
  const [top, second] = named;
  const isTitle = top && isBlank(top.cells) && Number.isNaN(numberIn(top.label));
  if (isTitle && second && numberIn(second.label) <= 1) named.shift();
  const width = Math.max(...named.map(({ cells }) => cells.length));
  const rows = named.filter(({ cells }) => cells.length === width);
  // One word before every row of a full board may be how its empty cells are written.
  const mayBeCell = named.every(({ label }) => label === named[0]!.label && !/[:=]/.test(label));
  return mayBeCell && (rows.length < 3 || !hasEmptyMarks(gridOf(rows))) ? [] : rows;
}

/** The lines that can only be rows or, if all rows have mistakes, those that look most like it. */
function clearestRows(all: readonly Line[]): { lines: readonly Line[]; rows: Line[] } {
  const unlabelled = all.filter(({ label }) => !label);
  const plain = unlabelled.filter(
    ({ cells }) => isPlainRow(cells) && !isCounting(cells.filter(Boolean)),
  );
  const lines = all.map(withName);
  const named = namedRows(lines);
  if (named.length > 1 && gridOf(plain).every(isBlank)) return { lines, rows: named };
  if (plain.length > 0) return { lines: all, rows: plain };
  if (named.length > 0) return { lines, rows: named };
  const likely = unlabelled.filter(
    ({ source, cells }) => resemblesRow(cells) && !aboutBoard.test(source),
  );
  const numbers = unlabelled.filter(({ text }) => /^\s*\d\S*\s*$/.test(text));
  return { lines: all, rows: likely.length > 0 ? likely : numbers };
}

/** Different words and no cell: a title in the first field, or the names of the columns. */
function isCaption(cells: readonly string[]): boolean {
  const words = cells.filter(Boolean);
  if (words.some(resemblesCell) || new Set(words).size < words.length) return false;
  return words.length > 1 || /^\p{L}{2}/u.test(cells[0]!);
}

/** Whether a line beside the rows is one of them, with a mistake to report, or their numbers. */
function belongsWith(rows: readonly Line[], { source, label, cells }: Line, gap: number): boolean {
  const model = rows[0]!;
  const width = model.cells.length;
  const isNamedAlike = label && label.replace(/\d/, '') === model.label.replace(/\d/, '');
  if (gap === 0 || isNamedAlike) return true;
  if (aboutBoard.test(source) || isCaption(cells)) return false;
  if (label ? isBlank(cells) : model.label) return false;
  if (isCounting(cells.filter(Boolean))) return true;
  // A lone tile is a row whose other cells are blank, but 2048 is also the game's name.
  if (cells.length === 1 && !label && readCell(cells[0]!)) return cells[0] !== '2048';
  // As in `top: empty`.
  if (model.label && resemblesCell(cells[0]!) && readCell(cells.join()) === 0) return true;
  if (gap > (rows[1]?.gap || 1) || (/\[/.test(model.source) && !/\[/.test(source))) return false;
  if (framed.test(source) && framed.test(model.source)) return true;
  const hasEnoughCells = cells.filter(resemblesCell).length >= Math.max(3, width - 1);
  return resemblesRow(cells) && (cells.length === width || hasEnoughCells);
}

export function findBlock(text: string): Result<Block> {
  const { lines, rows: clearest } = clearestRows(toLines(text));
  if (clearest.length === 0) {
    return fail('not-a-board', 'No rows of tiles were found. Write each on a line, as in 2 0 0 4.');
  }
  let first = lines.indexOf(clearest[0]!);
  let end = lines.indexOf(clearest.at(-1)!) + 1;
  while (first > 0 && belongsWith(clearest, lines[first - 1]!, lines[first]!.gap)) first--;
  while (end < lines.length && belongsWith(clearest, lines[end]!, lines[end]!.gap)) end++;

  const block = lines.slice(first, end);
  const names = block.map(({ label }) => label).filter(Boolean);
  const areNamed = clearest[0]!.label !== '';
  if (areNamed && !areRowNames(names)) {
    const problem = 'The names before these cells do not show that they are rows from the top.';
    return ambiguous(`${problem} Write only the rows, from the top down.`, 'unclear-order');
  }
  // Otherwise one label may name the whole board, and any other is a mistake in its row.
  const rows = block.map((line, index) =>
    !areNamed && index > 0 && line.label ? withText(line, line.source) : line,
  );
  const rule = text.split('\n').find(isRule);
  const isOneRule = rule !== undefined && !/[+┐╗┓╮] +[+┌╔┏╭]/.test(rule);
  const isBox = isOneRule && rows.every(({ source }) => framed.test(source));
  const outside = lines[first > 0 ? 0 : end];
  return { ok: true, value: { rows, isBox, extra: outside?.source ?? names[0] ?? rule } };
}
