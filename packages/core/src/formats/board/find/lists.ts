// Finds a board that is written as one list in brackets, in whatever language.
import type { Result } from '../../result.js';
import { isPlainRow, resemblesRow, splitCells } from '../cells.js';
import { flatSide, isEven, isSquare, type Grid } from '../grid.js';
import { readGrid } from '../read.js';
import { twoBoards, unclearOrder } from '../refusals.js';
import { inside, pairBrackets, type Pair } from './brackets.js';

interface List {
  readonly pair: Pair;
  readonly grid: Grid;
}

interface Found {
  readonly grid?: Grid;
  /** The text without its lists. */
  readonly rest: string;
}

/** What may stand before a row's bracket: `vec!`, `new int`, `List.of`, `std::array<int>`. */
const constructorName = /^(?!\d)[\w\s.!<>:&@'|#%]*$/;
const betweenItems = /[,;\n]|^ ?\/ ?$/;
/** A setting or a field, such as `dtype=int` or `"score": 4`. */
const named = /=|(^|[^:]):(?!:)/;

const rearranges =
  /\b(cbind|hcat|column_stack|transpose|permutedims|rot90|flip(lr|ud)?|zip|t)\(|[\])]\.T\b|::-1/i;
/** R, Julia, MATLAB and Fortran fill a matrix from a flat list by columns. */
const fillsColumns = /(^|[^.\w])(matrix|structure|reshape)\(|\bdim ?[=(]|order ?= ?.F/;
const fillsRows = /byrow ?= ?T/;
/** Of the counts that fill a square, only 16 also fills another board. */
const twoByEight = /(shape|view|rows?|cols?|columns|width|height)\W{1,4}(1, ?)?[28]\b/i;

function cutRow(row: string): string[] {
  return splitCells(row.replace(/\s+/g, ' '));
}

/** A comma may follow the last cell, unless blanks are how the list writes its empty cells. */
function dropTrailingCommas(grid: Grid): Grid {
  const trimmed = grid.map((cells) => (cells.at(-1) ? cells : cells.slice(0, -1)));
  const isFilled = trimmed.every((cells) => cells.length > 1 && cells.every(Boolean));
  return isEven(trimmed) && isFilled ? trimmed : grid;
}

/** The cells of a row, also inside a wrapper such as `array([2, 0], dtype=int)`. */
function cellsOf(text: string, pair: Pair): string[] | undefined {
  const [child, ...others] = pair.children;
  if (!child) return cutRow(inside(text, pair));
  if (others.length > 0 || child.children.length > 0) return undefined;
  const before = text.slice(pair.open + 1, child.open);
  const after = text.slice(child.close + 1, pair.close);
  const isWrapper = constructorName.test(before) && (!after.trim() || named.test(after));
  return isWrapper ? cutRow(inside(text, child)) : undefined;
}

/** An item that is no row is kept as one cell, so that it is reported and never skipped. */
function asBadRow(item: string): string[] {
  return [item.slice(0, 200).trim()];
}

/** The rows of a list of lists. */
function nestedGrid(text: string, pair: Pair): Grid | undefined {
  const { children } = pair;
  const starts = [pair.open, ...children.map((child) => child.close)];
  const gaps = starts.map((start, index) =>
    text.slice(start + 1, children[index]?.open ?? pair.close).split(betweenItems),
  );
  const rows: string[][] = [];
  const lists: string[][] = [];
  for (const [index, gap] of gaps.entries()) {
    const child = children[index];
    const loose = gap.slice(index === 0 ? 0 : 1, child ? -1 : undefined);
    for (const item of loose) {
      if (/[^\s|]/.test(item) && !named.test(item) && !/^\s*(#|\/\/)/.test(item)) {
        rows.push(asBadRow(item));
      }
    }
    const before = gap.at(-1)!;
    if (!child || named.test(before)) continue;
    const nextGap = gaps[index + 1]!;
    const isAlone = constructorName.test(before) && /^[\s|]*$/.test(nextGap[0]!);
    const cells = cellsOf(text, child);
    if (cells) lists.push(cells);
    const item = before + text.slice(child.open, child.close + 1) + nextGap[0];
    rows.push(cells && isAlone ? cells : asBadRow(item));
  }
  const isGrid = lists.length > 1 && lists.some(resemblesRow);
  return isGrid ? dropTrailingCommas(rows) : undefined;
}

/** The rows of a list with no lists inside: strings, a matrix as in MATLAB, or one flat row. */
function singleGrid(content: string): Grid | undefined {
  const body = content.trim();
  const strings = [...body.matchAll(/(["'])([^"']*)\1,?\s*/g)];
  const quoted = strings.map((string) => cutRow(string[2]!));
  const isAllStrings = strings.map(([whole]) => whole).join('') === body;
  if (isAllStrings && quoted.length > 1 && quoted.every(resemblesRow)) return quoted;

  const parts = body.split(/[;\n]/).filter((part) => part.trim());
  const rows = dropTrailingCommas(parts.map(cutRow));
  const flat = dropTrailingCommas([cutRow(parts.join(' '))])[0]!;
  const isFlat = flat.length > 8 && resemblesRow(flat);
  const isMatrix = rows.length > 1 && rows.every(resemblesRow);
  if (!isMatrix) return isFlat ? [flat] : undefined;
  // A long flat list is wrapped wherever the line is full.
  const mayBeWrapped = isFlat && !body.includes(';') && !isSquare(rows);
  const isWrapped = isEven(rows) ? /, *\n/.test(body) : flatSide(flat.length) !== undefined;
  return mayBeWrapped && isWrapped ? [flat] : rows;
}

function listsIn(text: string, pairs: readonly Pair[]): List[] {
  const lists: List[] = [];
  for (const pair of pairs) {
    const grid = pair.children.length > 0 ? nestedGrid(text, pair) : singleGrid(inside(text, pair));
    if (!grid) continue;
    // Inner pairs come first, and those inside this one are its rows.
    while (lists.length > 0 && lists.at(-1)!.pair.open > pair.open) lists.pop();
    lists.push({ pair, grid });
  }
  return lists;
}

function isRearranged(text: string, { pair, grid }: List, rest: string): boolean {
  const isTransposed = text[pair.close + 1] === "'" && !text.slice(0, pair.open).includes("'");
  const around = text.slice(0, pair.open + 1) + text.slice(pair.close);
  if (isTransposed || rearranges.test(around)) return true;
  const isFlat = grid.length === 1;
  if (isFlat && grid[0]!.length === 16 && twoByEight.test(rest)) return true;
  return fillsColumns.test(rest) && !fillsRows.test(rest) && (isFlat || /\bc\(/.test(around));
}

function withoutLists(text: string, lists: readonly List[]): string {
  const starts = [0, ...lists.map(({ pair }) => pair.close + 1)];
  return starts.map((start, index) => text.slice(start, lists[index]?.pair.open)).join('\n');
}

/** Puts each row in brackets on one line, for the stage that reads lines. */
function unwrapRows(text: string): string {
  return text.replace(/\[[^[\]]*\]/g, (row) =>
    row.includes('\n') && isPlainRow(cutRow(row.slice(1, -1))) ? row.replace(/\s+/g, ' ') : row,
  );
}

function cellCount({ grid }: List): number {
  return grid.reduce((count, cells) => count + cells.length, 0);
}

export function findLists(text: string): Result<Found> {
  const pairs = pairBrackets(text);
  if (!pairs.ok) return pairs;
  const lists = listsIn(text, pairs.value);
  const [largest, ...others] = [...lists].sort((a, b) => cellCount(b) - cellCount(a));
  if (!largest) return { ok: true, value: { rest: unwrapRows(text) } };

  // A smaller list of other numbers, such as coordinates, is no rival.
  const size = cellCount(largest);
  if (others.some((list) => cellCount(list) === size || readGrid(list.grid).ok)) return twoBoards();
  const rest = withoutLists(text, lists);
  if (isRearranged(text, largest, rest)) return unclearOrder();
  return { ok: true, value: { grid: largest.grid, rest } };
}
