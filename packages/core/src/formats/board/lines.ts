// Takes a text apart into lines, each of which may be one row.
import {
  hasEmptyMarks,
  isPlainRow,
  isTabbed,
  readCell,
  resemblesRow,
  splitCells,
} from './cells.js';
import { isEven, isSquare, type Grid } from './grid.js';
import { innerList } from './lists.js';

export interface Line {
  readonly source: string;
  /** What stands around the cells, as in `Row 1: 2 0` or `top = [2, 0]`. */
  readonly label: string;
  /** The line without its label, brackets and frame. */
  readonly text: string;
  readonly cells: readonly string[];
  /** 0 if it shares its line of text with the one before, 1 right below it, 2 past a blank line. */
  readonly gap: number;
  readonly isBelowRule: boolean;
}

export function gridOf(lines: readonly Line[]): Grid {
  return lines.map((line) => line.cells);
}

export function withText(line: Line, text: string): Line {
  return { ...line, text, cells: splitCells(text) };
}

/** A drawn line such as +----+ or |---|. Short dashes with only spaces between are cells. */
export function isRule(line: string): boolean {
  if (/^[\s|]*__[_|]*\s*$/.test(line)) return true;
  const isDrawn = /^[-+=|:\s\u2500-\u257f]+$/.test(line) && !/^--(\s+--)+$/.test(line.trim());
  return isDrawn && /--|:-|-:|[+=\u2500-\u257f]/.test(line);
}

/** `| - | - |`, which is Markdown's shortest rule and also a row of empty cells. */
export function isShortRule(line: string): boolean {
  return /^[\s|]*-( *\| *-)+[\s|]*$/.test(line);
}

export const framed = /^\s*\|.*\|\s*$/;

/** All up to a colon or an equals sign; R's `[1,]`; `1)`; or a row's name in words. */
const label =
  /^(.*[:=]\**|\s*(\[\d,\]|\d\)|(([a-z ]+|\d\w\w) row( is)?\b|row \w+|line \d\b|第 ?. ?[行排])( *[\t,;]|\.)?))/i;

type Row = Pick<Line, 'source' | 'label' | 'text'>;

function labelled(source: string): Row {
  const lists = [...source.matchAll(innerList)].filter(([, list]) =>
    resemblesRow(splitCells(list!)),
  );
  // R numbers its rows as [1,].
  if (lists.length === 1 && !/^\[\d,\]/.test(lists[0]![0])) {
    const words = source
      .replace(lists[0]![0], '')
      .replace(/[\s,;:[\](){}]+/g, ' ')
      .trim();
    return { source, label: words && `${words}:`, text: lists[0]![1]! };
  }
  const before = label.exec(source)?.[0] ?? '';
  // Quotes around a whole row, as in a list of strings.
  const text = source.slice(before.length).replace(/^\s*(["'])([^"']+)\1[,;]?\s*$/, '$2');
  return { source, label: before.trim(), text };
}

/** A line holds several rows if they are in brackets or between slashes. */
function rowsIn(source: string): Row[] {
  const lists = [...source.matchAll(innerList)].map((list) => list[1]!.replaceAll('\t', ' '));
  if (lists.length > 0 && /^[-\s,;/"'[\](){}]*$/.test(source.replace(innerList, ''))) {
    // Each cell may have brackets of its own: [2][ ].
    const isOneRow = lists.length > 1 && !lists.some((list) => isPlainRow(splitCells(list)));
    return (isOneRow ? [`|${lists.join('|')}|`] : lists).map((text) => ({
      source,
      label: '',
      text,
    }));
  }
  const parts = source
    .split('/')
    .filter((part) => part.trim())
    .map(labelled);
  const grid = parts.map(({ text }) => splitCells(text));
  const areRows = grid.filter((cells) => cells.length > 1).length >= grid.length / 2;
  return source.includes('/') && areRows && grid.some(isPlainRow) ? parts : [labelled(source)];
}

/** A bar at the end of a row is a frame, unless it may stand beside a blank first or last cell. */
function withoutFrame(lines: Line[]): Line[] {
  const rows = lines.filter(({ text, cells }) => text.includes('|') && isPlainRow(cells));
  const grid = gridOf(rows);
  const allMatch = (pattern: RegExp): boolean => rows.every(({ text }) => pattern.test(text));
  const hasEdge = (allMatch(/^\|/) || allMatch(/\| ?$/)) && (allMatch(framed) || !isSquare(grid));
  if (!hasEdge && isEven(grid) && !hasEmptyMarks(grid)) return lines;
  return lines.map((line) => withText(line, line.text.replace(/^\s*\||\|\s*$/g, '')));
}

/** Whether the last line so far starts a table, and holds something other than cells. */
function endsInHeader(lines: readonly Line[]): boolean {
  const hasNames = lines.at(-1)?.cells.some((cell) => readCell(cell) === undefined) ?? false;
  return hasNames && lines.at(-1)!.text.includes('|') && !lines.at(-2)?.text.includes('|');
}

export function toLines(text: string): Line[] {
  const sources = text.split('\n');
  const isSpreadsheet = sources.some((source) => isTabbed(source) && source.trim());
  const lines: Line[] = [];
  let gap = 1;
  let isBelowRule = false;
  for (const source of sources) {
    if (!source.trim() && !(isSpreadsheet && source.includes('\t'))) {
      gap++;
    } else if (isRule(source) || (isShortRule(source) && !isBelowRule && endsInHeader(lines))) {
      // Two rules in a row end one box and start another.
      if (isBelowRule) gap++;
      isBelowRule = true;
    } else {
      for (const row of rowsIn(source)) {
        lines.push({ ...row, cells: splitCells(row.text), gap, isBelowRule });
        gap = 0;
        isBelowRule = false;
      }
      gap = 1;
    }
  }
  return withoutFrame(lines);
}
