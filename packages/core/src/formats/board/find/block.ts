// Finds the one run of lines that are a board's rows.
import { fail, type Result } from '../../result.js';
import { isPlainRow, resemblesRow, splitCells, splitUnframed } from '../cells.js';
import { flatSide, isSquare } from '../grid.js';
import { twoBoards, unclearOrder } from '../refusals.js';
import { gridOf, type Line } from './lines.js';
import { isScoreBelowName, isShapedLike, mayBeRow, namesScore } from './prose.js';

function isSureRow(line: Line): boolean {
  if (line.isRow || line.label) return line.isRow;
  // Bars at the ends may stand beside blank cells.
  return (
    isPlainRow(line.cells) || (line.text.includes('|') && isPlainRow(splitUnframed(line.text)))
  );
}

/** Whether labels are all the same, or count up as `Row 1`, `Row 2` do. */
function isSeries(labels: readonly string[]): boolean {
  const first = Number(/\d+/.exec(labels[0]!));
  const counts = labels.every((label, index) => Number(/\d+/.exec(label)) === first + index);
  return (counts && first <= 1) || labels.every((label) => label === labels[0]);
}

/** The lines whose labels only name the rows, so that their cells are the board's. */
function labelledRows(lines: readonly Line[]): Line[] {
  const patternOf = (line: Line): string => line.label.replace(/\d+/g, '#');
  const candidates = lines.filter((line) => line.label && isPlainRow(line.cells));
  const repeated = candidates.find(
    (line, index) => index > 0 && patternOf(line) === patternOf(candidates[index - 1]!),
  );
  if (repeated) {
    const pattern = patternOf(repeated);
    const series = lines.filter((line) => patternOf(line) === pattern);
    return isSeries(series.map((line) => line.label)) ? series : [];
  }

  // One label may name the whole board: before a flat list, or the first row of a square.
  const rows = lines.filter(isSureRow);
  const [top] = rows;
  if (!top)
    return candidates.length === 1
      ? candidates
      : candidates.filter(({ cells }) => cells.length > 8);
  const above = lines[lines.indexOf(top) - 1];
  const side = rows.length + 1;
  const fits = top.gap === 1 && top.cells.length === side && above?.cells.length === side;
  return fits && candidates.includes(above) ? [above] : [];
}

/** Numbers in quotes are the keys of columns, as pandas writes them. */
function namesColumn({ label }: Line): boolean {
  return /\bcol(umn)?[\s\d_]|列|^["']\d["']/i.test(label);
}

/** Whether two groups of rows or more are left, if a group ends at each line that `splits`. */
function hasTwoGroups(block: readonly Line[], splits: (line: Line) => boolean): boolean {
  const sizes = [0];
  for (const line of block) {
    if (splits(line)) sizes.push(0);
    if (isSureRow(line)) sizes[sizes.length - 1]! += flatSide(line.cells.length) ?? 1;
  }
  return sizes.filter((size) => size > 1).length > 1;
}

/** Whether wider gaps split the rows into boards. A gap in a square is only a gap. */
export function isSplitByGaps(block: readonly Line[]): boolean {
  if (isSquare(gridOf(block))) return false;
  const usual = block.slice(1).reduce((least, line) => Math.min(least, line.gap), Infinity);
  const isFlatLists = block.every(({ cells }) => cells.length === 16 || cells.length === 25);
  return isFlatLists || hasTwoGroups(block, (line) => line.gap > usual);
}

/** The lines that can only be rows or, if all rows have mistakes, those that look most like it. */
function clearestRows(lines: readonly Line[]): Line[] {
  const sure = lines.filter(isSureRow);
  if (sure.length > 0) return sure;
  const unlabelled = lines.filter((line) => !line.label && !namesScore(line));
  const likely = unlabelled.filter((line) => resemblesRow(line.cells));
  return likely.length > 0 ? likely : unlabelled.filter((line) => /^\s*\d\S*\s*$/.test(line.text));
}

/** A line that is in the block with its label is a row with a mistake, and is cut as it stands. */
function withLabel(line: Line): Line {
  if (!line.label) return line;
  return { ...line, text: line.source, cells: splitCells(line.source) };
}

export function findBlock(all: readonly Line[]): Result<Line[]> {
  const labelled = new Set(labelledRows(all));
  if ([...labelled].some(namesColumn)) return unclearOrder();
  const lines = all.map((line) =>
    labelled.has(line) ? { ...line, label: '', isRow: true } : line,
  );
  const rows = clearestRows(lines);
  if (rows.length === 0) {
    // Lists under names of their own are as likely to be columns.
    if (lines.filter((line) => isPlainRow(line.cells)).length > 2) return unclearOrder();
    return fail('not-a-board', 'No rows of tiles were found. Write each on a line, as in 2 0 0 4.');
  }

  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  let first = lines.indexOf(rows[0]!);
  let last = lines.indexOf(rows.at(-1)!);
  const isWhole = (rows.length === 1 && flatSide(width) !== undefined) || rows.length === width;
  const usualGap = Math.max(1, rows[1]?.gap ?? 1);
  const areBracketed = rows.every((row) => row.hasBracket);
  const belongs = (index: number, gap: number): boolean => {
    const line = lines[index]!;
    // A square is whole, so words that stand apart from it are only words.
    if (isWhole && gap > usualGap && /\p{L}|^\s*2048\s*$/u.test(line.source)) return false;
    if (areBracketed && !line.hasBracket && /\p{L}{3}/u.test(line.source)) return false;
    if (isShapedLike(line, rows[0]!)) return true;
    return !isScoreBelowName(line, lines[index - 1]) && mayBeRow(line, width);
  };
  while (first > 0 && belongs(first - 1, lines[first]!.gap)) first--;
  while (last < lines.length - 1 && belongs(last + 1, lines[last + 1]!.gap)) last++;

  const block = lines.slice(first, last + 1);
  if (hasTwoGroups(block, (line) => !isSureRow(line) && !mayBeRow(line, width))) return twoBoards();
  return { ok: true, value: block.map(withLabel) };
}
