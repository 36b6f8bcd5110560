// Cuts a block of lines into cells. Each step gives the rows back, or says what is unclear.
import type { Result } from '../../result.js';
import { isPlainRow, splitCells } from '../cells.js';
import { isSplitByGaps } from '../find/block.js';
import { gridOf, type Line } from '../find/lines.js';
import { flatSide, type Grid } from '../grid.js';
import { twoBoards } from '../refusals.js';
import { checkSpacing } from './alignment.js';
import { cutAtBars } from './bars.js';
import { dropMargins, dropSureBullets } from './margins.js';
import { joinTallRows, readMarkdown } from './tables.js';

/** On one line, a second separator ends the rows: `2 0; 0 4`. */
function splitOneLine({ text, cells }: Line): Grid {
  for (const rowEnd of [';', '|', ',']) {
    const parts = text.split(rowEnd).filter((part) => part.trim());
    const rows = parts.map(splitCells);
    if (rows.length > 1 && rows.every(isPlainRow)) return rows;
  }
  const hasSpareComma = cells.at(-1) === '' && flatSide(cells.length - 1) !== undefined;
  return [hasSpareComma ? cells.slice(0, -1) : cells];
}

/** Where every number is like 2,0 and something else is between them, the comma is a decimal point. */
function readDecimalCommas(lines: readonly Line[]): readonly Line[] {
  const isDecimal = lines.every((line) =>
    line.text.split(/[\s;|]/).every((field) => /^(\d+,00?)?$/.test(field)),
  );
  if (!isDecimal || !lines.some((line) => /,0+[\s;|]+\d/.test(line.text))) return lines;
  return lines.map((line) => {
    const text = line.text.replaceAll(',', '.');
    return { ...line, text, cells: splitCells(text) };
  });
}

export function cutBlock(block: readonly Line[]): Result<Grid> {
  if (block.length === 1) return { ok: true, value: splitOneLine(block[0]!) };
  const cut = cutAtBars(readDecimalCommas(dropSureBullets(block)));
  if (!cut.ok) return cut;
  const table = readMarkdown(joinTallRows(cut.value));
  if (!table.ok) return table;
  const rows = table.value;
  if (isSplitByGaps(rows)) return twoBoards();
  return dropMargins(rows) ?? checkSpacing(rows) ?? { ok: true, value: gridOf(rows) };
}
