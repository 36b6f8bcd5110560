// Tells the words around a board from a row with mistakes, which must be reported and not skipped.
import { isBlank, isPlainRow, resemblesCell, splitCells } from '../cells.js';
import type { Line } from './lines.js';

const scoreWord = /\b(score|best|points|turns?|moves?|steps?|level|size)\b|分|步/i;
const timeOrDate = /^\d\d?:\d\d\b[^,|]{0,6}$|^\d+[-/]\d+[-/]\d{4}$|^\d{4}-\d\d-\d\d$/;
const boardSize = /\b\d ?[x×] ?\d\b/;

/** A comment, a heading or a size, but not a spreadsheet's #N/A or #### in the first cell. */
function isHeading(source: string): boolean {
  return (
    /^#+(\s+\p{L}|$)|^\d[x×]\d$/u.test(source) || (source.endsWith(':') && /\p{L}/u.test(source))
  );
}

export function namesScore(line: Line): boolean {
  return scoreWord.test(line.source);
}

/** A page's score is copied as two lines, its name and then its number. */
export function isScoreBelowName(line: Line, above: Line | undefined): boolean {
  if (!above || line.cells.length > 1) return false;
  return namesScore(above) && !/\d/.test(above.source);
}

function longestRun(words: readonly string[]): number {
  let longest = 0;
  let run = 0;
  for (const word of words) {
    run = resemblesCell(word) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/**
 * Whether a line has the very separators and brackets of a row, and only one field between them is
 * out of place. If that is the first, it is a title.
 */
export function isShapedLike(line: Line, row: Line): boolean {
  const partsOf = ({ source }: Line): string[] => source.split(/([\t,;|[\](){}])/);
  const masked = (part: string): string => part.trim().replace(/\d+/g, '#');
  const parts = partsOf(line);
  const model = partsOf(row);
  if (parts.length !== model.length || parts.length < 2 * row.cells.length - 1) return false;
  const odd = parts.flatMap((part, index) => {
    const isCell = splitCells(part).every((word) => !word || resemblesCell(word));
    return isCell || masked(part) === masked(model[index]!) ? [] : [index];
  });
  return odd.length === 1 && odd[0] !== 0;
}

/** Whether a line can be a row of a board that is `width` cells wide. It errs toward yes. */
export function mayBeRow(line: Line, width: number): boolean {
  const source = line.source.trim();
  if (isHeading(source) || timeOrDate.test(source)) return false;
  if (line.label && isBlank(line.cells)) return false;
  if (line.label && line.cells.length === width && isPlainRow(line.cells)) return true;

  const fields = line.label ? splitCells(line.source) : line.cells;
  const words = fields.filter(Boolean);
  const cells = words.filter(resemblesCell).length;
  const others = new Set(words.filter((word) => !resemblesCell(word)));
  const run = longestRun(words);
  const hasLongWord = [...others].some((word) => /\p{L}{2}|\p{Script=Han}/u.test(word));
  if (hasLongWord && boardSize.test(source) && cells <= 3) return false;
  if (fields.length === 1 && /^\p{L}+$/u.test(source)) return false;
  if (run >= width || words.length === 0) return true;
  if (namesScore(line)) return false;
  if (line.label && run < Math.max(2, width - 1)) return false;

  // One word in every other cell may be a word for nothing that is not known here.
  const isOneWord = fields.length === width && others.size === 1;
  if (isOneWord && (cells > 0 || fields[0] === '' || words.length === width)) return true;
  if (isOneWord && /^.?\d/.test(words[0]!)) return true;
  const repeatsWord = others.size === 2 && words.length - cells > 2;
  if (repeatsWord && words.length === width) return true;
  if (!/\p{L}/u.test(source)) return /[\d_□⬜]|\.\./.test(source) || cells > 0;
  if (!hasLongWord) return cells > 0;
  if (words.length === width) return cells >= width / 2;
  return Math.abs(words.length - width) === 1 && cells >= Math.max(2, width - 1);
}
