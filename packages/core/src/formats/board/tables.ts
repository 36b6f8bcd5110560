// The lines of a table that are no rows of the board: padding, Markdown's rule, and headings.
import type { Result } from '../result.js';
import { hasEmptyMarks, isBlank, readCell, type Grid } from './cells.js';
import { isDashes, type Line } from './lines.js';
import { blankEdge, unclearRow } from './refusals.js';

/** Where rules divide the rows and only one line between two rules is filled, the rest is padding. */
export function joinTallRows(lines: readonly Line[]): readonly Line[] {
  const bands: Line[][] = [];
  for (const line of lines) {
    if (line.isBelowRule || bands.length === 0) bands.push([]);
    bands.at(-1)!.push(line);
  }
  const filledIn = (band: Line[]): Line[] => band.filter((line) => !isBlank(line.cells));
  // Two bands of different heights are a header and the rest.
  const isRuled = bands.length > 2 || bands[0]!.length === bands[1]?.length;
  if (!isRuled || bands.some((band) => filledIn(band).length > 1)) return lines;
  return bands.map((band) => ({
    ...(filledIn(band)[0] ?? band[0]!),
    gap: band[0]!.gap,
    isBelowRule: band[0]!.isBelowRule,
  }));
}

/** Whether `| - | - |` as the second line is Markdown's rule or a row of empty cells. */
function meaningOfDashes(others: Grid, isFramed: boolean): 'rule' | 'row' | 'unclear' {
  const width = others[0]!.length;
  const cells = others.flat();
  const writesDashes = cells.includes('-');
  const writesOtherwise = !writesDashes && cells.some((cell) => readCell(cell) === 0);
  if (others.length + 1 === width) {
    return writesDashes || !(isFramed || writesOtherwise) ? 'row' : 'unclear';
  }
  if (writesOtherwise) return 'rule';
  if (others.length === width) return writesDashes ? 'unclear' : 'rule';
  return isFramed ? 'unclear' : 'row';
}

function dropDashRule(lines: readonly Line[]): Result<readonly Line[]> {
  const [first, second, third, ...rest] = lines;
  const hasRules = lines.some((line) => line.isBelowRule);
  const mayBeRule = second?.gap === 1 && isDashes(second.cells) && /- *\| *-/.test(second.text);
  if (!third || hasRules || !mayBeRule) return { ok: true, value: lines };
  const others = [first!, { ...third, isBelowRule: true }, ...rest];
  const grid = others.map((line) => line.cells);
  const meaning = meaningOfDashes(grid, second.text.trimStart().startsWith('|'));
  if (meaning === 'unclear') {
    return unclearRow(
      1,
      "this may be a table's rule or an empty row. Write --- or 0 in its cells.",
    );
  }
  return { ok: true, value: meaning === 'rule' ? others : lines };
}

/** Markdown needs a header and a rule, so people put the first row there, or leave it blank. */
export function readMarkdown(all: readonly Line[]): Result<readonly Line[]> {
  const dropped = dropDashRule(all);
  if (!dropped.ok) return dropped;
  const lines = dropped.value;
  const hasHeader = lines.every((line, index) => line.isBelowRule === (index === 1));
  if (!hasHeader || !isBlank(lines[0]!.cells)) return dropped;
  const body = lines.slice(1);
  if (hasEmptyMarks(body.map((line) => line.cells))) return { ok: true, value: body };
  return blankEdge(
    0,
    0,
    "this may be a table's header or an empty row. Remove it, or fill it with 0.",
  );
}

/** 0 1 2, or 1 2 3, or a b c. None of these can be cells, since 1 is no tile. */
function isCounting(cells: readonly string[]): boolean {
  const written = cells.map((cell) => cell.toLowerCase().replace(/\.$/, ''));
  const counts = ['01234567', '12345678', 'abcdefgh'];
  return (
    cells.length > 1 && counts.some((count) => written.every((cell, at) => cell === count[at]))
  );
}

/**
 * The cells without the numbers of the columns and rows, if the table has any. Exponents or a slip
 * can count up by chance, so one heading alone must be ruled off or leave a square.
 */
export function dropHeadings(lines: readonly Line[]): Grid | undefined {
  const grid = lines.map((line) => line.cells);
  const top = grid[0]!;
  const body = grid.slice(1);
  const hasIndex = (rows: Grid): boolean => isCounting(rows.map((cells) => cells[0]!));
  const withoutIndex = (rows: Grid): Grid => rows.map((cells) => cells.slice(1));
  const isSquare = (rows: Grid): boolean => rows.length > 2 && rows[0]!.length === rows.length;
  if (body.length === 0) return undefined;

  const names = /^\d/.test(top[0]!) ? top : top.slice(1);
  const hasCorner = names.length === body[0]!.length - 1;
  if (hasCorner && isCounting(names) && hasIndex(body)) return withoutIndex(body);
  const isRuledOff = lines.every(
    (line, index) => index === 0 || line.isBelowRule === (index === 1),
  );
  if (isCounting(top) && (isRuledOff || isSquare(body))) return body;
  return hasIndex(grid) && isSquare(withoutIndex(grid)) ? withoutIndex(grid) : undefined;
}
