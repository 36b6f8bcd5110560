// Splits typed or pasted text into rows of cells. What the cells say is read in board.ts.
import { isCellValue } from '../rules/board.js';

const emptyCell = /^(0|[.\-_]|null)$/;

/** Whether a cell is written as empty, and not merely left blank. */
export function marksEmpty(cell: string): boolean {
  return emptyCell.test(cell);
}

/** Brings the spellings that keyboards and word processors produce down to plain ASCII. */
export function normalize(text: string): string {
  return (
    text
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\r\n?/g, '\n')
      // Only the full-width block: NFKC on everything would turn 3² into 32.
      .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
      .replace(/[^\S\n\t]/g, ' ')
      .replace(/、/g, ',')
      .replace(/[·•。]/g, '.')
      .replace(/[–—−]/g, '-')
      .replace(/[│┃║]/g, '|')
  );
}

/** Reads 2,048 as one tile. No tile ends in three digits that are a tile, so this is safe. */
function joinThousands(line: string): string {
  return line.replace(/\b\d{1,3}([,.]\d{3}){1,5}\b/g, (grouped) => {
    const joined = grouped.replace(/\D/g, '');
    return /^[1-9]/.test(joined) && isCellValue(Number(joined)) ? joined : grouped;
  });
}

/** Whether only tabs split this line, as in a spreadsheet, where two in a row are an empty cell. */
function isTabbed(line: string): boolean {
  return line.includes('\t') && !/[,;|]/.test(line) && !/\S +\S/.test(line);
}

export function splitCells(row: string): string[] {
  const line = joinThousands(row);
  const fields = isTabbed(line)
    ? line.split('\t')
    : line
        .trim()
        .replace(/^\||\|$/g, '')
        .split(/[,;|]/);
  return fields
    .flatMap((field) => field.trim().split(/\s+/))
    .map((cell) => cell.replace(/^"(.*)"$/, '$1'));
}

/** A drawn line such as +----+ or |---|. Short dashes with only spaces between are cells. */
export function isBorder(line: string): boolean {
  return (
    /^[-+=|:\s\u2500-\u257f]+$/.test(line) &&
    /--|[+=\u2500-\u257f]/.test(line) &&
    !/^\s*--(\s+--)+\s*$/.test(line)
  );
}

/** Errs toward "no", since a row with a typing mistake must be reported and never dropped. */
function isTitle(line: string, width: number): boolean {
  // A comment or a heading, but not a spreadsheet's #N/A or #### in the first cell.
  if (/^\s*#+(\s+\p{L}|\s*$)/u.test(line)) return true;
  if (!/\p{L}/u.test(line)) return false;
  if (line.trimEnd().endsWith(':')) return true;
  const words = splitCells(line).filter(Boolean);
  // Such as x x x x: empty cells in a spelling that is not known here.
  if (words.length === width && new Set(words).size === 1) return false;
  const cells = words.filter((word) => /^\d/.test(word) || marksEmpty(word)).length;
  const hasLongWord = words.some((word) => /\p{L}{2}/u.test(word) && !marksEmpty(word));
  return (
    cells === 0 ||
    (hasLongWord && (cells < width / 2 || (words.length !== width && cells < width - 1)))
  );
}

function splitRows(line: string): string[] {
  return line.includes('/') ? line.split('/').filter((row) => row.trim()) : [line];
}

/** The lines of the board: no blank ones, and no title or code fence. Borders are still there. */
export function boardLines(text: string): string[] {
  const all = text.split('\n').filter((line) => !line.startsWith('```'));
  const fromSpreadsheet = all.some((line) => line.trim() && isTabbed(line));
  const lines = all.filter((line) => line.trim() || (fromSpreadsheet && line.includes('\t')));
  const lastLine = lines.filter((line) => !isBorder(line)).pop() ?? '';
  const width = splitCells(splitRows(lastLine).pop() ?? '').length;
  const first = lines.findIndex((line) => !isTitle(line, width));
  return first < 0 ? [] : lines.slice(first).flatMap(splitRows);
}

/** The rows of nested arrays in JSON, JavaScript or Python; `null` if the brackets are broken. */
export function bracketedRows(text: string): string[] | null {
  const rows: string[] = [];
  const around = text.replace(/\[([^[\]]*)\]/g, (_, row: string) => {
    rows.push(row.replace(/\s+/g, ' '));
    return '';
  });
  return /^(\[\])?$/.test(around.replace(/[\s,;]/g, '')) ? rows : null;
}
