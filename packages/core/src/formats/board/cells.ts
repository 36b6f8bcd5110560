// How a row is split into cells, and what one cell says.
import { isCellValue } from '../../rules/board.js';
import type { Grid } from './grid.js';

const wordForNothing =
  /^([.•\-_x×□⬜空无]|null|nullptr|nil|none|nothing|nan|na|<na>|undefined|missing|empty|blank)$/i;

/** With a type's suffix, as in 2L, 2.0f or 2u32. Not 2.000, which is two thousand in places. */
const plainNumber =
  /^(\d+(?:\.(?:0{0,2}|0{4,}))?|\d(?:\.\d+)?e\+?\d+)(?:u?l{0,2}|[fn]|_?[uif]\d\d?)$/i;

/** Games shorten 65536 to 64k, 65k or 66k. */
function readShortened(count: number, power: number): number {
  const exact = count * 1024 ** power;
  const nearest = 2 ** Math.round(Math.log2(exact));
  return Math.abs(nearest / 1000 ** power - count) < 1 ? nearest : exact;
}

function readNumber(cell: string): number {
  const plain = plainNumber.exec(cell);
  if (plain) return Number(plain[1]);
  const short = /^([1-9]\d{0,3})(?:(k)|m)$/i.exec(cell);
  if (short) return readShortened(Number(short[1]), short[2] ? 1 : 2);
  return /^2\^[1-9]\d?$/.test(cell) ? 2 ** Number(cell.slice(2)) : NaN;
}

/** A tile's value, 0 for an empty cell, or `undefined` if it is neither. */
export function readCell(cell: string): number | undefined {
  if (!cell || wordForNothing.test(cell)) return 0;
  const value = readNumber(cell);
  return isCellValue(value) ? value : undefined;
}

/** The different ways in which empty cells are written out, and not merely left blank. */
export function emptyMarks(grid: Grid): string[] {
  const marks = grid.flat().filter((cell) => cell && readCell(cell) === 0);
  return [...new Set(marks.map((mark) => mark.toLowerCase()))];
}

export function hasEmptyMarks(grid: Grid): boolean {
  return emptyMarks(grid).length > 0;
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => !cell);
}

/** Whether a word was meant as a cell, rightly spelled or not. */
export function resemblesCell(word: string): boolean {
  return /^[-+.[(]?\d(?!st|nd|rd|th)/.test(word) || wordForNothing.test(word);
}

/** Two cells or more, and no other word. */
export function isPlainRow(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell) => !cell || resemblesCell(cell));
}

/** A row, though perhaps with mistakes: half of it is cells, or one word stands for the rest. */
export function resemblesRow(cells: readonly string[]): boolean {
  const others = cells.filter((cell) => cell && !resemblesCell(cell));
  return cells.length > 1 && (others.length <= cells.length / 2 || new Set(others).size === 1);
}

/** 0 1 2, or 1. 2. 3. These cannot be cells, since 1 is no tile. */
export function isCounting(cells: readonly string[]): boolean {
  const countsFrom = (first: number): boolean =>
    cells.every((cell, index) => cell.replace(/\.$/, '') === String(first + index));
  return cells.length > 1 && (countsFrom(0) || countsFrom(1));
}

function wordsOf(field: string): string[] {
  const words = field.trim().replace(/^(["']) *\1$/, '');
  return words.split(/\s+/).map((word) => word.replace(/^(["']|\*\*)(.*)\1$/, '$2'));
}

/** Whether a field between separators is cells with spaces between them, and not `Row 1`. */
function holdsCells(field: string): boolean {
  return wordsOf(field).filter(resemblesCell).length > 1;
}

/** Whether only tabs split this line, as in a spreadsheet, where two in a row are an empty cell. */
export function isTabbed(line: string): boolean {
  return line.includes('\t') && !/[,;|/]/.test(line) && !line.split('\t').some(holdsCells);
}

/** Splits at every separator, so that one at either end makes a blank cell. */
export function splitCells(row: string): string[] {
  const fields = row.split(isTabbed(row) ? '\t' : /[,;|/]/);
  if (fields.length === 1) return wordsOf(row);
  return fields.flatMap((field) => (holdsCells(field) ? wordsOf(field) : wordsOf(field).join(' ')));
}
