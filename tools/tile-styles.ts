// Writes the CSS rules that differ only by a number. A tile's place, size and colour come from its
// attributes, because a content security policy would drop a style attribute.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const longestSide = 8;
/** The largest tile is the largest power of two that is a safe integer. */
const largestPower = 52;
const mostDigits = String(2 ** largestPower).length;

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function rule(selector: string, ...declarations: string[]): string {
  return `${selector} {\n${declarations.map((each) => `  ${each};\n`).join('')}}\n`;
}

const boardSizes = range(2, longestSide).flatMap((count) =>
  ['rows', 'columns'].map((side) =>
    rule(
      `.g2048-root[data-${side}='${count}']`,
      `--g2048-_${side}: ${count}`,
      // The grid line that is nearest the middle. Older browsers lack round().
      `--g2048-_between-${side}: ${Math.round((100 * Math.floor(count / 2)) / count)}%`,
    ),
  ),
);

const places = range(0, longestSide - 1).flatMap((index) => [
  rule(`.g2048-tiles > [data-row='${index}']`, `grid-row: ${index + 1}`),
  rule(`.g2048-tiles > [data-column='${index}']`, `grid-column: ${index + 1}`),
]);

const lengths = range(1, mostDigits).map((count) =>
  rule(`.g2048-tiles [data-digits='${count}']`, `--g2048-_digits: ${count}`),
);

// CSS cannot make a variable's name from an attribute.
const hostColours = range(1, largestPower).map((power) =>
  rule(
    `.g2048-tile[data-value='${2 ** power}']`,
    `--g2048-_fill: var(--g2048-tile-${2 ** power})`,
    `--g2048-_text: var(--g2048-tile-${2 ** power}-text)`,
  ),
);

/** Brings the React package's `generated.css`, which git ignores, up to date. */
export function writeTileStyles(): void {
  const file = new URL('../packages/react/src/styles/generated.css', import.meta.url);
  const heading = '/* Written by tools/tile-styles.ts. */\n';
  const css = [heading, ...boardSizes, ...places, ...lengths, ...hostColours].join('');
  // Another process may be reading it, or watching it.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== css) writeFileSync(file, css);
}
