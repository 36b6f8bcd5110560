// Takes a text apart into lines, each of which may be one row. Rules and blank lines become gaps.
import { isPlainRow, isTabbed, readCell, resemblesRow, splitCells } from '../cells.js';
import type { Grid } from '../grid.js';

export interface Line {
  /** The whole line. */
  readonly source: string;
  /** What stands around the cells, as in `Row 1: 2 0` or `top = [2, 0]`. */
  readonly label: string;
  /** The line without its label and brackets. */
  readonly text: string;
  readonly cells: readonly string[];
  /** Whether it must be a row, because it shares its line of text with one. */
  readonly isRow: boolean;
  /** How many lines of text down from the last it is: 0 after a slash, 2 past a blank line. */
  readonly gap: number;
  readonly isBelowRule: boolean;
  /** Whether its line of text has a square bracket. */
  readonly hasBracket: boolean;
}

export function gridOf(lines: readonly Line[]): Grid {
  return lines.map((line) => line.cells);
}

interface Content {
  readonly label: string;
  readonly rows: readonly string[];
}

const innermostList = /[[({]([^[\](){}]*)[\])}]/g;

/** A drawn line such as +----+ or |---|. Short dashes with only spaces between are cells. */
function isRule(line: string): boolean {
  if (/^[\s|]*__[_|]*\s*$/.test(line)) return true;
  return (
    /^[-+=|:\s\u2500-\u257f]+$/.test(line) &&
    /--|:-|-:|[+=\u2500-\u257f]/.test(line) &&
    !/^--(\s+--)+$/.test(line.trim())
  );
}

export function isDashes(cells: readonly string[]): boolean {
  return cells.every((cell) => cell === '-');
}

/** Markdown's rule may be `| - | - |`, which under a header of names cannot be a row. */
function isRuleUnderHeader(source: string, above: readonly Line[]): boolean {
  const header = above.at(-1);
  if (!header?.source.includes('|') || above.at(-2)?.source.includes('|')) return false;
  const cells = splitCells(source);
  const hasNames = header.cells.some((cell) => readCell(cell) === undefined);
  return hasNames && cells.length === header.cells.length && isDashes(cells);
}

/** Rows in brackets, `[2, 0], [0, 4]`, or one row with brackets around each cell, `[2][ ]`. */
function bracketedContent(source: string): Content | undefined {
  const lists = [...source.matchAll(innermostList)];
  if (lists.length === 0) return undefined;
  const contents = lists.map((list) => list[1]!.replaceAll('\t', ' '));
  if (/^[-\s,;/"'[\](){}]*$/.test(source.replace(innermostList, ''))) {
    const grid = contents.map(splitCells);
    const isOneRow =
      grid.length > 1 && grid.some((cells) => cells.length === 1) && !grid.some(isPlainRow);
    return { label: '', rows: isOneRow ? [`|${contents.join('|')}|`] : contents };
  }
  const rows = lists.filter((list) => isPlainRow(splitCells(list[1]!)));
  // Which of several lists among words are rows cannot be told.
  if (rows.length > 1) return { label: source, rows: [''] };
  // R numbers its rows as [1,].
  if (rows.length === 0 || /^\[\d,\]$/.test(rows[0]![0])) return undefined;
  const label = source.replace(rows[0]![0], ' ').replace(/[\s,;[\](){}]+/g, ' ');
  return { label: label.trim(), rows: [rows[0]![1]!] };
}

function splitAtSlashes(text: string): string[] {
  const rows = text.split('/').filter((row) => row.trim());
  const grid = rows.map(splitCells);
  const hasRows = grid.some(isPlainRow) || grid.every(resemblesRow);
  return rows.length > 0 && (hasRows || !/\p{L}|\d\/\d\d?\/\d{4}/u.test(text)) ? rows : [text];
}

function contentOf(source: string): Content {
  const bracketed = bracketedContent(source);
  if (bracketed) return bracketed;
  const label = /^(.*[:=]|\s*(\[\d,\]|\d\)|row \d\b))/i.exec(source)?.[0] ?? '';
  const text = source.slice(label.length);
  // Quotes around a whole row, as in a list of strings.
  const unquoted = /^\s*(["'])([^"'\d]*\d[^"']*)\1[,;]?\s*$/.exec(text)?.[2] ?? text;
  const rows = unquoted.includes('/') ? splitAtSlashes(unquoted) : [unquoted];
  return { label: label.trim(), rows };
}

export function toLines(text: string): Line[] {
  const sources = text.split('\n');
  const isSpreadsheet = sources.some((source) => isTabbed(source) && source.trim());
  const lines: Line[] = [];
  let gap = 0;
  let isBelowRule = false;
  for (const source of sources) {
    gap++;
    if (!source.trim() && !(isSpreadsheet && source.includes('\t'))) continue;
    if (isRule(source) || (!isBelowRule && isRuleUnderHeader(source, lines))) {
      isBelowRule = true;
      continue;
    }
    const { label, rows } = contentOf(source);
    const grid = rows.map(splitCells);
    const isRow = rows.length > 1 && grid.some(isPlainRow);
    const hasBracket = /[[\]]/.test(source);
    for (const [index, row] of rows.entries()) {
      const whole = rows.length > 1 ? { source: row, label: '' } : { source, label };
      lines.push({ ...whole, text: row, cells: grid[index]!, isRow, gap, isBelowRule, hasBracket });
      gap = 0;
      isBelowRule = false;
    }
  }
  return lines;
}
