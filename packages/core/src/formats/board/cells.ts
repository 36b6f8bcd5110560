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

/** Whether any cell is written as empty, and not merely left blank. */
export function hasEmptyMarks(grid: Grid): boolean {
  return grid.some((cells) => cells.some((cell) => cell !== '' && readCell(cell) === 0));
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => !cell);
}

/** Whether a word was meant as a cell, rightly spelled or not. */
export function resemblesCell(word: string): boolean {
  return /^[-+.[(]?\d/.test(word) || wordForNothing.test(word);
}

/** Two cells or more, and no other word. */
export function isPlainRow(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell) => !cell || resemblesCell(cell));
}

/** A row, though perhaps with mistakes: half of it is cells, or one word stands for the rest. */
export function resemblesRow(cells: readonly string[]): boolean {
  const others = cells.filter((cell) => cell && !resemblesCell(cell));
  const isOneWord = others.length < cells.length && new Set(others).size === 1;
  return cells.length > 1 && (others.length <= cells.length / 2 || isOneWord);
}

/** 0 1 2, or 1. 2. 3., or r1 r2 r3, or a b c. None of these can be cells, since 1 is no tile. */
export function isCounting(cells: readonly string[]): boolean {
  const written = cells.map((cell) => cell.toLowerCase().replace(/^\p{L}+(?=\d)|\.$/gu, ''));
  const counts = ['01234567', '12345678', 'abcdefgh'];
  return (
    cells.length > 1 && counts.some((count) => written.every((cell, at) => cell === count[at]))
  );
}

/** Reads 2,048 as one tile. No tile ends in three digits that are a tile, so this is safe. */
function joinThousands(line: string): string {
  return line.replace(/\b\d{1,3}([,._']\d{3}){1,5}\b/g, (grouped) => {
    const joined = grouped.replace(/\D/g, '');
    return /^[1-9]/.test(joined) && isCellValue(Number(joined)) ? joined : grouped;
  });
}

/** Whether only tabs split this line, as in a spreadsheet, where two in a row are an empty cell. */
export function isTabbed(line: string): boolean {
  return line.includes('\t') && !/[,;|]/.test(line) && !/\S +\S/.test(line);
}

function splitField(field: string): string[] {
  const content = field.trim();
  if (/^(["']) *\1$/.test(content)) return [''];
  return content.split(/\s+/).map((cell) => cell.replace(/^(["']|\*\*)(.*)\1$/, '$2'));
}

/** Splits at every separator, so that one at either end makes a blank cell. */
export function splitUnframed(row: string): string[] {
  if (!/[\s,;|.'"_*]/.test(row)) return [row];
  const line = joinThousands(row);
  return line.split(isTabbed(line) ? '\t' : /[,;|]/).flatMap(splitField);
}

/** Splits a row, and takes a bar at either end for its frame. */
export function splitCells(row: string): string[] {
  return splitUnframed(isTabbed(row) ? row : row.trim().replace(/^\||\|$/g, ''));
}
