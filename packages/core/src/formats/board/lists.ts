// Finds a board that is written as one list in brackets, in whatever language.
import type { Result } from '../result.js';
import { isBlank, isPlainRow, readCell, resemblesRow, splitCells } from './cells.js';
import { flatSide, isEven, isSquare, type Grid, type Reading } from './grid.js';
import { ambiguous, notABoard, twoBoards } from './refusals.js';

export const innerList = /[[({]([^[\](){}]*)[\])}]/g;
const listOfLists = /[[({]((?:[^[\](){}]*[[({][^[\](){}]*[\])}]){2,}[^[\](){}]*)[\])}]/g;
/** A call around one row, as in `array([2, 0], dtype=int)`. */
const wrappedRow = /\((\[[^[\]]*\])(?:, ?\w+=[\w.']+)?\)/g;
/** What may stand before a row's bracket: `vec!`, `new int`, `List.of`, `std::array<int>`. */
const constructorName = /^(?!\s*\d)[\w\s.!<>:&@'|#%]*$/;
/** A setting or a field, such as `dtype=int` or `"score": 4`. */
const named = /=|(^|[^:]):(?!:)/;

const rearranges =
  /\b(cbind|hcat|column_stack|transpose|permutedims|rot90|flip(lr|ud)?|zip|t)\(|[\])]\.T\b|::-1|^[^']*\]'/i;
/** R, Julia, MATLAB and Fortran fill a matrix from a flat list by columns. */
const fillsColumns = /(^|[^.\w])(matrix|structure|reshape)\(|\bdim ?[=(]|order ?= ?.F/;
/** Of the counts that fill a square, only 16 also fills another board. */
const twoByEight = /(shape|view|rows?|cols?|columns|width|height)\W{1,4}(1, ?)?[28]\b/i;

/** A bracket without a partner is harmless in prose, but beside cells it means that some are lost. */
function findLoneBracket(text: string): string | undefined {
  const opensCells = /^[[{]\s*(\d|[\w.!]*[[({])|^\((\d+[, ]+\d|\s*[\w.]*[[(]\w)/;
  const closesCells = /[\d,\])}]\s*[\]}]$|[\d,] ?\d*\),?\s*\)$/;
  const unclosed: number[] = [];
  // The first pattern steps over a smiley.
  for (const { 0: bracket, index } of text.matchAll(/:-?[()](?!\S)|[[\](){}]/g)) {
    if ('[({'.includes(bracket)) unclosed.push(index);
    else if (['[]', '()', '{}'].includes(text[unclosed.at(-1) ?? -1] + bracket)) unclosed.pop();
    else if (closesCells.test(text.slice(Math.max(0, index - 40), index + 1))) return bracket;
  }
  return text[unclosed.find((index) => opensCells.test(text.slice(index, index + 40))) ?? -1];
}

function cutRow(row: string): string[] {
  return splitCells(row.replace(/\s+/g, ' '));
}

/** A comma may follow the last cell, unless blanks are how the list writes its empty cells. */
function dropTrailingCommas(grid: Grid): Grid {
  const trimmed = grid.map((cells) => (cells.at(-1) ? cells : cells.slice(0, -1)));
  return isEven(trimmed) && trimmed.flat().every(Boolean) ? trimmed : grid;
}

/** The rows of a list of lists. Any other item becomes a row of one cell, so that it is reported. */
function readNested(content: string): Reading | undefined {
  const parts = content.split(innerList);
  const rows: string[][] = [];
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 1) {
      rows.push(cutRow(part));
      continue;
    }
    const items = part.split(/[,;\n]|^ ?\/ ?$/);
    const isBeforeRow = index < parts.length - 1;
    if (isBeforeRow && named.test(items.at(-1)!)) return undefined;
    if (isBeforeRow && constructorName.test(items.at(-1)!)) items.pop();
    const others = items.filter((item) => !/^[\s|]*($|#|\/\/)/.test(item) && !named.test(item));
    // Something is done to the row before, as in `[0, 2] * 2`.
    if (others.length > 0 && others[0] === items[0]) rows.pop();
    rows.push(...others.map((item) => [item.trim()]));
  }
  return rows.some(resemblesRow) ? { grid: dropTrailingCommas(rows) } : undefined;
}

/** The rows of a list with no lists inside: strings, a matrix as in MATLAB, or one flat row. */
function readSingle(content: string): Reading | undefined {
  const string = /(["'])([^"']*)\1,?/g;
  const strings = [...content.matchAll(string)].map((match) => cutRow(match[2]!));
  const isStrings = strings.length > 1 && !content.replace(string, '').trim();
  if (isStrings && strings.every(resemblesRow)) return { grid: strings };

  const parts = content.split(/[;\n]/).filter((part) => part.trim());
  const rows = dropTrailingCommas(parts.map(cutRow));
  const flat = dropTrailingCommas([cutRow(parts.join(' '))]);
  const isMatrix = rows.length > 1 && rows.every(resemblesRow);
  if (!isMatrix) return flat[0]!.length > 8 && resemblesRow(flat[0]!) ? { grid: flat } : undefined;
  if (content.includes(';') || isSquare(rows)) return { grid: rows };
  // A long flat list is wrapped wherever the line is full.
  const isWrapped = flatSide(flat[0]!.length) && (!isEven(rows) || /, *\n/.test(content));
  return isWrapped ? { grid: flat } : { grid: rows, doubt: 'it may be one list that is wrapped' };
}

function isRearranged(text: string, grid: Grid): boolean {
  const isFlat = grid.length === 1;
  if (rearranges.test(text) || (grid[0]!.length === 16 && twoByEight.test(text))) return true;
  return fillsColumns.test(text) && !/byrow ?= ?T/.test(text) && (isFlat || /\bc\(/.test(text));
}

/** Gives `undefined` if no list holds a whole board. */
export function findList(text: string): Result<Reading> | undefined {
  const lone = findLoneBracket(text);
  if (lone) return notABoard('brackets', `A "${lone}" has no partner. Copy the whole list.`);

  const lists: Reading[] = [];
  const takeOut = (from: string, pattern: RegExp, read: typeof readNested): string =>
    from.replace(pattern, (whole, content: string) => {
      const list = read(content);
      if (list) lists.push(list);
      return list ? '\n' : whole;
    });
  const withoutNested = takeOut(text.replace(wrappedRow, '$1'), listOfLists, readNested);
  const rest = takeOut(withoutNested, innerList, readSingle);
  // A list of other numbers, such as coordinates, is no board, unless it is the largest.
  const [largest, ...others] = lists.sort((a, b) => b.grid.flat().length - a.grid.flat().length);
  if (!largest) return undefined;
  const isBoard = ({ grid }: Reading): boolean =>
    grid.flat().every((cell) => readCell(cell) !== undefined);
  const lines = rest.split('\n').map((line) => cutRow(line.replace(/^[\s,;[({]+|[\])}].*/g, '')));
  const outside = lines.filter((cells) => isPlainRow(cells) && !isBlank(cells));
  if (others.some(isBoard) || outside.length > 1) return twoBoards();
  if (outside[0]?.length === largest.grid[0]!.length) {
    return ambiguous('A row stands outside the list. Move it in, or remove it.', 'unclear-row');
  }
  if (!isRearranged(text, largest.grid)) return { ok: true, value: largest };
  const problem = 'This code may list columns, or rearrange its cells.';
  return ambiguous(`${problem} Paste the rows that it prints.`, 'unclear-order');
}
