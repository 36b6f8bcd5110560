// Text becomes a board in four stages: normalize it, find its one block of rows (`find/`: a list in
// brackets, or else a run of lines), cut the block into cells (`cut/`), and read the cells.
import { fail, refuseIfTooLong, type Result } from '../result.js';
import { isBlank, isPlainRow } from './cells.js';
import { cutBlock } from './cut/cut.js';
import { findBlock } from './find/block.js';
import { toLines } from './find/lines.js';
import { findLists } from './find/lists.js';
import { isOriginalSave, originalSaveGrid } from './find/original-save.js';
import type { Grid } from './grid.js';
import { normalize } from './normalize.js';
import { nameHexCode, readGrid } from './read.js';
import { strayRow, twoBoards } from './refusals.js';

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

function findGrid(text: string): Result<Grid> {
  if (isOriginalSave(text)) return originalSaveGrid(text);
  const lists = findLists(text);
  if (!lists.ok) return lists;
  const { grid, rest } = lists.value;
  const lines = toLines(rest);
  if (!grid) {
    const block = findBlock(lines);
    return block.ok ? cutBlock(block.value) : block;
  }

  const rowsOutside = lines.filter(
    ({ label, cells }) => !label && isPlainRow(cells) && !isBlank(cells),
  );
  if (rowsOutside.length > 1) return twoBoards();
  if (rowsOutside[0]?.cells.length === grid[0]!.length) return strayRow();
  return { ok: true, value: grid };
}

/**
 * Reads a position as people type it or programs print it: rows of numbers, lists in any common
 * language, tables and drawn boxes, or the original game's saved JSON, with or without words
 * around it. Where a text can be read in two ways, it gives an error and does not guess. It never
 * throws.
 */
export function parseBoard(text: string): Result<number[][]> {
  const source = typeof text === 'string' ? text : '';
  const tooLarge = refuseIfTooLong(source) ?? refuseIfCrowded(source);
  if (tooLarge) return tooLarge;

  const plain = normalize(source);
  const grid = findGrid(plain);
  const board = grid.ok ? readGrid(grid.value) : grid;
  if (board.ok) return board;
  return { ok: false, error: nameHexCode(board.error, plain) };
}
