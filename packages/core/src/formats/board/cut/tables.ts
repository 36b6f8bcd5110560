// The lines of a table that are no rows of the board: padding, and Markdown's header and rule.
import type { Result } from '../../result.js';
import { hasEmptyMarks, isBlank, readCell } from '../cells.js';
import type { Grid } from '../grid.js';
import { gridOf, isDashes, type Line } from '../find/lines.js';
import { blankEdge, unclearRow } from '../refusals.js';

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
  const meaning = meaningOfDashes(gridOf(others), second.text.trimStart().startsWith('|'));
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
  if (hasEmptyMarks(gridOf(body))) return { ok: true, value: body };
  return blankEdge(
    0,
    0,
    "this may be a table's header or an empty row. Remove it, or fill it with 0.",
  );
}
