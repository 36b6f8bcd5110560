// Text becomes a board in stages, each of which imports only earlier ones: `normalize` the text, find
// its `lists` or else its `lines` and their `block` of rows, cut that as a `table`, and `read` the cells.
// A stage that mistakes a line or a column hardly ever leaves a square. So the stages stay simple, and
// one rule guards them all: a board that is not square is given only if its `shape` is certain.
import { fail, refuseIfTooLong, type Result } from '../result.js';
import { findBlock } from './block.js';
import type { Reading } from './grid.js';
import { findList } from './lists.js';
import { normalize } from './normalize.js';
import { isOriginalSave, readOriginalSave } from './original-save.js';
import { nameHexCode, readBoard } from './read.js';
import { cutTable } from './table.js';

/** Each word and mark costs work, and no text about one board has nearly this many. */
const mostPieces = 20_000;

function refuseIfCrowded(text: string): Result<never> | undefined {
  const pieces = text.split(/[\p{L}\p{N}]+|[\S\t]/u, mostPieces + 2).length - 1;
  if (pieces <= mostPieces) return undefined;
  const problem = 'The text has over 20,000 words, numbers and punctuation marks.';
  // A text that starts with cells is a board with too many rows.
  const code = /^[\s[|]*\d/.test(text) ? 'bad-size' : 'not-a-board';
  return fail(code, `${problem} Paste only the board, which has 2 to 8 rows.`);
}

function findCells(text: string): Result<Reading> {
  if (isOriginalSave(text)) return readOriginalSave(text);
  const list = findList(text);
  if (list) return list;
  const block = findBlock(text);
  return block.ok ? cutTable(block.value) : block;
}

/**
 * Reads a position as people type it or programs print it: rows of numbers, lists in any common
 * language, tables and drawn boxes, or the original game's saved JSON. A square may have words
 * around it. Any other shape must be nested lists, a drawn box, or nothing but rows with every cell
 * written out. It never throws.
 */
export function parseBoard(text: string): Result<number[][]> {
  const source = typeof text === 'string' ? text : '';
  const tooLarge = refuseIfTooLong(source) ?? refuseIfCrowded(source);
  if (tooLarge) return tooLarge;

  const plain = normalize(source);
  const cells = findCells(plain);
  const board = cells.ok ? readBoard(cells.value, plain) : cells;
  return board.ok ? board : { ok: false, error: nameHexCode(board.error, plain) };
}
